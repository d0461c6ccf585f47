// Long sessions and long checks: nothing leaks, nothing freezes, and the page words errors as the tool does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { useChromium, waitForStatus } from "./support/harness.mjs";
import { codeOf } from "./support/replays.mjs";
import { driveFrames } from "./support/riding.mjs";

const game = useChromium();
const viewport = { width: 160, height: 120 };

/** Keeps `window.census()`: the live GL objects of each kind, the blocks and bytes that C has allocated, and the elements. */
const takeCensus = (page) =>
  page.addInitScript(() => {
    const live = {};
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of ["Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program", "Shader"]) {
      const objects = (live[kind] = new Set());
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function (...args) {
        const object = create.apply(this, args);
        objects.add(object);
        return object;
      };
      gl[`delete${kind}`] = function (object) {
        objects.delete(object);
        remove.call(this, object);
      };
    }
    // Drawing makes no object, and would be a third of the time.
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
      gl[name] = () => {};
    let memory;
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = WebAssembly[name];
      WebAssembly[name] = async (...args) => {
        const made = await instantiate(...args);
        memory = Object.values((made.instance ?? made).exports).find((value) => value instanceof WebAssembly.Memory);
        return made;
      };
    }
    // The memory's size grows in steps of megabytes, which would hide a small leak. So this walks down emmalloc's
    // blocks, each of which starts and ends with its size. The second has 1 added if the block is free.
    const allocated = () => {
      const words = new Uint32Array(memory.buffer);
      const heap = { blocks: 0, bytes: 0 };
      let end = words.findLastIndex((word) => word !== 0) + 1;
      for (let size; (size = words[end - 1] & ~1) > 0 && words[end - size / 4] === size; end -= size / 4) {
        if (words[end - 1] & 1) continue;
        heap.blocks++;
        heap.bytes += size;
      }
      return heap;
    };
    window.census = () => ({
      ...Object.fromEntries(Object.entries(live).map(([kind, objects]) => [kind, objects.size])),
      ...allocated(),
      elements: document.querySelectorAll("*").length,
    });
  });

test("two hundred level changes leak no memory and no GL object", async (t) => {
  const all = runTool("gcc", ["levels", "--all", "--json"]).json;
  const levels = ["bike", "car", "kart", "runner"].map((kind) => all.find(({ vehicles }) => vehicles[0] === kind).id);
  const page = await game.open(t, "?quality=low", {
    viewport,
    before: (page) => Promise.all([takeCensus(page), driveFrames(page)]),
  });
  const change = (count) =>
    page.evaluate(
      async ([levels, count]) => {
        for (let i = 0; i < count; i++) {
          const shown = window.hailrider.show({ level: levels[i % levels.length], tick: 0 });
          for (let frame = 0; frame < 2; frame++) window.nextFrame(1);
          await shown;
        }
        return window.census();
      },
      [levels, count],
    );
  const before = await change(2 * levels.length);
  assert.ok(before.Buffer > 0 && before.blocks > 50 && before.bytes > 1e7, JSON.stringify(before));
  const after = await change(200);
  t.diagnostic(`${JSON.stringify(before)}, and then ${JSON.stringify(after)}`);
  assert.deepEqual({ ...after, bytes: before.bytes }, before);
  // A block also takes in a gap beside it that is too small to use.
  assert.ok(after.bytes - before.bytes < 1000);
});

test("a long check shows its progress, leaves the page alive, and can be cancelled", async (t) => {
  // A wrong result shows only at the end, so claiming an hour makes an hour's work of a short recording.
  const track = [{ piece: "straight", length: 200 }];
  const replay = JSON.parse(
    record("gcc", fileOf({ format: 1, vehicle: "car", rivals: 10, track }), { ticks: 1, inputs: [] }).text,
  );
  const idle = JSON.parse(
    record("gcc", fileOf({ format: 1, vehicle: "runner", track }), { ticks: 216_000, inputs: [] }).text,
  );
  const long = { ...replay, inputs: idle.inputs, path: idle.path, result: idle.result };
  const page = await game.open(t, `?quality=low#${codeOf(fileOf(long))}`, { viewport });
  await waitForStatus(page, (s) => s.screen === "checking");
  const share = await page.locator("#check-progress").evaluate((bar) => bar.value);
  await page.waitForFunction((share) => document.getElementById("check-progress").value > share, share);
  await page.keyboard.press("Escape");
  await waitForStatus(page, (s) => s.screen === "title");

  const bad = '{"format": 1, "sim": 1,\n "reslt": 0}';
  const answer = await page.evaluate((text) => window.hailrider.verify(text), bad);
  assert.deepEqual(answer, runTool("gcc", ["verify", fileOf(bad), "--json"]).json);
  assert.equal(await page.textContent("#toasts"), "", "the cancelled check ended without a verdict");
});

test("the page refuses a file in the tool's own words", async (t) => {
  const page = await game.open(t, "?quality=low", { viewport, before: driveFrames });
  const BAD_FILES = {
    "hill.json": '{"format": 1, "vehicle": "bike", "track": [\n{"piece": "ramp", "lenght": 9}]}',
    "run.json": Buffer.from('\ufeff{"format": 1, "sim": 1,\r\n "SIM": 1}', "utf16le"),
    "progress.json": '{"format": 1, "kind": "progress",\n "finishs": []}',
  };
  for (const [name, contents] of Object.entries(BAD_FILES)) {
    const path = fileOf(contents);
    const message = runTool("gcc", ["check", path]).stderr.trim().replace(path, name);
    assert.match(message, /^\w+\.json:2:\d+: /);
    await page.setInputFiles("#import-file", { name, mimeType: "application/json", buffer: Buffer.from(contents) });
    await page.locator("#toasts", { hasText: message.split(": ")[1] }).waitFor({ state: "attached" });
    assert.ok((await page.textContent("#toasts")).includes(message), await page.textContent("#toasts"));
  }
});
