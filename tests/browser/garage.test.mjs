// The garage, goals, skips and the daily course, through the real page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { PAD, fakePad, finishByThrottle, frames, plugPad, pressPad } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const TABLES = ["finishes", "records", "replays", "tracks", "settings", "purchases", "purses", "earnings"];

/** Opens the game, and imports a save that holds only these coins. */
async function openWith(t, coins, { before, ...options } = {}) {
  const prepare = (page) => Promise.all([driveBlind(page), before?.(page)]);
  const page = await game.open(t, "?quality=low", {
    before: prepare,
    reducedMotion: "reduce",
    locale: "en-US",
    ...options,
  });
  const save = { format: 1, kind: "progress", ...Object.fromEntries(TABLES.map((name) => [name, []])) };
  save.purses.push({ id: "00000000000000aa", through: 1, coins });
  const buffer = Buffer.from(JSON.stringify(save));
  await page.setInputFiles("#import-file", { name: "coins.json", mimeType: "application/json", buffer });
  await page.locator(".toast").waitFor({ state: "attached" });
  return page;
}

async function choose(page, ...ids) {
  const enter = (selector) => page.focus(`${selector}:enabled`).then(() => page.keyboard.press("Enter"));
  for (const id of ids) await pressButton(page, `#${id}`, enter);
}

async function openGarage(page) {
  await page.keyboard.press("KeyP");
  await choose(page, "home", "garage");
}

const wallet = async (page) => Number(await page.innerText(".wallet"));

test("what is bought is charged once, ridden after a reload, and named on the record", async (t) => {
  const page = await openWith(t, 75);
  await openGarage(page);
  await choose(page, "garage-next", "garage-next", "garage-buy");
  assert.match(await page.innerText("#garage-buy"), /15 more/i);
  assert.equal(await wallet(page), 75);

  await choose(page, "garage-previous", "garage-buy", "garage-engine");
  assert.match(await page.innerText("#garage-ratings"), /Top speed\s+\+\d/);
  await choose(page, "garage-buy");
  assert.equal(await wallet(page), 5);

  await waitForStatus(page, (s) => s.save === "saved");
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "play");
  await finishByThrottle(page);
  const found = parseInt(await page.innerText("#result-coins"));
  assert.equal(await wallet(page), 5 + found);
  assert.match(await page.innerText("#goals"), /Beat [\d,]+\s+Get \d+ coins\s+Find carrot/);
  await choose(page, "levels");
  assert.match(await page.innerText("#level-01"), /Wren 1\/0\/0/);
  assert.equal(await page.locator("#level-01 .goal").count(), 3);

  await choose(page, "back", "garage", "garage-ride");
  await waitForStatus(page, (s) => s.screen === "play" && s.level === "02");
  await page.keyboard.press("KeyP");
  await choose(page, "replays");
  assert.match(await page.innerText(".replay-about"), /Wren 1\/0\/0/);
});

test("a pad alone buys an upgrade, and a finger buys paint", async (t) => {
  const page = await openWith(t, 30, { before: fakePad, hasTouch: true });
  await openGarage(page);
  await plugPad(page);
  await pressPad(page, PAD.down, PAD.a, PAD.down, PAD.down, PAD.a);
  assert.equal(await wallet(page), 10);
  await page.tap("#garage-paint-3");
  await page.tap("#garage-buy");
  assert.equal(await wallet(page), 0);
  assert.equal(await page.getAttribute("#garage-paint-3", "aria-pressed"), "true");
  assert.equal((await pressPad(page, PAD.b)).screen, "title");
  await choose(page, "garage", "garage-ride");
  await waitForStatus(page, (s) => s.screen === "play");
  await page.keyboard.down("ArrowUp");
  assert.ok((await frames(page, 4, 250)).speed > 3, "the level has the picture again");
});

test("a skip opens the next level and is then spent, and the daily course goes by the UTC date", async (t) => {
  const before = (page) => page.addInitScript(() => (Date.now = () => Date.parse("2026-03-14T23:30Z")));
  const page = await openWith(t, 1, { before, timezoneId: "Asia/Tokyo" });
  await page.keyboard.press("KeyP");
  await choose(page, "skip", "confirm-skip");
  await waitForStatus(page, (s) => s.screen === "play" && s.level === "02");
  await page.keyboard.press("KeyP");
  await choose(page, "more");
  assert.equal(await page.locator("#skip").count(), 0);
  await choose(page, "home");
  assert.match(await page.innerText("#play"), /02/);
  await choose(page, "daily");
  await waitForStatus(page, (s) => s.screen === "play");
  assert.equal((await status(page)).level, "daily-2026-03-14");
  assert.match(await page.textContent(".banner"), /March 14.*Daily course/);
});
