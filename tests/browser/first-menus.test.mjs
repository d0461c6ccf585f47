// How few buttons a newcomer meets, that nothing is out of reach, and how the rest is introduced.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf } from "../support/scripts.mjs";
import { clearToasts, status, useChromium, waitForStatus } from "./support/harness.mjs";
import { buttonsShown } from "./support/more.mjs";
import { press } from "./support/replays.mjs";
import { finishByThrottle, frames, runUntil, settle } from "./support/riding.mjs";
import { finishesFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();

async function reload(page) {
  await waitForStatus(page, (s) => s.save === "saved");
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "title");
}

async function assertUnderMore(page, ids) {
  assert.equal(await page.getByRole("button", { name: "More", exact: true }).count(), 1);
  await press(page, "#more");
  const shown = await buttonsShown(page);
  const missing = ids.split(" ").filter((id) => !shown.includes(id));
  assert.deepEqual(missing, []);
  await press(page, "#back");
}

/** Runs in the page. The results' panels that lie over the rider. */
function panelsOverRider() {
  const { rider } = window.hailrider.layout();
  return [...document.querySelectorAll(".results > * > *")]
    .filter((panel) => {
      const { left, right, top, bottom } = panel.getBoundingClientRect();
      return left < rider.right && right > rider.left && top < rider.bottom && bottom > rider.top;
    })
    .map((panel) => panel.id || panel.className);
}

test("a newcomer's menus", async (t) => {
  const page = await game.open(t, "", { before: driveBlind });

  await t.test("Next works from the first moment, though not by a key that is still held from the ride", async () => {
    await page.keyboard.down("ArrowUp");
    await runUntil(page, (s) => s.tick > 60);
    await page.keyboard.down("Enter");
    await runUntil(page, (s) => s.screen === "results");
    // The ceremony is held at its start, however busy the machine is.
    await page.evaluate(() => document.getAnimations().forEach((one) => (one.pause(), (one.currentTime = 0))));
    await page.keyboard.down("Enter");
    for (const key of ["Enter", "ArrowUp"]) await page.keyboard.up(key);
    assert.equal((await status(page)).screen, "results");
    const underNext = await page.$eval("#next", (next) => {
      const { x, y, width, height } = next.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest("button")?.id;
    });
    assert.equal(underNext, "next");
    assert.equal(await page.evaluate(() => document.activeElement.id), "next");
  });

  await t.test("the coins fly to the wallet, towards a prize, and no panel hides the rider", async () => {
    assert.equal(await page.innerText(".wallet"), "0");
    await page.evaluate(() => document.getAnimations().forEach((one) => one.play()));
    const found = parseInt(await page.textContent("#result-coins"));
    await page.locator("#next-prize", { hasText: `${50 - found} more for a new bike` }).waitFor();
    assert.equal(await page.innerText(".wallet"), String(found));
    await frames(page, 8, 250);
    for (const viewport of [
      { width: 375, height: 553 },
      { width: 640, height: 360 },
    ]) {
      await page.setViewportSize(viewport);
      await page.evaluate(
        () => new Promise((done) => new ResizeObserver(() => setTimeout(done)).observe(document.body)),
      );
      await frames(page);
      await settle(page);
      assert.deepEqual(await page.evaluate(panelsOverRider), [], `at ${viewport.width}`);
    }
  });

  await t.test("the results and the pause menu have four buttons, and More has the rest", async () => {
    assert.deepEqual(await buttonsShown(page), ["next", "retry", "wear-new", "more"]);
    await assertUnderMore(page, "home levels garage outrun daily calendar missions settings watch-replay race-run");
    await assertUnderMore(page, "challenge clip compare sectors practice ghosts replays editor");
    await page.keyboard.press("KeyT");
    await press(page, "#pause");
    assert.deepEqual(await buttonsShown(page), ["resume", "restart", "home", "more"]);
    await assertUnderMore(page, "levels settings practice ghosts replays remix");
  });

  await t.test("the title has six at most", async () => {
    await press(page, "#home");
    const shown = await buttonsShown(page);
    assert.ok(shown.length <= 6, shown.join());
    await assertUnderMore(page, "levels garage outrun daily calendar missions enter-code settings");
    await assertUnderMore(page, "practice ghosts replays watch-best editor proving-ground");
  });

  await t.test("what is pinned stays on all three menus, until it is unpinned", async () => {
    const pins = async () => (await buttonsShown(page)).filter((id) => ["ghosts", "practice"].includes(id));
    await press(page, "#more", "#pinning", "#ghosts", "#practice", "#back");
    await reload(page);
    assert.deepEqual(await pins(), ["practice", "ghosts"]);
    await press(page, "#levels", "#level-01", "#pause");
    assert.deepEqual(await pins(), ["practice", "ghosts"]);
    await press(page, "#resume");
    await finishByThrottle(page);
    assert.deepEqual(await pins(), ["practice", "ghosts"]);
    await press(page, "#more", "#pinning", "#ghosts", "#back");
    assert.deepEqual(await pins(), ["practice"]);
    await page.keyboard.press("Escape");
    await press(page, "#level-01");
    await finishByThrottle(page);
    await page.keyboard.press("Space");
    await waitForStatus(page, (s) => s.screen === "play" && s.level === "02");
  });
});

test("each part of the game is introduced once, one at a time, and reduced motion stills the ceremony", async (t) => {
  const page = await game.open(t, "", { before: driveBlind, reducedMotion: "reduce" });
  const levels = Array.from({ length: 12 }, (_, i) => String(i + 1).padStart(2, "0"));
  await page.setInputFiles("#import-file", fileOf(finishesFile(levels)));
  await page.locator(".toast").waitFor({ state: "attached" });
  await clearToasts(page);
  const news = [];
  for (let run = 0; run < 10; run++) {
    if (run === 4) await reload(page).then(() => press(page, "#levels", "#level-01"));
    await finishByThrottle(page);
    assert.equal((await buttonsShown(page)).length, 4);
    assert.equal(await page.locator(".flying-coin").count(), 0);
    news.push(await page.evaluate(() => document.querySelector(".news")?.id));
    await press(page, "#retry");
  }
  const expected = ["wear-new", "garage", "outrun", "ghosts", "practice", "missions", "daily", "editor"];
  assert.deepEqual(news, [...expected, undefined, undefined]);
});
