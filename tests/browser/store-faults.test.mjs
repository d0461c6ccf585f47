// The store against real IndexedDB, with other tabs and with storage that fails.
/* global game */
import assert from "node:assert/strict";
import { test } from "node:test";
import { TIMEOUT_MS } from "./support/harness.mjs";
import {
  bootInFrame,
  coinsFile,
  priceOf,
  overwriteFiles,
  replayTitled,
  storedFiles,
  useStorePages,
} from "./support/storage.mjs";

const { openTab } = useStorePages();
const options = { timeout: TIMEOUT_MS };
const HURRY = 10;

const settles = (page, state) => page.evaluate((wanted) => game.settles(wanted), state);
const setFault = (page, fault) => page.evaluate((name) => void (window.fault = name), fault);
const failsWith = (page, problem) =>
  page.evaluate((name) => game.until(() => game.saveProblem.value === name), problem);

let earnings = 0;

/** Adds a replay and some coins, and resolves to the state straight afterwards. */
function play(page, title, coins) {
  const files = [replayTitled(title), coinsFile(++earnings, coins)];
  return page.evaluate((texts) => {
    texts.forEach((text) => game.importFile("file", text));
    return game.saveState.value;
  }, files);
}

const holdings = (page) =>
  page.evaluate(() => {
    const readable = game.listReplays({ most: 1000 }).rows.filter(({ id }) => game.call("store_replay_text", { id }));
    return { coins: game.coins(), replays: readable.map(({ title }) => title).sort() };
  });

/** What a game finds that starts now. */
async function reopened(page) {
  const { coins, titles, unreadable } = await page.evaluate(bootInFrame);
  assert.equal(unreadable, 0);
  return { coins, replays: titles.sort() };
}

async function tabWithOldSave(t, tabOptions) {
  const page = await openTab(t, tabOptions);
  await play(page, "old", 5);
  await settles(page, "saved");
  return page;
}

const BOTH = { coins: 12, replays: ["new", "old"] };

test("a change is saving until its sync ends, and syncs never overlap", options, async (t) => {
  const page = await tabWithOldSave(t);
  await setFault(page, "stalled");
  assert.equal(await play(page, "new", 7), "saving");
  await page.waitForFunction(() => window.writes.open === 1);
  assert.notEqual(await page.evaluate(() => game.saveState.value), "saved");
  await page.evaluate(() => game.setSetting("music", 0.25));
  await setFault(page, "");
  await settles(page, "saved");

  assert.equal(await page.evaluate(() => window.writes.mostOpen), 1);
  const files = await storedFiles(page);
  assert.equal(JSON.parse(files["score.json"]).settings[0].value, "0.25");
  assert.deepEqual([files.levels, files.replays], [null, null]);
  assert.deepEqual(await reopened(page), BOTH);
});

// With no clock and no word from the other tab, nothing but the store's own care keeps the two apart.
function isolate() {
  Date.now = () => 1_700_000_000_000;
  delete window.BroadcastChannel;
}

const LOCKING = [
  { how: "under a Web Lock", init: `(${isolate})()`, locksHeld: 1 },
  { how: "without Web Locks", init: `(${isolate})(); delete Navigator.prototype.locks`, locksHeld: undefined },
];

for (const { how, init } of LOCKING) {
  test(`two tabs that finish runs and spend coins at once both keep everything, ${how}`, options, async (t) => {
    const [RUNS, GIFT] = [12, 5000];
    const first = await openTab(t, { init });
    await first.evaluate((text) => game.importFile("gift", text), coinsFile(1, GIFT));
    await settles(first, "saved");
    const tabs = [first, await openTab(t, { init, beside: first })];
    for (const tab of tabs) await tab.evaluate(() => game.ride());

    // An upgrade needs the level before it, so each tab shops for a vehicle of its own.
    const wares = await first.evaluate(() => game.wares());
    const baskets = ["bike", "kart"].map((own) => wares.filter(({ kind }) => kind === own).slice(0, RUNS));
    const titles = (side) => Array.from({ length: RUNS }, (_, run) => `tab ${side} run ${run}`);
    const earned = await Promise.all(
      tabs.map((tab, side) =>
        tab.evaluate(
          async ({ replays, basket }) => {
            let coins = 0;
            for (const replay of replays) {
              coins += game.call("record_run").earned;
              game.importFile("file", replay);
              game.buy(basket.shift());
              await game.settles("saved");
            }
            return coins;
          },
          { replays: titles(side).map((title) => replayTitled(title)), basket: baskets[side] },
        ),
      ),
    );
    assert.ok(earned[0] > 0, "the throttle alone picks up coins on level 01");
    const { coins, replays } = await reopened(first);
    assert.equal(coins, GIFT + earned[0] + earned[1] - priceOf(baskets.flat()));
    const imported = replays.filter((title) => title.startsWith("tab"));
    assert.deepEqual(imported, [...titles(0), ...titles(1)].sort());
    assert.ok(replays.length > imported.length);
  });
}

test("two tabs cannot spend the same coins, and the second is told", options, async (t) => {
  const first = await openTab(t, { init: isolate });
  const paints = (await first.evaluate(() => game.wares())).filter(({ item }) => item.startsWith("paint/"));
  await play(first, "old", paints[0].price + 1);
  await settles(first, "saved");
  const second = await openTab(t, { beside: first, init: isolate });
  await settles(second, "saved");
  for (const [index, tab] of [first, second].entries()) {
    assert.ok(await tab.evaluate((paint) => game.buy(paint), paints[index]));
    await settles(tab, "saved");
  }
  assert.deepEqual(await second.evaluate(() => game.saveNotices.value), ["declined"]);
  assert.equal((await reopened(first)).coins, 1);
});

test("a tab sees what another has saved, without a reload", options, async (t) => {
  const first = await tabWithOldSave(t);
  const second = await openTab(t, { beside: first });
  await play(second, "new", 7);
  await first.evaluate(() => game.until(() => game.coins() === 12));
  assert.deepEqual(await holdings(first), BOTH);
});

test("writes that the browser's real quota refused land once there is room", options, async (t) => {
  const page = await openTab(t, { hurry: HURRY, fault: "denied" });
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  // Chromium remembers for a while how much room it found, so the limit is set before its first write.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await setFault(page, "");
  await play(page, "old", 5);
  await failsWith(page, "full");
  await play(page, "new", 7);
  assert.deepEqual(await holdings(page), BOTH);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await settles(page, "saved");
  assert.deepEqual(await reopened(page), BOTH);
});

for (const [fault, diagnosis, title] of [
  ["full", "full", "a write that runs out of room half way"],
  ["stalled", "silent", "a sync that never answers"],
]) {
  test(`${title} leaves the save as it was, and lands later`, options, async (t) => {
    const page = await tabWithOldSave(t, { hurry: HURRY });
    const before = await storedFiles(page);
    const begun = await page.evaluate(() => window.writes.begun);
    await setFault(page, fault);
    await play(page, "new", 7);
    await page.waitForFunction((count) => window.writes.begun > count, begun);
    await failsWith(page, diagnosis);
    assert.equal(await page.evaluate(() => game.saveState.value), "unavailable");
    assert.deepEqual(await storedFiles(page), before);
    assert.deepEqual(await holdings(page), BOTH);

    await setFault(page, "");
    await settles(page, "saved");
    assert.deepEqual(await reopened(page), BOTH);
  });
}

test("a run whose sync succeeded unheard is paid once", options, async (t) => {
  const page = await openTab(t, { hurry: HURRY });
  await page.evaluate(() => game.ride());
  await settles(page, "saved");
  await setFault(page, "unheard");
  const { earned } = await page.evaluate(() => game.call("record_run"));
  await settles(page, "unavailable");
  await setFault(page, "");
  await settles(page, "saved");
  assert.ok(earned > 0);
  assert.equal((await reopened(page)).coins, earned);
});

for (const [fault, diagnosis, title] of [
  ["denied", "denied", "denied storage"],
  ["unreadable", "failed", "a failed first load"],
  ["mute-open", "silent", "a database that never opens"],
]) {
  test(`after ${title}, nothing is overwritten and both saves merge`, options, async (t) => {
    const first = await tabWithOldSave(t);
    const before = await storedFiles(first);
    const page = await openTab(t, { beside: first, fault, hurry: HURRY });
    await failsWith(page, diagnosis);
    assert.equal(await play(page, "new", 7), "unavailable");
    assert.deepEqual(await holdings(page), { coins: 7, replays: ["new"] });
    const download = await page.evaluate(() => game.call("store_export").text);
    assert.deepEqual(await storedFiles(page), before);

    await setFault(page, "");
    await settles(page, "saved");
    assert.equal(await page.evaluate((text) => game.importFile("file", text).changed, download), false);
    assert.deepEqual(await reopened(page), BOTH);
  });
}

test("a connection that the browser closed is opened again", options, async (t) => {
  const page = await tabWithOldSave(t, { hurry: HURRY });
  await page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await play(page, "new", 7);
  await settles(page, "saved");
  assert.deepEqual(await reopened(page), BOTH);
});

for (const { how, init, locksHeld } of LOCKING) {
  test(`a tab frozen in mid-sync holds nobody up, and undoes nothing when it wakes, ${how}`, options, async (t) => {
    const frozen = await tabWithOldSave(t, { init });
    const other = await openTab(t, { beside: frozen, init, hurry: HURRY });
    await settles(other, "saved");
    // The debugger stops the tab after its load and just before its write: the worst moment.
    const devtools = await frozen.context().newCDPSession(frozen);
    await devtools.send("Debugger.enable");
    const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
    await frozen.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (stores, mode) {
        // eslint-disable-next-line no-debugger
        if (mode === "readwrite") debugger;
        return transaction.call(this, stores, mode);
      };
    });
    const playing = play(frozen, "frozen", 100);
    await paused;
    assert.equal((await other.evaluate(() => navigator.locks?.query()))?.held.length, locksHeld);

    await play(other, "new", 7);
    await settles(other, "saved");
    await devtools.send("Debugger.disable");
    await playing;
    await settles(frozen, "saved");
    assert.deepEqual(await reopened(other), { coins: 112, replays: ["frozen", "new", "old"] });
  });
}

test("a damaged score.json is set aside, and the last good copy is used", options, async (t) => {
  const first = await tabWithOldSave(t, { init: isolate });
  const damaged = (await storedFiles(first))["score.json"].slice(0, 100);
  await overwriteFiles(first, { "score.json": damaged });
  const page = await openTab(t, { beside: first });
  await play(page, "new", 7);
  await settles(page, "saved");
  assert.deepEqual(await page.evaluate(() => game.saveNotices.value), ["recovered"]);
  const aside = Object.entries(await storedFiles(page)).filter(([path]) => path.startsWith("score.damaged-"));
  assert.deepEqual(
    aside.map(([, text]) => text),
    [damaged],
  );
  assert.deepEqual(await reopened(page), BOTH);
});

test("a save from a newer version is left untouched", options, async (t) => {
  const first = await tabWithOldSave(t, { init: isolate });
  const before = await overwriteFiles(first, { "score.json": '{"format": 99, "gems": 9}', "garage.json": "{}" });
  const page = await openTab(t, { beside: first });
  await play(page, "new", 7);
  await page.evaluate(() => game.sync());
  await failsWith(page, "newer");
  assert.deepEqual(await holdings(page), { coins: 7, replays: ["new"] });
  assert.equal(await page.evaluate(() => window.writes.begun), 0);
  assert.deepEqual(await storedFiles(page), before);
});
