// What a newcomer is shown by touch, and when the rest appears. tests/unit/teaching_test.c has the coach's rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf } from "../support/scripts.mjs";
import { clearToasts, useChromium, waitForStatus } from "./support/harness.mjs";
import { press } from "./support/replays.mjs";
import { frames, runUntil } from "./support/riding.mjs";
import { progressFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const PHONE = { before: driveBlind, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 553 } };

const buttons = (page) =>
  page.$$eval("#screen :is(button, [role=button])", (all) => all.map((one) => one.dataset.control ?? one.id).sort());

/** Resolves to a function that sends one real finger's events, and runs a frame so that the page has heard them. */
async function oneFinger(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, x) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 400 }] : [] });
    return frames(page);
  };
}

async function ticksInASecond(page) {
  const { tick } = await frames(page, 1, 0);
  return (await frames(page, 4, 250)).tick - tick;
}

test("every hint has four words at most", () => {
  for (const language of ["en", "es"]) {
    const { hints, prompts } = JSON.parse(readFileSync(inRoot(`web/words/${language}.json`), "utf8"));
    const own = ["start", "startOnFoot", "startByTouch", "drag", "hold", "follow"].map((key) => prompts[key]);
    for (const words of [...Object.values(hints), ...own]) assert.ok(words.split(" ").length <= 4, words);
  }
});

test("one finger flips in a slow first jump, steers and finishes, and the run is ranked", async (t) => {
  const page = await game.open(t, "", UPRIGHT);
  const finger = await oneFinger(page);
  await finger("touchStart", 180);
  await finger("touchEnd");
  await runUntil(page, (s) => s.hadSlowJump, { ms: 100 });
  assert.deepEqual(await buttons(page), ["action", "pause"]);
  assert.equal(await page.textContent("[data-control=action]"), "Flip");
  assert.equal(await page.textContent(".hint:has(.thumb)"), "Hold to flip");
  assert.ok((await ticksInASecond(page)) < 20);

  await finger("touchStart", 180);
  await runUntil(page, (s) => s.hint === "level_out", { ms: 100 });
  await frames(page, 4, 100);
  await finger("touchEnd");
  await runUntil(page, (s) => s.hint === "level_out" && s.hintDone, { ms: 100 });

  await runUntil(page, (s) => s.hint === "steer");
  assert.equal((await frames(page, 4, 250)).hintDone, false);
  await finger("touchStart", 180);
  await finger("touchMove", 215);
  await runUntil(page, (s) => s.hint === "steer" && s.hintDone, { ms: 50 });
  await finger("touchEnd");

  const finish = await runUntil(page, (s) => s.screen === "results");
  assert.deepEqual([finish.assisted, finish.faults, finish.frameAllocations], [false, 0, 0]);
  await page.getByText("New best").waitFor();
  await press(page, "#retry");
  assert.deepEqual(await buttons(page), ["action", "pause"], "a finish does not bring the other buttons");
});

test("a reload does not slow a second jump, and three crashes bring the ghost", async (t) => {
  const page = await game.open(t, "", { before: driveBlind, viewport: { width: 320, height: 180 } });
  await page.keyboard.down("ArrowUp");
  await runUntil(page, (s) => s.hadSlowJump);
  await page.keyboard.up("ArrowUp");
  await waitForStatus(page, (s) => s.save === "saved");
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "play");
  await page.keyboard.down("ArrowUp");
  await runUntil(page, (s) => s.hint === "backflip" && !s.grounded && s.speed > 20, { ms: 100 });
  assert.equal(await ticksInASecond(page), 60);

  await page.keyboard.press("KeyT");
  await page.keyboard.down("Space");
  assert.equal((await runUntil(page, (s) => s.guide)).faults, 3);
  await page.keyboard.up("Space");
  await runUntil(page, (s) => s.guide.holds.includes("action"), { ms: 100 });
  assert.equal(await page.locator(".guide .cap:not(.idle)", { hasText: "Space" }).count(), 1);
  const { frameAllocations } = await runUntil(page, (s) => s.guide.letsGo, { ms: 100 });
  assert.equal(await page.textContent(".guide b"), "Now let go!");
  assert.equal(frameAllocations, 0);
});

test("a button comes with its hint and stays, and a setting or earlier progress brings them all", async (t) => {
  const FIRST = ["action", "left", "pause", "right"];
  const ALL = [...FIRST, "brake", "focus", "respawn", "second"].sort();
  const riding = async (page) => {
    await clearToasts(page);
    await page.touchscreen.tap(320, 150);
    await frames(page, 8, 250);
    return buttons(page);
  };
  const bring = async (page, file) => {
    await page.setInputFiles("#import-file", fileOf(file));
    await page.locator(".toast").waitFor();
    await frames(page);
  };
  const page = await game.open(t, "", PHONE);
  assert.deepEqual(await riding(page), FIRST);
  const items = [{ item: "hint", at: 6, about: "brake" }];
  await bring(page, { format: 1, vehicle: "bike", track: [{ piece: "straight", length: 400, items }] });
  await riding(page);
  await runUntil(page, (s) => s.hint === "");
  assert.deepEqual(await buttons(page), [...FIRST, "brake"].sort());
  await press(page, "#pause", "#settings", "#allButtons", "#back", "#resume");
  assert.deepEqual(await riding(page), ALL);

  const returning = await game.open(t, "", PHONE);
  await bring(returning, progressFile({ finishes: [{ level: "01", medal: 0, scoreGoal: 0, coinGoal: 0 }] }));
  assert.deepEqual(await riding(returning), ALL);
});
