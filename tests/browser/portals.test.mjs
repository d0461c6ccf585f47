// The conformance suite: every package, unzipped, in a mock portal's frame.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PORTALS } from "../../tools/package/portals.mjs";
import { AD_TIMEOUT_MS, START_TIMEOUT_MS } from "../../web/services/ads/sdk-guard.js";
import { GAME_ID, useMockPortal } from "./portal/mock-portal.mjs";
import {
  THREE_MINUTES_MS,
  finish,
  isHeld,
  offersReward,
  replaysVerify,
  retry,
  ridesOn,
  wait,
} from "./portal/player.mjs";
import { SDKS } from "./portal/sdk-mocks.mjs";
import { status, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { capture, colourCount } from "./support/pixels.mjs";

const visit = useMockPortal();

/** Makes the mock SDK send these events, each in a task of its own. */
async function sdkSends({ frame }, ...events) {
  for (const event of events) await frame.evaluate((event) => void window.mock[event](), event);
}

const calls = ({ frame }) =>
  frame.evaluate(() => window.mock.calls.filter((call) => !["preload", "happy"].includes(call)));
const adsAsked = async (game) => (await calls(game)).filter((call) => ["break", "rewarded"].includes(call));
const sdkIsReady = ({ frame }) => frame.waitForFunction(() => window.mock, null, { polling: 20 });

/** Finishes a run after any gap between ads has passed, with an ad in stock. */
async function reachDueBreak(game) {
  await wait(game, THREE_MINUTES_MS);
  await finish(game);
  await game.frame.evaluate(() => window.mock && (window.mock.hasAd = true));
}

async function visitWithSdk(t, name) {
  const game = await visit(t, name);
  await sdkIsReady(game);
  return game;
}

for (const name of Object.keys(PORTALS)) {
  test(`${name}: plays in a sandboxed frame without storage, pad or clipboard, and never scrolls its host`, async (t) => {
    const game = await visit(t, name, { locked: true });
    const { page, frame } = game;
    const pushAtTheHost = async () => {
      for (const key of ["ArrowDown", "ArrowRight", "PageDown", "End"]) await page.keyboard.press(key);
      await page.mouse.wheel(300, 300);
    };
    await pushAtTheHost();
    await page.keyboard.press("Space");
    await page.keyboard.press("KeyT");
    await ridesOn(game);

    await page.mouse.click(20, 378);
    assert.equal(await page.evaluate(() => document.activeElement.id), "search");
    await waitForStatus(frame, (s) => s.paused);
    await page.mouse.click(630, 10);
    await pushAtTheHost();
    await page.keyboard.press("KeyP");
    await finish(game);
    await pushAtTheHost();
    await waitForStatus(frame, (s) => s.save === "unavailable");

    await frame.evaluate(() => {
      window.fastClock.drawing = true;
      return window.hailrider.show({ level: "01", tick: 60 });
    });
    assert.ok(colourCount(await capture(page), { x: 0, y: 0, width: 0.9, height: 0.8 }) > 40, "a scene is drawn");
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [0, 0]);
  });
}

for (const name of Object.keys(PORTALS).filter((one) => !SDKS[one])) {
  test(`${name}: shows no ad and offers none`, async (t) => {
    const game = await visit(t, name);
    await reachDueBreak(game);
    await retry(game);
    await ridesOn(game);
    await finish(game);
    assert.equal(await offersReward(game), false);
  });
}

for (const [name, sdk] of Object.entries(SDKS)) {
  test(`${name}: breaks follow the portal's pacing, and an ad holds the game, lies on top and takes clicks`, async (t) => {
    const game = await visitWithSdk(t, name);
    const asked = async () => (await adsAsked(game)).length;
    await game.frame.waitForFunction((count) => window.mock.calls.length >= count, sdk.startup.length);
    assert.deepEqual(await calls(game), sdk.startup);
    if (sdk.needsId) assert.equal(await game.frame.evaluate(() => window.mock.gameId), GAME_ID);

    await ridesOn(game);
    for (const key of ["KeyP", "KeyP", "KeyT"]) await game.page.keyboard.press(key);
    await ridesOn(game);
    const early = name === "poki" ? 2 : 0;
    assert.equal(await asked(), early);
    await reachDueBreak(game);
    await game.frame.waitForFunction(() => window.loudness > 0, null, { polling: 20 });

    await retry(game);
    const { paused, muted } = await status(game.frame);
    assert.deepEqual({ paused, muted }, { paused: true, muted: false }, "it is silent only once the ad starts");
    await sdkSends(game, "start");
    await isHeld(game);
    assert.equal(await game.frame.evaluate(() => window.mock.clicks), 1);
    await sdkSends(game, "finish");
    await ridesOn(game);
    if (sdk.reportsPlay) assert.deepEqual((await calls(game)).slice(-3), ["stop", "break", "play"]);

    await finish(game);
    assert.equal(await offersReward(game), Boolean(sdk.rewards));
    await retry(game);
    assert.equal(await asked(), early + (sdk.isPacedByTheGame ? 1 : 2));
    if (sdk.isPacedByTheGame) {
      await reachDueBreak(game);
      await retry(game);
    }
    await sdkSends(game, "fail");
    await finish(game);
    await retry(game);
    assert.equal(await asked(), early + 3, "a break with no ad does not put off the next");
    await sdkSends(game, "fail");
    await ridesOn(game);

    if (sdk.rewards) await checkRewards(game);
  });

  test(`${name}: an SDK that throws, stays silent or muddles its events cannot hang the game`, async (t) => {
    const game = await visitWithSdk(t, name);
    await game.frame.evaluate(() => (window.mock.isUnruly = true));
    const survives = async (misbehave) => {
      await reachDueBreak(game);
      const asked = (await adsAsked(game)).length;
      await retry(game);
      assert.equal((await adsAsked(game)).length, asked + 1);
      await misbehave();
      await sdkSends(game, "hideAd");
      await ridesOn(game);
    };
    await survives(() => sdkSends(game, "start", "start", "finish", "finish"));
    await survives(() => sdkSends(game, "start").then(() => wait(game, AD_TIMEOUT_MS)));
    await survives(async () => {
      await sdkSends(game, "finish", "start");
      if (!sdk.unasked) return;
      // Here a pause after the end cannot be told from a new ad, so the player is given a way out.
      await sdkSends(game, "hideAd");
      await wait(game, 10_000);
      await game.frame.getByRole("button", { name: "Back to the game" }).click();
    });

    // Silence, and then the ad after all, in the middle of the next run.
    await survives(() => wait(game, START_TIMEOUT_MS));
    await sdkSends(game, "start");
    await isHeld(game);
    await sdkSends(game, "finish");
    if (sdk.unasked) {
      await sdkSends(game, "finish", "start");
      await isHeld(game);
      await sdkSends(game, "finish");
    }

    await game.frame.evaluate(() => (window.mock.throwing = true));
    await survives(() => {});
    await replaysVerify(game);
  });

  for (const [trouble, sdkRoute] of [
    ["is blocked", (route) => route.abort("blockedbyclient")],
    ["throws as it loads", (route) => route.fulfill({ contentType: "text/javascript", body: "throw Error('mock')" })],
  ]) {
    test(`${name}: plays when the SDK ${trouble}`, async (t) => {
      const game = await visit(t, name, { sdkRoute, allowErrors: [/ERR_BLOCKED_BY_CLIENT/, /Error: mock/] });
      await finish(game);
      await retry(game);
      await finish(game);
      assert.equal(await offersReward(game), false);
    });
  }

  test(`${name}: plays while the SDK is slow, and uses it once it comes`, async (t) => {
    let deliver;
    const delivered = new Promise((resolve) => (deliver = resolve));
    const game = await visit(t, name, { sdkRoute: (route, serve) => delivered.then(() => serve(route)) });
    await finish(game);
    await retry(game);
    await ridesOn(game);
    deliver();
    await sdkIsReady(game);
    await finish(game);
    await retry(game);
    assert.deepEqual(await calls(game), [...sdk.startup, ...(sdk.reportsPlay ? ["play", "stop"] : []), "break"]);
  });
}

/** The coins in the wallet, as the level list shows them. */
async function wallet({ page, frame }) {
  await pressButton(frame, "#levels");
  const coins = Number((await frame.locator(".wallet").innerText()).replace(/\D/g, ""));
  await page.keyboard.press("Escape");
  return coins;
}

/** A rewarded ad that fails pays nothing and can be tried again. One that starts late and reports its end twice pays once. */
async function checkRewards(game) {
  let earlier = 0;
  for (let runs = 1; ; runs++) {
    await finish(game);
    if (await offersReward(game)) break;
    assert.ok(runs < 3, "a reward is offered after one run in three");
    earlier = await wallet(game);
    await retry(game);
    await sdkSends(game, "fail");
  }
  const before = await wallet(game);
  const watch = async (...events) => {
    await pressButton(game.frame, "#double-coins");
    assert.equal((await adsAsked(game)).at(-1), "rewarded");
    await wait(game, START_TIMEOUT_MS);
    await sdkSends(game, ...events);
    await wait(game, 1000);
    await waitForStatus(game.frame, (s) => !s.paused);
    return game.frame.locator(".toast").innerText();
  };
  assert.match(await watch("start", "fail"), /try again/);
  assert.equal(await wallet(game), before);
  const earned = Number((await watch("start", "finish", "finish")).match(/\d+/));
  assert.ok(earned > 0 && (earlier === 0 || earned === before - earlier));
  assert.equal(await wallet(game), before + earned);
  assert.equal(await offersReward(game), false);
}
