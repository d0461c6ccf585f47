// The page loses nothing that a player made, and shows their text as they wrote it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { heavyLevels } from "../support/heavy.mjs";
import { fileOf, record } from "../support/scripts.mjs";
import { clearToasts, status, useChromium, waitForStatus } from "./support/harness.mjs";
import { capture, shareChanged } from "./support/pixels.mjs";
import { press } from "./support/replays.mjs";
import { boxOf, driveFrames, finishByThrottle, frames } from "./support/riding.mjs";
import { installFaults, progressFile, replayTitled } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const OPTIONS = { before: driveBlind, reducedMotion: "reduce" };
const saved = (page) => waitForStatus(page, (s) => s.save === "saved");
const toast = (page, hasText) => page.locator(".toast", { hasText }).waitFor();
const names = (page) => page.locator(".track-name").allTextContents();
const pieces = (page) => page.locator(".strip [id^='piece-']").count();
const addPiece = (page) => press(page, "#add-straight");

async function openEditor(t, options) {
  const page = await game.open(t, "?level=01", { ...OPTIONS, ...options });
  await press(page, "#pause", "#home", "#editor");
  return page;
}

async function rename(page, name) {
  await press(page, "#editor-name");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

test("Escape takes back what was typed, and neither leaving nor a finish costs the history", async (t) => {
  const page = await openEditor(t);
  await addPiece(page);
  const length = await page.inputValue("#field-length");
  await page.fill("#field-length", "999");
  await page.keyboard.press("Escape");
  assert.deepEqual([(await status(page)).screen, await page.inputValue("#field-length")], ["editor", length]);

  await press(page, "#editor-undo", "#editor-ride");
  await page.keyboard.down("ArrowUp");
  while ((await frames(page, 4, 250)).screen !== "editor");
  await page.keyboard.up("ArrowUp");
  await toast(page, /author/i);
  await press(page, "#editor-back", "[id^=edit-]");
  const before = await pieces(page);
  await press(page, "#editor-redo");
  assert.equal(await pieces(page), before + 1);
});

test("a track is duplicated, survives a double click on its bin, and keeps its replays under its name", async (t) => {
  const page = await openEditor(t);
  for (const name of ["First", "Second"]) {
    await addPiece(page);
    await rename(page, name);
    await press(page, "#editor-back", "[id^=ride-]");
    await finishByThrottle(page);
    await press(page, "#tracks", "[id^=edit-]");
  }
  await rename(page, "Third");
  await press(page, "#editor-back", "[id^=duplicate-]");
  await page.locator(".track-row").nth(1).waitFor();
  assert.deepEqual(await names(page), ["Third copy", "Third"]);
  const box = await boxOf(page, "[id^=delete-]");
  await page.mouse.dblclick(box.x + 9, box.y + 9, { delay: 30 });
  assert.deepEqual(await names(page), ["Third"]);
  await press(page, "#undo-delete");
  assert.equal((await names(page)).length, 2);
  await press(page, "#back", "#replays");
  assert.deepEqual(await page.locator(".level-tabs button").allTextContents(), ["Third"]);
  assert.equal(await page.locator(".replay-row").count(), 2);
});

test("of two tabs on one track, sharing overwrites nothing and editing keeps both", async (t) => {
  const first = await openEditor(t);
  await addPiece(first);
  await saved(first);
  const second = await openEditor(t, { context: first.context() });
  await press(second, "[id^=edit-]");
  await rename(second, "Theirs");
  await saved(second);
  await press(first, "#editor-share", "#back");
  await saved(first);
  await rename(first, "Mine");
  await toast(first, /another tab/);
  await press(first, "#editor-back");
  assert.deepEqual(await names(first), ["Mine", "Theirs"]);
});

test("a scroll that starts on a slider leaves it alone, and a drag or a tap moves it", async (t) => {
  const page = await openEditor(t, { hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  const rise = () => page.inputValue("#field-rise");
  async function swipe(share, dx, dy) {
    await page.locator("#field-rise-slider").evaluate((slider) => slider.scrollIntoView({ block: "center" }));
    const box = await boxOf(page, "#field-rise-slider");
    const at = (step) => [
      { x: box.x + share * box.width + (dx * step) / 4, y: box.y + box.height / 2 + (dy * step) / 4 },
    ];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 4 && (dx || dy); step++)
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipe(0.2, 30, 0);
  const dragged = await rise();
  assert.notEqual(dragged, "0");
  await swipe(0.9, 0, 0);
  await page.waitForFunction((old) => document.getElementById("field-rise").value !== old, dragged, { polling: 20 });
  const tapped = await rise();
  await swipe(0.2, 0, -50);
  assert.equal(await rise(), tapped);
});

test("an import says what it added, and the open settings show it", async (t) => {
  const page = await game.open(t, "?level=01", OPTIONS);
  await press(page, "#pause", "#settings");
  await page.setInputFiles(
    "#import-file",
    fileOf(progressFile({ settings: [{ key: "hints", changed: 5, value: "false" }] })),
  );
  await toast(page, "Settings changed: 1");
  assert.equal(await page.isChecked("#hints"), false);
});

test("leaving asks first, but only while work is unsaved", async (t) => {
  const before = (page) => Promise.all([driveBlind(page), page.addInitScript(installFaults)]);
  const page = await game.open(t, "?level=01", { before });
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.evaluate(() => (window.fault = "stalled"));
  assert.equal(await asks(), false);
  await finishByThrottle(page);
  assert.equal(await asks(), true);
  await page.evaluate(() => (window.fault = null));
  await saved(page);
  assert.equal(await asks(), false);
});

test("the library shows a long shelf a page at a time", async (t) => {
  const page = await game.open(t, "?level=01", OPTIONS);
  await page.setInputFiles(
    "#import-file",
    Array.from({ length: 55 }, (_, i) => fileOf(replayTitled(`Run ${i}`))),
  );
  await toast(page, "Replays: +55");
  await press(page, "#replays-later");
  assert.equal(await page.locator(".replay-row").count(), 25);
});

test("a level that would freeze the page is refused with its cause", async (t) => {
  const page = await game.open(t, "?level=01", OPTIONS);
  const levels = new Map(heavyLevels(true));
  for (const [name, cause] of [
    ["30 coils, rails none", /too crowded/],
    ["20000 pad, stacked", /too many faces/],
    ["crate on 100 block", /too crowded/],
    ["regions", /too many patches/],
  ]) {
    await clearToasts(page);
    await page.setInputFiles("#import-file", fileOf(levels.get(name)));
    assert.match(await page.locator(".toast.problem").textContent(), cause);
  }
  assert.equal((await status(page)).level, "01");
});

test("any name is drawn over its ghost, and fits the start banner", async (t) => {
  const name = `مرحبا ${"بالعالم".repeat(8)}!`;
  const level = fileOf({ format: 1, name, vehicle: "bike", track: [{ piece: "straight", length: 200 }] });
  const run = record("gcc", level, { ticks: 900, inputs: [{ tick: 0, throttle: 1 }] });
  const page = await game.open(t, "?level=01&quality=low", { before: driveFrames, reducedMotion: "reduce" });
  await page.setInputFiles("#import-file", run.path);
  await waitForStatus(page, (s) => s.screen === "library");
  const pictures = [];
  for (const label of ["小明快跑", "王后飞车"]) {
    await press(page, "[id^=rename-]");
    await page.fill("#replay-name", label);
    await press(page, "#save-name", "[id^=race-]");
    await waitForStatus(page, (s) => s.screen === "play");
    const banner = await page
      .locator(".banner h1")
      .evaluate((h1) => [getComputedStyle(h1).direction, h1.scrollWidth <= innerWidth]);
    assert.deepEqual(banner, ["rtl", true]);
    await page.keyboard.press("ArrowUp");
    await frames(page, 7, 250);
    pictures.push(
      await capture({
        screenshot: () =>
          page.screenshot({
            style: "#screen, #toasts { visibility: hidden }",
            clip: { x: 295, y: 86, width: 50, height: 22 },
          }),
      }),
    );
    await press(page, "#pause", "#replays");
  }
  assert.ok(shareChanged(...pictures) > 0.02, "two names of one length look different");
});
