// A walk through every screen but the editor's, for keys, a pad or a finger to take.
import { clearToasts, waitForStatus } from "./harness.mjs";
import { pressButton } from "./more.mjs";
import { driveFrames, frames } from "./riding.mjs";
import { drawNothing, finishesFile } from "./storage.mjs";

/** As driveFrames, for a test that never looks at the canvas: nothing at all is drawn on it. */
export async function driveBlind(page) {
  await page.addInitScript(drawNothing);
  await driveFrames(page);
}

/** The tour ends on the daily course, which on this day is a kart's. */
export const fixToday = (page) =>
  page.addInitScript(() => {
    const { now } = Date;
    const shift = Date.parse("2026-12-31T12:00Z") - now();
    Date.now = () => now() + shift;
  });

const BACK = (page, hand) => hand.back();
const PAUSE = (page, hand) => hand.pause();

async function keepCode(page) {
  await page.evaluate(() => (window.keptCode = document.getElementById("challenge-text").value));
}

/** The game works in slices, between which it waits for a message. While none comes, a check is a long one. */
async function stallOnCode(page, hand) {
  await page.evaluate(() => {
    document.getElementById("code-text").value = window.keptCode;
    const post = MessagePort.prototype.postMessage;
    const held = [];
    MessagePort.prototype.postMessage = function (...values) {
      held.push(() => post.apply(this, values));
    };
    // No slice may be long enough to finish the job.
    const now = performance.now;
    let skipped = 0;
    performance.now = () => now.call(performance) + (skipped += 100);
    window.endStall = () => {
      delete performance.now;
      MessagePort.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  await hand.choose("#code-race");
}

async function cancelCheck(page, hand) {
  await hand.back();
  await page.evaluate(() => window.endStall());
}

async function openOutrun(page, hand) {
  const buffer = Buffer.from(finishesFile(["03"]));
  await page.setInputFiles("#import-file", { name: "three.json", mimeType: "", buffer });
  await page.locator(".toast").waitFor({ state: "attached" });
  await clearToasts(page);
  await waitForStatus(page, (s) => s.save === "saved");
  await pressButton(page, "#outrun", hand.choose);
}

/** Each step is a control to choose or a function, then the screen that it leads to, and whether to look at it. */
export const TOUR = [
  [() => {}, "results", true],
  ["#more", "more", true],
  ["#sectors", "sectors", true],
  [BACK, "results"],
  ["#watch-replay", "replay", true],
  ["#replay-clip", "clip", true],
  [BACK, "replay"],
  ["#replay-share", "challenge", true],
  [keepCode, "challenge"],
  [BACK, "replay"],
  [BACK, "results"],
  ["#levels", "levels", true],
  ["#skip", "skip", true],
  [BACK, "levels"],
  ["#level-01", "play", true],
  [PAUSE, "pause", true],
  ["#ghosts", "ghosts", true],
  ["#ghost-add-silver", "ghosts"],
  [(page) => page.locator("#ghost-watch-1").waitFor(), "ghosts", true],
  ["#ghost-watch-0", "replay"],
  ["#replay-compare", "replay", true],
  [BACK, "ghosts"],
  ["#ghost-code", "enter-code", true],
  [stallOnCode, "checking", true],
  [cancelCheck, "enter-code"],
  [BACK, "ghosts"],
  [BACK, "pause"],
  ["#settings", "settings", true],
  ["#keys", "keys", true],
  [BACK, "settings"],
  [BACK, "pause"],
  ["#practice", "play", true],
  [PAUSE, "pause"],
  ["#home", "title", true],
  ["#more", "more"],
  ["#pinning", "more"],
  ["#ghosts", "more", true],
  ["#pinning", "more"],
  ["#replays", "library", true],
  ['[id^="delete-"]', "library", true],
  ["#bin", "bin", true],
  ['[id^="restore-"]', "library"],
  [BACK, "title"],
  ["#garage", "garage", true],
  ["#garage-car", "garage"],
  ["#garage-suspension", "garage", true],
  ["#garage-riders", "garage"],
  ["#garage-rider-carrot", "garage", true],
  [BACK, "title"],
  ["#calendar", "calendar", true],
  [BACK, "title"],
  ["#missions", "missions", true],
  [BACK, "title"],
  [openOutrun, "outrun", true],
  [BACK, "title"],
  ["#daily", "play", true],
];

/**
 * Starts on the results of level 01, and ends on the daily course's start line.
 * `hand` has `choose(selector)`, `back()` and `pause()`. `look(screen)` is called wherever there is something new.
 */
export async function takeTour(page, hand, look) {
  for (const [step, screen, isNew] of TOUR) {
    await (typeof step === "string" ? pressButton(page, step, hand.choose) : step(page, hand));
    await waitForStatus(page, (s, screen) => s.screen === screen, screen);
    if (screen === "play") await frames(page);
    // The level map fills its cards in by and by.
    await page.waitForFunction(() => !document.querySelector(".level .place:not(.known)"), null, { polling: 20 });
    if (isNew) await look?.(screen);
  }
}
