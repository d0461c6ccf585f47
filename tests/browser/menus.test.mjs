// Every screen by keys, checked for access and for fit at the sizes that portals ask for.
import assert from "node:assert/strict";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf, freshPath } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { PORTAL_SIZES, misfitsAt } from "./support/fit.mjs";
import { clearToasts, status, useChromium, waitForStatus } from "./support/harness.mjs";
import { clickButton, pressButton } from "./support/more.mjs";
import { finishByThrottle, frames, rideTrace, runUntil } from "./support/riding.mjs";
import { progressFile } from "./support/storage.mjs";
import { TOUR, driveBlind, fixToday, takeTour } from "./support/tour.mjs";

const game = useChromium();
const SMALL = { width: 320, height: 180 };

async function checkScreen(page, name) {
  await clearToasts(page);
  assert.deepEqual(await misfitsAt(page, name, PORTAL_SIZES), []);
  const serious = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(serious, [], name);
}

/** Presses keys in turn, and resolves to the id of what then has the focus. */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate(() => document.activeElement.id);
}

const byKeys = (page) => ({
  async choose(selector) {
    await page.focus(selector);
    await page.keyboard.press("Enter");
  },
  back: () => page.keyboard.press("Escape"),
  pause: () => page.keyboard.press("KeyP"),
});

test("the tour takes in every screen but those that have tests of their own", () => {
  const tables = ["screens.js", "later.js"].map((file) => readFileSync(inRoot("web/entry", file), "utf8")).join();
  const declared = [...tables.matchAll(/([\w-]+)"?: \{ View:/g)].map((match) => match[1]);
  const editors = ["editor", "test-ride", "tracks", "remix", "open-track", "share-track"];
  const others = ["ending", "waiting", "show", "bench", "self-test", "self-test-ride"];
  const parties = declared.filter((name) => /^(party|join$|match$|turn$|rerun$)/.test(name)); // in duo.test.mjs
  assert.deepEqual(
    new Set([...TOUR.map(([, screen]) => screen), ...editors, ...parties, ...others]),
    new Set(declared),
  );
});

test("keys reach every screen, and each fits and is accessible", async (t) => {
  const before = (page) => Promise.all([fixToday(page), driveBlind(page)]);
  const page = await game.open(t, "", { before, viewport: SMALL, reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  await finishByThrottle(page);
  assert.equal(await press(page, "Escape"), "level-01");
  await page.locator("#level-01", { hasText: /0:\d\d\.\d\d/ }).waitFor();
  assert.equal(await page.locator("#level-03").isEnabled(), false);
  assert.equal(await page.locator("#level-proving-ground").isEnabled(), true, "extras are always open");
  const stopsWith = (part) => page.$$eval(`.level:has(${part})`, (all) => all.map(({ id }) => id.slice(-2)));
  assert.deepEqual(await stopsWith(".portrait"), ["02"], "the rider stands at the next level");
  assert.deepEqual(await stopsWith(".badge"), ["08", "16", "24", "32", "40"], "a boss ends each world");
  assert.equal(await page.getByRole("button", { name: /^03.*Crate Escape.*Finish 02 to open/ }).count(), 1);
  assert.equal(await press(page, "ArrowRight"), "level-02");
  assert.equal(await press(page, "Escape"), "next", "the focus returns to where it was");

  const hand = byKeys(page);
  await takeTour(page, hand, (name) => checkScreen(page, name));

  await hand.pause();
  for (const id of ["#home", "#proving-ground", "#tune"]) await pressButton(page, id, hand.choose);
  await page.locator("#tuning").waitFor();
  await checkScreen(page, "the tuning panel");
});

test("the author's keys beat the last boss, and the ending points to what is left to win", async (t) => {
  const page = await game.open(t, "", { before: driveBlind, viewport: SMALL, reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  const levels = Array.from({ length: 39 }, (_, i) => String(i + 1).padStart(2, "0"));
  const finishes = levels.map((level) => ({ level, medal: level === "07" ? 2 : 3, scoreGoal: 1, coinGoal: 0 }));
  await page.setInputFiles("#import-file", fileOf(progressFile({ finishes })));
  await page.locator("#toasts > *").waitFor();
  const hand = byKeys(page);
  await hand.pause();
  for (const id of ["#levels", "#level-40"]) await pressButton(page, id, hand.choose);
  await waitForStatus(page, (s) => s.level === "40" && s.screen === "play");

  const trace = freshPath("trace.csv");
  const author = runTool("gcc", ["run", "40", "--bot", "author", "--trace", trace, "--json"]).json;
  await rideTrace(page, readFileSync(trace, "utf8"));
  assert.equal((await runUntil(page, (s) => s.screen === "results", { seconds: 5 })).tick, author.ticks);
  await page.locator("#ending").dispatchEvent("click");
  await waitForStatus(page, (s) => s.screen === "ending");
  await checkScreen(page, "ending");
  assert.deepEqual(await page.locator(".tally > span").allTextContents(), ["0", "1", "38", "1"]);
  assert.equal(await page.textContent("#left-to-win"), "Golds still to win: 1");
  assert.ok(await page.isVisible("#home"));
  await hand.choose("#ride-next");
  await waitForStatus(page, (s) => s.level === "07" && s.screen === "play");
});

test("the touch controls fit every size, and keep clear of a notch", async (t) => {
  const phone = { hasTouch: true, isMobile: true };
  const page = await game.open(t, "?level=01", { before: driveBlind, ...phone });
  await page.evaluate(axe.source);
  await checkScreen(page, "play");

  const [width, height, notch, bar] = [844, 390, 47, 21];
  await page.setViewportSize({ width, height });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch, right: notch, bottom: bar } });
  for (const control of await page.locator(".touch-button:visible, #pause").all()) {
    const box = await control.boundingBox();
    assert.ok(box.x >= notch && box.x + box.width <= width - notch + 0.5 && box.y + box.height <= height - bar + 0.5);
    assert.ok(box.width >= 44 && box.height >= 44);
  }
});

test("settings and remapped keys take effect, and outlive a reload", async (t) => {
  const page = await game.open(t, "", { before: driveBlind, reducedMotion: "reduce" });
  await press(page, "KeyP");
  await clickButton(page, "#home");
  await press(page, "KeyW");
  assert.equal((await frames(page, 2)).state, "ready", "keys do not ride from behind a menu");
  await clickButton(page, "#settings");
  assert.equal(await page.isChecked("#reducedMotion"), true, "it follows the system at first");
  await page.check("#highContrast");
  await page.check("#muted");
  await page.click("#quality-medium");
  await page.click("#keys");
  const bind = async (id, key) => {
    await page.click(`#key-${id}`);
    await press(page, key);
  };
  await bind("throttle-0", "ShiftLeft");
  await bind("pause-0", "KeyW");
  await bind("brake-0", "Enter");
  assert.match(await page.innerText("#toasts"), /kept for the menus/);
  assert.equal(await page.innerText("#key-throttle-1"), "P", "a key that was in use swaps places");
  await waitForStatus(page, (s) => s.save === "saved");

  await page.reload();
  const { quality, muted } = await waitForStatus(page, (s) => s.screen === "play");
  assert.deepEqual({ quality, muted }, { quality: "medium", muted: true });
  assert.match(await page.innerText(".hint"), /L SHIFT/);
  await press(page, "ArrowUp");
  assert.equal((await frames(page, 2)).state, "ready");
  await page.keyboard.down("ShiftLeft");
  assert.ok((await frames(page, 4, 250)).speed > 3);
  await press(page, "KeyW");
  assert.equal((await status(page)).screen, "pause");
  assert.equal(await press(page, "ArrowDown", "ArrowDown", "ArrowRight"), "more");
  await press(page, "Space");
  await page.click("#settings");
  assert.equal(await page.isChecked("#highContrast"), true);
});

test("the assist slows the game, is marked on the result, and opens the next level without a record", async (t) => {
  const page = await game.open(t, "", { before: driveBlind, viewport: SMALL });
  await press(page, "KeyP");
  await clickButton(page, "#settings");
  await page.click("#speed-0\\.8");
  await press(page, "Escape", "Escape");
  await page.keyboard.down("ArrowUp");
  const { tick } = await frames(page, 2);
  assert.equal((await frames(page, 4, 250)).tick - tick, 48);
  await finishByThrottle(page);
  assert.match(await page.innerText("#result-unranked"), /assisted/i);
  assert.equal(await page.locator("#next").count(), 1);
  assert.equal(await page.locator(".medal").count(), 0);
});

test("each vehicle's start line fits with its keys", async (t) => {
  for (const level of ["dash", "kart-cup", "rain-rally"]) {
    const page = await game.open(t, `?level=${level}`, {
      before: driveBlind,
      viewport: SMALL,
      reducedMotion: "reduce",
    });
    assert.deepEqual(await misfitsAt(page, level, PORTAL_SIZES), []);
  }
});
