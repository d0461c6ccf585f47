// What a returning player finds: their tracks, their bin, their coins and the links that they were sent.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf, record } from "../support/scripts.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { codeOf, press, textsOf } from "./support/replays.mjs";
import { finishByThrottle } from "./support/riding.mjs";
import { progressFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const OPTIONS = { before: driveBlind, reducedMotion: "reduce" };
const TRACK = readFileSync(inRoot("tests/fixtures/tracks/format-1.txt"), "utf8").match(/ht1\.\S+/)[0];
const saved = (page) => waitForStatus(page, (s) => s.save === "saved");
const toast = (page, hasText) => page.locator(".toast", { hasText }).waitFor();

test("a player with only a track starts at the menu, and a backup brings that track back", async (t) => {
  const page = await game.open(t, `#H${TRACK.slice(1)}`, OPTIONS);
  await saved(page);
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "title");
  await press(page, "#settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "#export-progress")]);
  await press(page, "#back", "#editor", "[id^=delete-]");
  assert.deepEqual(await textsOf(page, ".track-name"), []);
  await page.setInputFiles("#import-file", await download.path());
  await toast(page, "Tracks: +1");
  assert.equal((await textsOf(page, ".track-name")).length, 1);
});

test("coins that were spent twice are explained at the import and on the results", async (t) => {
  const page = await game.open(t, "?level=01", OPTIONS);
  await page.setInputFiles("#import-file", fileOf(progressFile({ purchases: [{ item: "paint/1", price: 100 }] })));
  await toast(page, /spent the same coins, 100 too many/);
  await finishByThrottle(page);
  const collected = parseInt(await page.textContent("#result-coins"));
  assert.equal(
    await page.textContent("#result-unpaid"),
    `Coins not paid: already spent on another device (${100 - collected} to go)`,
  );
});

test("a mangled challenge opens from the address and from a pasted, quoted link", async (t) => {
  const code = codeOf(record("gcc", "01", ["--bot", "casual"]).path);
  const page = await game.open(t, `#H${code.slice(1).replace(/.{40}/g, "$&%E2%80%8B")}`, OPTIONS);
  await toast(page, "Challenge verified");
  const friend = await game.open(t, "?level=01", OPTIONS);
  await press(friend, "#pause", "#home", "#enter-code");
  const wrapped = `https://mail.example/?url=${encodeURIComponent(encodeURIComponent(`${game.url}#${code}`))}&data=1`;
  await friend.fill("textarea", wrapped.replace(/.{60}/g, "$&\n> ").replaceAll("_", "\\_"));
  await press(friend, "#code-race");
  await toast(friend, "Challenge verified");
  assert.equal((await status(friend)).ghosts, 1);
});
