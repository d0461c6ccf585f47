// Every screen and every vehicle's HUD, by touch, in each language, at the sizes that phones and portals leave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf } from "../support/scripts.mjs";
import { PHONE_SIZES, PORTAL_SIZES, latinWords, misfitsAt } from "./support/fit.mjs";
import { clearToasts, useChromium } from "./support/harness.mjs";
import { press } from "./support/replays.mjs";
import { TICK_MS, finishByThrottle, frames, runUntil } from "./support/riding.mjs";
import { driveBlind, fixToday, takeTour } from "./support/tour.mjs";

const game = useChromium();
const RELAY = { item: "relay", at: 14 };

/** The longest hint that each vehicle is given, and then a relay gate. */
const lesson = (vehicle, about, next) =>
  fileOf({
    format: 1,
    sim: 2,
    name: "测试",
    vehicle,
    track: [
      {
        piece: "straight",
        length: 24,
        items: [
          { item: "hint", at: 6, about },
          { item: "coin", at: 9 },
        ],
      },
      { piece: "straight", length: 200, items: [{ ...RELAY, vehicle: next }] },
    ],
  });
const LESSONS = [
  ["bike", "pose", "runner"],
  ["car", "handbrake", "kart"],
  ["kart", "drift", "bike"],
  ["runner", "bound", "car"],
];

/** A message then stays until the next, however long the test takes. */
function holdToasts() {
  const { setTimeout } = window;
  window.setTimeout = (act, ms) => ([3500, 9000].includes(ms) ? 0 : setTimeout(act, ms));
}

// English is at every portal size in menus.test.mjs.
for (const [locale, tag, retry, portalSizes] of [
  ["en-GB", "en", "Retry", ["640x360", "836x470"]],
  ["es-MX", "es", "Repetir", PORTAL_SIZES],
  ["zh-CN", "zh-Hans", "再试一次", PORTAL_SIZES],
]) {
  test(`in ${locale}, nothing covers what matters, and every control suits a thumb`, async (t) => {
    const viewport = { width: 320, height: 180 };
    const page = await game.open(t, "", {
      before: (page) => Promise.all([driveBlind(page), fixToday(page), page.addInitScript(holdToasts)]),
      viewport,
      locale,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    assert.equal(await page.getAttribute("html", "lang"), tag);
    const problems = [];
    const look = async (name) => {
      // Spanish, which is the longest, keeps every message over every screen that follows it.
      if (tag !== "es" && !name.includes("under a message")) await clearToasts(page);
      await page.locator("main").dispatchEvent("pointerdown", { pointerType: "touch" });
      problems.push(...(await misfitsAt(page, name, [...PHONE_SIZES, ...portalSizes])));
      if (tag === "zh-Hans")
        problems.push(...(await page.evaluate(latinWords)).map((text) => `${name}: "${text}" is English`));
    };
    const choose = (selector) => page.locator(selector).first().dispatchEvent("click");

    await page.keyboard.down("ArrowUp");
    await page.keyboard.down("Space");
    await runUntil(page, (s) => s.guide?.letsGo);
    await page.keyboard.up("Space");
    await look("a ride behind the ghost that shows the move");
    await press(page, "#pause", "#settings", "#allButtons", "#back", "#restart");
    await page.keyboard.down("ArrowUp");
    await runUntil(page, (s) => s.speed > 20);
    await runUntil(page, (s) => !s.grounded, { ms: 4 * TICK_MS });
    await page.keyboard.down("Space");
    await runUntil(page, (s) => s.flip > 280, { ms: 3 * TICK_MS });
    await page.keyboard.up("Space");
    while (!(await page.evaluate(() => window.hailrider.layout().hud.some(({ text }) => /^x\d$/i.test(text)))))
      assert.equal((await frames(page, 1, 250)).screen, "play", "a flip earns a combo");
    await look("a ride with a combo");
    await finishByThrottle(page);
    assert.equal(await page.textContent("#retry span"), retry);
    await takeTour(page, { choose, back: () => page.keyboard.press("Escape"), pause: () => choose("#pause") }, look);

    await press(page, "#pause", "#home", "#proving-ground");
    await look("the proving ground");
    await press(page, "#tune");
    for (const file of ["vehicles/bike.json", "vehicles/kart.json", "vehicles/runner.json", "terrains/mud.json"]) {
      await page.locator("#tune-file").selectOption(file, { force: true });
      if (tag === "zh-Hans" || file.includes("bike")) await look(`tuning ${file}`);
    }
    await press(page, "#tune-close");

    for (const [vehicle, about, next] of LESSONS) {
      await page.setInputFiles("#import-file", lesson(vehicle, about, next));
      await page.locator(".toast").waitFor({ state: "attached" });
      await frames(page);
      await look(`the start on a ${vehicle}, under a message`);
      await clearToasts(page);
      for (const hint of [about, "controls"]) {
        const key = vehicle === "runner" ? "ArrowRight" : "ArrowUp";
        await page.keyboard.down(key);
        await runUntil(page, (s) => s.hint === hint, { ms: 100 });
        await page.keyboard.up(key);
        await frames(page, 4, 250);
        await look(`the hint ${hint} after a ${vehicle}`);
      }
    }

    await press(page, "#pause", "#tracks");
    await look("tracks");
    await press(page, "#new-track", "#add-jump");
    await look("the editor");
    await press(page, "#shelf-landmarks", "#add-crane", "#shelf-machines", "#add-hammer");
    await look("the editor with a machine");
    await press(page, "#editor-track");
    await look("the editor's track panel");
    await press(page, "#editor-test");
    await look("a test ride");
    await page.keyboard.down("ArrowUp");
    await runUntil(page, (s) => s.screen === "editor");
    await page.keyboard.up("ArrowUp");
    await look("the editor, under a message");
    await clearToasts(page);
    await press(page, "#editor-share");
    await look("sharing a track");
    assert.ok(problems.length === 0, problems.join("\n"));
  });
}
