// What real GPUs need and software drawing forgives, and the self-test that a person with one can run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { HEAVY_MOMENTS, RIDDEN_TICKS } from "../../web/features/debug/heavy-moments.js";
import { record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { PHONE_SIZES, misfitsAt } from "./support/fit.mjs";
import { useChromium } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { driveFrames, frames } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const viewport = { width: 320, height: 320 };

/** Keeps the calls that matter here in `window.calls`. The GPU gives this name, if there is one. */
const watchGl = (renderer) => (page) =>
  Promise.all([
    driveFrames(page),
    page.addInitScript((renderer) => {
      window.calls = [];
      const gl = WebGL2RenderingContext.prototype;
      for (const name of ["shaderSource", "linkProgram", "blitFramebuffer", "invalidateFramebuffer", "texParameterf"]) {
        const original = gl[name];
        gl[name] = function (...values) {
          window.calls.push({ name, last: name === "linkProgram" ? null : values.at(-1) });
          original.apply(this, values);
        };
      }
      const { getParameter } = gl;
      gl.getParameter = function (what) {
        return renderer && what === 0x9246 ? renderer : getParameter.call(this, what);
      };
    }, renderer),
  ]);

const takeCalls = (page) => page.evaluate(() => window.calls.splice(0));
const lastOf = (calls, name) => calls.filter((call) => call.name === name).map(({ last }) => last);

async function chooseQuality(page, quality) {
  for (const selector of ["#pause", "#settings", `#quality-${quality}`, "#back", "#resume"])
    await pressButton(page, selector);
  await frames(page);
}

test("every shader is valid GLSL ES to the reference compiler, and is compiled before the first frame", async (t) => {
  const page = await game.open(t, "", { viewport, before: watchGl() });
  const sources = lastOf(await takeCalls(page), "shaderSource");
  assert.ok(sources.length >= 2 * (readdirSync(inRoot("assets/shaders")).length - 1));
  for (const input of sources) {
    const stage = input.includes("#define VERTEX") ? "vert" : "frag";
    const { status, stdout } = spawnSync("glslangValidator", ["--stdin", "-S", stage], { input, encoding: "utf8" });
    assert.equal(status, 0, `${stdout}\n${input}`);
  }
  for (const quality of ["high", "medium"]) await chooseQuality(page, quality);
  await page.evaluate(() => void window.hailrider.show({ level: "08", tick: 540 }));
  const later = await takeCalls(page);
  assert.ok(lastOf(later, "blitFramebuffer").length > 0, "the richer tiers were drawn");
  assert.deepEqual(lastOf(later, "linkProgram"), []);
});

test("no shader has a flat varying, reversed edges, or a number of less than full precision", () => {
  for (const name of readdirSync(inRoot("assets/shaders"))) {
    const code = readFileSync(inRoot("assets/shaders", name), "utf8").replace(/\/\/.*/g, "");
    assert.doesNotMatch(code, /\bflat\b/, name);
    assert.doesNotMatch(code, /\b(mediump|lowp) (?!sampler)/, name);
    assert.doesNotMatch(code, /uniform \w*sampler/, `${name}: a sampler is lowp unless it says otherwise`);
    for (const [call, low, high] of code.matchAll(/smoothstep\(([^,]*), ([^,]*),/g))
      assert.ok(Number(low) < Number(high), `${name}: ${call} needs constant edges, in order`);
  }
});

test("samples are invalidated after each resolve, and only real GPUs filter anisotropically", async (t) => {
  for (const [renderer, levels] of [
    ["Mali-G52", [4, 8, 2]],
    ["SwiftShader", []],
  ]) {
    const page = await game.open(t, "?quality=medium", { viewport, before: watchGl(renderer) });
    for (const quality of ["high", "low"]) await chooseQuality(page, quality);
    const calls = await takeCalls(page);
    assert.deepEqual(lastOf(calls, "texParameterf"), levels);
    const afterResolves = calls.filter((_, i) => calls[i - 1]?.name === "blitFramebuffer");
    assert.ok(afterResolves.length > 0);
    for (const { name, last } of afterResolves) assert.deepEqual([name, last.length], ["invalidateFramebuffer", 2]);
  }
});

test("the self-test of ?debug reports the device, each tier's frames and the same bits, and can be left", async (t) => {
  const page = await game.open(t, "?debug&quality=low", { viewport, before: driveBlind });
  const click = (selector) => pressButton(page, selector);
  const play = (most) =>
    page.evaluate(async (most) => {
      for (let i = 0; i < most && window.hailrider.status().screen === "self-test-ride"; i++) {
        window.nextFrame(250);
        await new Promise((resolve) => scheduler.postTask(resolve));
      }
      return window.hailrider.status();
    }, most);

  for (const selector of ["#pause", "#settings", "#self-test"]) await click(selector);
  assert.equal((await play(30)).quality, "medium");
  await page.keyboard.press("Escape");
  const left = await frames(page, 1).then(() => frames(page, 1, 600));
  assert.deepEqual([left.screen, left.level, left.quality], ["title", "01", "low"]);

  for (const selector of ["#settings", "#self-test"]) await click(selector);
  await play(1000);
  const report = await page.inputValue("#report");
  assert.match(report, /^GPU: .*SwiftShader/m);
  assert.match(report, /^storage: saved/m);
  for (const { level } of HEAVY_MOMENTS) assert.ok(report.includes(`${level}: the same bits`), report);
  const tiers = report.match(/^ {2}(low|medium|high): 320x320, ms a frame: median 250.0, 95% 250.0, worst 250.0$/gm);
  assert.equal(tiers.length, 3 * HEAVY_MOMENTS.length, report);
  assert.deepEqual(await misfitsAt(page, "self-test", PHONE_SIZES), []);
});

test("the bits that the self-test expects are the native tool's", () => {
  for (const { level, tick, hash } of HEAVY_MOMENTS) {
    const { inputs, ...script } = runTool("gcc", ["script", record("gcc", level, ["--bot", "expert"]).path]).json;
    const ticks = tick + RIDDEN_TICKS;
    const start = { ...script, ticks, inputs: inputs.filter((input) => input.tick < ticks) };
    assert.equal(record("gcc", level, start).result.hash, hash, level);
  }
});
