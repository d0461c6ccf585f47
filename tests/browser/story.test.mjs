// A newcomer's first visit, from the first key to the replay after a reload.
import assert from "node:assert/strict";
import { test } from "node:test";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { clickButton } from "./support/more.mjs";
import { capture, colourCount, meanColour, shareChanged } from "./support/pixels.mjs";
import { TICK_MS, driveFrames, finishByThrottle, frames, runUntil } from "./support/riding.mjs";

const game = useChromium();
const VIEWPORT = { width: 480, height: 270 };
const SKY = { x: 0.25, y: 0.12, width: 0.1, height: 0.08 };
const ROAD = { x: 0.3, y: 0.7, width: 0.4, height: 0.1 };

/** The canvas, without the HTML over it. */
const scene = (page) => capture({ screenshot: () => page.screenshot({ style: "#screen { visibility: hidden }" }) });

/** Does as the hint says: holds Space in the air, and lets go when the bike has nearly come round. */
async function backflip(page) {
  await runUntil(page, (s) => s.hint === "backflip", { ms: 6 * TICK_MS });
  assert.match(await page.locator(".prompts .hint").innerText(), /space.*hold to flip/is);
  await runUntil(page, (s) => !s.grounded, { ms: 4 * TICK_MS });
  await page.keyboard.down("Space");
  await runUntil(page, (s) => s.flip > 280 || s.grounded, { ms: 3 * TICK_MS });
  await page.keyboard.up("Space");
}

test("a newcomer rides through bullets, backflips, finishes, reloads and watches the same run", async (t) => {
  const page = await game.open(t, "", { before: driveFrames, viewport: VIEWPORT });
  const start = await frames(page, 5, 100);
  assert.deepEqual([start.screen, start.level, start.tick], ["play", "01", 0], "the clock waits for an input");
  assert.match(await page.locator(".hint").innerText(), /to ride/);
  const atStart = await scene(page);
  assert.ok(colourCount(atStart) > 40, "a scene is drawn");
  const [sky, road] = [meanColour(atStart, SKY), meanColour(atStart, ROAD)];
  assert.ok(sky[2] > road[2] + 30, `the sky ${sky} is brighter than the road ${road}`);

  await page.keyboard.down("ArrowUp");
  await backflip(page);
  const inStorm = await runUntil(page, (s) => s.bullets > 50);
  assert.ok(inStorm.bulletDrawCalls >= 1 && inStorm.bulletDrawCalls <= 2);
  assert.ok(shareChanged(atStart, await scene(page)) > 0.2, "the scene has moved on");
  const finish = await runUntil(page, (s) => s.screen === "results");
  await page.keyboard.up("ArrowUp");

  const time = await page.locator("#result-time").innerText();
  const score = await page.locator("#result-score").innerText();
  assert.equal(time, `0:${(Math.floor((finish.tick * 100) / 60) / 100).toFixed(2).padStart(5, "0")}`);
  assert.equal(score, finish.score.toLocaleString("en-US"));
  assert.equal(await page.locator("#result-flips").innerText(), "1");
  await page.locator(".save-indicator", { hasText: /^Saved$/ }).waitFor();
  assert.equal((await status(page)).save, "saved");

  await page.reload();
  await waitForStatus(page, (s) => s.screen === "title");
  const record = await page.locator("#latest-record").innerText();
  assert.ok(record.includes(time) && record.includes(score), `"${record}" holds ${time} and ${score}`);

  await clickButton(page, "#watch-best");
  await waitForStatus(page, (s) => s.screen === "replay");
  for (let faster = 0; faster < 3; faster++) await page.keyboard.press("ArrowUp");
  await runUntil(page, (s) => s.tick >= finish.tick);
  const end = await frames(page, 3, 250);
  assert.deepEqual([end.tick, end.score], [finish.tick, finish.score]);
});

test("the throttle alone finishes level 01, and the results lead on to a race, a replay and level 02", async (t) => {
  const page = await game.open(t, "?level=01", { before: driveFrames, viewport: VIEWPORT });
  const first = await finishByThrottle(page);
  assert.ok(first.tick < 30 * 60);
  await page.getByText("New best").waitFor();

  await clickButton(page, "#watch-replay");
  await waitForStatus(page, (s) => s.screen === "replay");
  await frames(page, 2, 250);
  await page.keyboard.press("Escape");
  await clickButton(page, "#race-run");
  await waitForStatus(page, (s) => s.screen === "play" && s.tick === 0);
  assert.equal((await frames(page)).ghosts, 1);

  const second = await finishByThrottle(page);
  assert.deepEqual([second.tick, second.score], [first.tick, first.score]);
  await page.keyboard.press("Enter");
  await waitForStatus(page, (s) => s.screen === "play" && s.level === "02" && s.tick === 0);
});
