// The replay viewer, worked with real keys and a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, record } from "../support/scripts.mjs";
import { useChromium } from "./support/harness.mjs";
import { capture, shareChanged } from "./support/pixels.mjs";
import { arrive, codeOf, press, textsOf, type } from "./support/replays.mjs";
import { boxOf, driveFrames, frames, runUntil } from "./support/riding.mjs";

const game = useChromium();

// A run with a wheelie, a checkpoint and then a fall off the side.
const track = [{ piece: "straight", length: 260, items: [{ item: "checkpoint", at: 30 }] }];
const inputs = [
  { tick: 0, throttle: 1 },
  { tick: 90, action: 1 },
  { tick: 180, action: 0 },
  { tick: 240, steer: 1 },
  { tick: 300, steer: 0 },
];
const run = record("gcc", fileOf({ format: 1, name: "Straight", vehicle: "bike", track }), { ticks: 2000, inputs });
const replay = JSON.parse(run.text);

/** Opens a replay as a challenge, and watches its ghost, paused at the start. */
async function watch(t, path = run.path) {
  const page = await game.open(t, `?quality=low#${codeOf(path)}`, { before: driveFrames });
  await type(page, "KeyP");
  await press(page, "#ghosts", "#ghost-watch-0");
  await type(page, "Space", "Home");
  await arrive(page);
  return page;
}

const seekTo = async (page, tick) => {
  await page.locator("#replay-position").fill(String(tick), { force: true });
  return arrive(page);
};

test("the viewer pauses, steps, scrubs, changes speed, and ends on the run's last tick", async (t) => {
  const page = await watch(t);
  const start = await frames(page, 3, 100);
  assert.equal(start.tick, 0);
  assert.equal((await type(page, "Period", "Period", "Period")).tick, 3);
  await type(page, "Comma");
  assert.equal((await arrive(page)).tick, 2);

  const bar = await boxOf(page, "#replay-position");
  await page.mouse.move(bar.x + bar.width * 0.8, bar.y + bar.height / 2);
  await page.mouse.down();
  await page.mouse.move(bar.x + bar.width / 2, bar.y + bar.height / 2, { steps: 3 });
  await page.mouse.up();
  const { tick } = await arrive(page);
  assert.ok(Math.abs(tick / replay.result.ticks - 0.5) < 0.01, `the middle of the bar is tick ${tick}`);

  await type(page, ...Array(5).fill("ArrowDown"), "Space");
  assert.deepEqual(await textsOf(page, "#replay-speed"), ["1/8×"]);
  assert.ok(Math.abs((await frames(page, 8, 250)).tick - tick - 15) <= 1);
  const before = (await type(page, ...Array(9).fill("ArrowUp"))).tick;
  assert.deepEqual(await textsOf(page, "#replay-speed"), ["8×"]);
  assert.equal((await frames(page, 1, 250)).tick - before, 120);

  await runUntil(page, (s) => s.tick >= replay.result.ticks);
  const end = await frames(page, 2, 250);
  assert.deepEqual([end.tick, end.score, end.faults], [run.result.ticks, run.result.score, run.result.faults]);
  assert.equal(end.frameAllocations, start.frameAllocations, "playing and seeking allocate nothing");
});

test("the bar marks tricks and crashes, the keys show the inputs, and each camera gives another picture", async (t) => {
  const page = await watch(t);
  assert.ok(replay.tricks.length > 0 && replay.crashes.length > 0);
  assert.equal(await page.locator(".mark.trick, .mark.flip").count(), replay.tricks.length);
  assert.equal(await page.locator(".mark.crash").count(), replay.crashes.length);
  await page.locator(".mark.checkpoint").dispatchEvent("click");
  assert.equal((await arrive(page)).tick, replay.checkpoints[0]);

  const keysDown = () => page.locator(".key.down").evaluateAll((keys) => keys.map((key) => key.dataset.key).sort());
  await seekTo(page, 250);
  assert.deepEqual(await keysDown(), ["right", "throttle"]);
  await seekTo(page, 150);
  assert.deepEqual(await keysDown(), ["action", "throttle"]);

  let last = await capture(page);
  const expectAnotherPicture = async (camera) => {
    assert.equal((await frames(page, 4, 250)).tick, 150);
    assert.deepEqual(await textsOf(page, "#replay-camera"), [camera]);
    const picture = await capture(page);
    assert.ok(shareChanged(last, picture) > 0.2, `the ${camera} camera shows the same as the one before`);
    last = picture;
  };
  for (const camera of ["Side", "Free"]) {
    await type(page, "KeyC");
    await expectAnotherPicture(camera);
  }
  await page.mouse.move(400, 120);
  await page.mouse.down();
  await page.mouse.move(200, 160, { steps: 2 });
  await page.mouse.up();
  await expectAnotherPicture("Free");
});

test("taking over rides on from that tick, as practice that sets no record", async (t) => {
  const page = await watch(t);
  await seekTo(page, 230);
  await type(page, "KeyT");
  const waiting = await frames(page, 2, 100);
  assert.deepEqual([waiting.screen, waiting.state, waiting.tick], ["play", "ready", 230]);
  await page.keyboard.down("ArrowUp");
  const end = await runUntil(page, (s) => s.screen === "results");
  assert.equal(end.faults, 0);
  assert.match(await page.textContent(".results"), /taken over/);
});

test("a replay from other physics plays from its path, and says so", async (t) => {
  const page = await watch(t, fileOf({ ...replay, sim: 99 }));
  assert.match(await page.textContent("#replay-notice"), /other physics/);
  assert.ok(await page.isDisabled("#replay-take-over"));
  assert.ok((await seekTo(page, 200)).speed > 10);
  await type(page, "End");
  assert.equal((await arrive(page)).score, run.result.score);
});

test("leaving the viewer returns to the paused ride", async (t) => {
  const page = await game.open(t, `?quality=low#${codeOf(run.path)}`, { before: driveFrames });
  await page.keyboard.down("ArrowUp");
  await frames(page, 4, 250);
  await page.keyboard.up("ArrowUp");
  const paused = await type(page, "KeyP");
  await press(page, "#ghosts", "#ghost-watch-0");
  await type(page, "End");
  await arrive(page);
  const back = await type(page, "Escape", "Escape");
  assert.deepEqual([back.screen, back.state, back.tick, back.speed], ["pause", "riding", paused.tick, paused.speed]);
});
