// The address's parameters, window.hailrider, the canvas and the sound.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runTool, temporaryFolder } from "../support/tools.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { capture, colourCount, shareChanged } from "./support/pixels.mjs";
import { driveFrames, finishByThrottle, frames } from "./support/riding.mjs";

const game = useChromium();
const viewport = { width: 320, height: 180 };
const show = (page, moment) => page.evaluate((moment) => window.hailrider.show(moment), moment);
const canvasSize = (page) => page.$eval("canvas", ({ width, height }) => [width, height]);

test("status() has every promised field, and frames allocate nothing from the start line to the results", async (t) => {
  const page = await game.open(t, "?level=01&debug", { before: driveFrames, viewport });
  const start = await status(page);
  const promised = { screen: "play", level: "01", tick: 0, bullets: 0, paused: false, muted: false };
  for (const [key, value] of Object.entries(promised)) assert.equal(start[key], value, key);
  for (const key of ["speed", "bulletDrawCalls", "drawCalls", "frames"]) assert.equal(typeof start[key], "number", key);
  assert.match(start.save, /^(saved|saving)$/);
  assert.equal((await frames(page, 3)).frames, start.frames + 3);

  await finishByThrottle(page);
  const end = await frames(page, 8, 250);
  assert.ok(end.allocations > start.allocations, "the counter works");
  assert.equal(end.frameAllocations, 0);
});

for (const [level, message] of [
  ["03", /locked/],
  ["nowhere", /no level "nowhere"/],
]) {
  test(`level=${level} says why not, and opens level 01`, async (t) => {
    const page = await game.open(t, `?level=${level}`, { before: driveFrames, viewport });
    assert.equal((await status(page)).level, "01");
    assert.match(await page.locator("#toasts").innerText(), message);
  });
}

test("show() holds any tick of a locked level or a replay, and saves nothing", async (t) => {
  const page = await game.open(t, "?quality=low", { viewport });
  await show(page, { level: "02", tick: 200 });
  const [held, picture] = [await status(page), await capture(page)];
  assert.deepEqual([held.level, held.tick, held.paused], ["02", 200, true]);
  assert.ok(colourCount(picture) > 40);
  await waitForStatus(page, (s, frames) => s.frames > frames, held.frames);
  assert.equal(shareChanged(picture, await capture(page)), 0, "the picture is held");

  const file = join(temporaryFolder(), "run.json");
  const run = runTool("gcc", ["run", "01", "--bot", "casual", "--out", file, "--json"]).json;
  const replay = readFileSync(file, "utf8");
  await show(page, { replay, tick: 1e6 });
  const end = await status(page);
  assert.deepEqual([end.level, end.tick, end.score], ["01", run.ticks, run.score]);
  assert.ok(shareChanged(picture, await capture(page)) > 0.2);
  const verdict = await page.evaluate((text) => window.hailrider.verify(text), replay);
  assert.deepEqual(verdict, runTool("gcc", ["verify", file, "--json"]).json);

  await assert.rejects(show(page, { level: "99", tick: 0 }), /99/);
  await assert.rejects(show(page, { replay: replay.slice(0, 200), tick: 0 }), /cut off/);
  await assert.rejects(show(page, { level: "01", tick: -1 }), /tick/);
  await page.reload();
  const fresh = await waitForStatus(page, (s) => s.frames > 0);
  assert.deepEqual([fresh.screen, fresh.level], ["play", "01"], "the player is still a newcomer");
});

test("the canvas has a pixel for each of the display's, at any size", async (t) => {
  const page = await game.open(t, "?quality=high", { before: driveFrames, viewport, deviceScaleFactor: 2 });
  assert.deepEqual(await canvasSize(page), [640, 360]);
  await page.setViewportSize({ width: 151, height: 301 });
  await page.waitForFunction(() => (window.nextFrame(16), document.querySelector("canvas").width === 302), null, {
    polling: 100,
  });
  assert.deepEqual(await canvasSize(page), [302, 602]);
  assert.equal((await frames(page, 8, 250)).quality, "high", "slow frames do not change a tier that was asked for");
});

test("slow frames lower the resolution when the quality is automatic", async (t) => {
  const page = await game.open(t, "", { before: driveFrames, viewport: { width: 1100, height: 600 } });
  assert.deepEqual(await canvasSize(page), [1100, 600]);
  await frames(page, 7, 200);
  const [width, height] = await canvasSize(page);
  assert.ok(width < 1100 && Math.abs(width / height - 1100 / 600) < 0.01);
});

/** Keeps the loudest sample of each buffer that reaches the speakers in `window.peaks`. */
function listen() {
  window.peaks = [];
  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...settings) {
    const node = create.apply(this, settings);
    const note = ({ outputBuffer }) => window.peaks.push(Math.max(...outputBuffer.getChannelData(0).map(Math.abs)));
    queueMicrotask(() => node.addEventListener("audioprocess", note));
    return node;
  };
}

test("sound starts on the first gesture, and is silent in a hidden tab and during an ad", async (t) => {
  const before = (page) => Promise.all([driveFrames(page), page.addInitScript(listen)]);
  const page = await game.open(t, "", { before, viewport });
  const hear = (audible) =>
    page.waitForFunction(
      (audible) =>
        window.peaks.length >= 3 && window.peaks.slice(-3).every((peak) => (audible ? peak > 0.01 : peak === 0)),
      audible,
      { polling: 50 },
    );
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const sdkSends = (name) => page.evaluate((name) => window.SDK_OPTIONS.onEvent({ name }), name);

  await frames(page, 2);
  assert.deepEqual(await page.evaluate(() => window.peaks), []);
  await page.keyboard.down("ArrowUp");
  const riding = await frames(page, 2, 250);
  await hear(true);

  await sdkSends("SDK_GAME_PAUSE");
  await page.keyboard.press("KeyT");
  await hear(false);
  const duringAd = await frames(page, 4, 250);
  assert.deepEqual([duringAd.tick, duringAd.paused, duringAd.muted], [riding.tick, true, true]);
  await sdkSends("SDK_GAME_START");
  await hear(true);

  await setHidden(true);
  await hear(false);
  assert.equal((await status(page)).screen, "pause");
  await setHidden(false);
  await hear(true);
});

test("bench=bullets draws that many bullets, and nothing else", async (t) => {
  const page = await game.open(t, "?bench=bullets&count=3000", { before: driveFrames, viewport });
  const { bullets, bulletDrawCalls, drawCalls, frameAllocations } = await frames(page, 5);
  assert.ok(Math.abs(bullets - 3000) <= 30, `${bullets} bullets`);
  assert.ok(bulletDrawCalls >= 1 && bulletDrawCalls <= 2);
  assert.deepEqual([drawCalls, frameAllocations], [bulletDrawCalls, 0]);
});

test("ad=demo shows the stub's ad between two runs, and the game waits for it", async (t) => {
  const page = await game.open(t, "?ad=demo", { before: driveFrames, viewport });
  await finishByThrottle(page);
  // The placeholder lasts three seconds of real time, so the page itself notes what holds when it appears.
  await page.evaluate(() => {
    const look = () => document.getElementById("ad-placeholder") && (window.duringAd ??= window.hailrider.status());
    new MutationObserver(look).observe(document.body, { childList: true });
  });
  await page.keyboard.press("KeyT");
  const after = await waitForStatus(page, (s) => s.screen === "play");
  const { screen, paused, muted } = await page.evaluate(() => window.duringAd);
  assert.deepEqual({ screen, paused, muted }, { screen: "results", paused: true, muted: true });
  assert.deepEqual([after.tick, after.paused, after.muted], [0, false, false]);
});
