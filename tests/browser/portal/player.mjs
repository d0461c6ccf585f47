// What a player does in these tests. Each takes {page, frame}: keys go to the page, and the game runs in the frame.
import assert from "node:assert/strict";
import { status, waitForStatus } from "../support/harness.mjs";
import { pressButton } from "../support/more.mjs";

export const THREE_MINUTES_MS = 180_000;

/** Lets time pass in a few long steps. */
export const wait = ({ frame }, ms) => frame.evaluate((ms) => window.fastClock.skip(ms, { step: ms / 4 }), ms);

/** Holds the throttle for a while, or until the finish. Resolves to the status. */
export async function ride({ page, frame }, ms) {
  await page.keyboard.down("ArrowUp");
  await frame.evaluate((ms) => {
    return window.fastClock.skip(ms, { until: () => window.hailrider.status().screen === "results" });
  }, ms);
  await page.keyboard.up("ArrowUp");
  return status(frame);
}

export async function finish(game) {
  assert.equal((await ride(game, 60_000)).screen, "results");
  // Time skipped during a save would look to the store like storage that hangs.
  await waitForStatus(game.frame, (s) => s.save !== "saving");
}

/** Whether the results offer more coins for an ad, by a button that shows a film. More lists all that they offer. */
export async function offersReward({ page, frame }) {
  await pressButton(frame, "#more");
  await frame.locator("#pinning").waitFor();
  const count = await frame.locator("#double-coins .icon-film").count();
  await page.keyboard.press("Escape");
  return count > 0;
}

/** Chooses Retry on the results: a break. */
export const retry = ({ page }) => page.keyboard.press("KeyT");

/** Checks that a new run has begun, and that it answers the keys. */
export async function ridesOn(game) {
  await waitForStatus(game.frame, (s) => s.screen === "play" && s.tick === 0 && !s.paused && !s.muted);
  assert.ok((await ride(game, 1000)).speed > 1, "the throttle works");
}

/** Checks that no tick runs, no sound plays and no key gets through. */
export async function isHeld(game) {
  const before = await waitForStatus(game.frame, (s) => s.paused && s.muted);
  for (const key of ["KeyT", "KeyP", "KeyR", "Enter", "Space"]) await game.page.keyboard.press(key);
  await game.page.mouse.click(100, 250);
  const after = await ride(game, 500);
  assert.deepEqual([after.screen, after.tick, after.paused], [before.screen, before.tick, true]);
  await game.frame.waitForFunction(() => !window.loudness, null, { polling: 20 });
}

/** Every file that the game has stored, as text by its path. */
export async function storedFiles({ frame }) {
  assert.equal((await waitForStatus(frame, (s) => s.save !== "saving")).save, "saved");
  return frame.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("/idbfs/hailrider"));
    const files = database.transaction("FILE_DATA").objectStore("FILE_DATA");
    const [paths, entries] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
    database.close();
    const texts = entries.map(({ contents }, i) => [paths[i], contents && new TextDecoder().decode(contents)]);
    return Object.fromEntries(texts.filter(([, text]) => text));
  });
}

/** Checks that there are stored replays, and that each verifies. */
export async function replaysVerify(game) {
  const replays = Object.entries(await storedFiles(game)).filter(([path]) => path.includes("/replays/"));
  assert.ok(replays.length > 0);
  for (const [path, text] of replays) {
    const { verdict } = await game.frame.evaluate((text) => window.hailrider.verify(text), text);
    assert.equal(verdict, "verified", path);
  }
}
