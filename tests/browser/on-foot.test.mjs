// The runner, under real key events.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useChromium } from "./support/harness.mjs";
import { driveFrames, frames } from "./support/riding.mjs";

const game = useChromium();

test("the keys run, jump and jump again on foot", async (t) => {
  const page = await game.open(t, "?level=dash", { before: driveFrames, viewport: { width: 160, height: 90 } });
  const { keyboard } = page;
  await frames(page);
  await keyboard.down("ArrowRight");
  const running = await frames(page, 1, 250);
  assert.equal(running.vehicle, "runner");
  assert.ok(running.grounded && Math.abs(running.speed - 7.8) < 0.01);
  await keyboard.up("ArrowRight");
  assert.ok((await frames(page, 1, 250)).speed < 0.01);

  // One jump lasts three quarters of a second, so only a second one can keep it up for a whole second.
  await keyboard.down("Space");
  assert.ok(!(await frames(page, 2, 250)).grounded);
  await keyboard.down("ArrowUp");
  assert.ok(!(await frames(page, 2, 250)).grounded);
  assert.ok((await frames(page, 3, 250)).grounded);
});
