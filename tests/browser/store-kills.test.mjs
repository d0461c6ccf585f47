// A game that is saving is cut off 100 times, each time at a seeded step of its work with IndexedDB.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TIMEOUT_MS } from "./support/harness.mjs";
import { bootInFrame, coinsFile, priceOf, replayTitled, useStorePages } from "./support/storage.mjs";

const browser = useStorePages();

const INTERRUPTIONS = 100;
const CRASH_EVERY = 10; // the others destroy the game's frame, which costs far less than a new process
const MAX_STEPS = 24; // about three syncs
const SAVES_A_LIFE = 8; // more than MAX_STEPS leave time for
const COINS = 100;
const BUY_EVERY = 3; // saves, so that the shop does not sell out early

function seededBelow(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** Runs in the page: saves one thing after another, and at the chosen step reports the last to be called saved. */
function saveUntilCutOff({ saves, steps, crash }) {
  const frame = document.querySelector("iframe");
  const { game, IDBObjectStore, IDBDatabase } = frame.contentWindow;
  let acknowledged = saves[0].number - 1;
  const step = () => {
    if (steps-- !== 0) return;
    console.info(`acknowledged ${acknowledged}`);
    while (crash); // until the process is killed
    frame.remove();
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    request.addEventListener("success", step);
    return request;
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    const opened = transaction.apply(this, values);
    opened.addEventListener("complete", step);
    return opened;
  };
  setTimeout(async () => {
    for (const { number, files, ware } of saves) {
      files.forEach((text) => game.importFile("file", text));
      if (ware) game.buy(ware);
      game.setSetting("last", number);
      await game.settles("saved");
      acknowledged = number;
    }
  });
}

/** Each save is a replay, some coins, a setting and often a purchase, so a save that landed in part would show. Returns how many there are. */
function assertWhole(found, acknowledged, wares) {
  const { last = 0 } = found.settings;
  assert.ok([acknowledged, acknowledged + 1].includes(last), `${acknowledged} saved, ${last} found`);
  assert.equal(found.coins, last * COINS - priceOf(wares.slice(0, Math.floor(last / BUY_EVERY))));
  const kept = Array.from({ length: last }, (_, age) => `run ${last - age}`);
  assert.deepEqual(found.titles, kept);
  assert.deepEqual([found.unreadable, found.notices], [0, []]);
  return last;
}

test("100 interruptions lose no save that was acknowledged", { timeout: 5 * TIMEOUT_MS }, async (t) => {
  const below = seededBelow(2024);
  const wares = await (await browser.openTab(t)).evaluate(() => window.game.wares());
  const context = await browser.browser.newContext();
  t.after(() => context.close());
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto(new URL("/store/blank.html", browser.url).href);
    return tab;
  };
  let page = await newTab();
  let last = 0;
  const unacknowledged = { landed: 0, lost: 0 };
  assertWhole(await page.evaluate(bootInFrame), 0, wares);

  for (let life = 1; life <= INTERRUPTIONS; life++) {
    const crash = life % CRASH_EVERY === 0;
    const saves = Array.from({ length: SAVES_A_LIFE }, (_, i) => last + 1 + i).map((number) => ({
      number,
      files: [replayTitled(`run ${number}`), coinsFile(number, COINS)],
      ware: number % BUY_EVERY === 0 && wares[number / BUY_EVERY - 1],
    }));
    const devtools = crash && (await context.newCDPSession(page));
    const report = page.waitForEvent("console", {
      predicate: (message) => message.text().startsWith("acknowledged"),
      timeout: TIMEOUT_MS,
    });
    await page.evaluate(saveUntilCutOff, { saves, steps: below(MAX_STEPS), crash });
    const acknowledged = Number((await report).text().split(" ")[1]);
    if (crash) {
      const crashed = page.waitForEvent("crash", { timeout: TIMEOUT_MS });
      devtools.send("Page.crash").catch(() => {});
      await crashed;
      await page.close();
      page = await newTab();
    }
    last = assertWhole(await page.evaluate(bootInFrame), acknowledged, wares);
    unacknowledged[last > acknowledged ? "landed" : "lost"]++;
  }
  t.diagnostic(`${last} saves; the one in flight landed ${unacknowledged.landed} times`);
  assert.ok(unacknowledged.landed > 0 && unacknowledged.lost > 0, "the cuts fell on both sides of a commit");
  assert.ok(last > 50, "replays rolled over too");
});
