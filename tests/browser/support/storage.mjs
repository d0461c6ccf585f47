// For tests of the store: a light page, faults to switch on in its IndexedDB, and a look at what is really stored.
import { readFileSync } from "node:fs";
import { inRoot } from "../../../tools/paths.mjs";
import { bundleSite } from "../../../tools/web/bundle.mjs";
import { mimeType } from "../../../tools/web/static-server.mjs";
import { useChromium } from "./harness.mjs";

const MOUNT = "/idbfs/hailrider";
const FIXTURE = JSON.parse(readFileSync(inRoot("tests/fixtures/saves/export-format-1.json"), "utf8"));
const REPLAY = JSON.parse(Object.values(FIXTURE.files)[0]);

/** A replay that reads, and is different for every title. */
export const replayTitled = (title) => JSON.stringify({ ...REPLAY, title });

/** Exported progress that holds nothing but these tables. */
export function progressFile(tables) {
  const empty = { finishes: [], records: [], replays: [], tracks: [], settings: [], purchases: [], purses: [] };
  return JSON.stringify({ format: 1, kind: "progress", ...empty, earnings: [], ...tables });
}

export const finishesFile = (levels) =>
  progressFile({ finishes: levels.map((level) => ({ level, medal: 1, scoreGoal: 0, coinGoal: 0 })) });

export const priceOf = (wares) => wares.reduce((sum, { price }) => sum + price, 0);

export const coinsFile = (id, coins) =>
  progressFile({ earnings: [{ id: id.toString(16).padStart(16, "0"), purse: "0".repeat(16), serial: 0, coins }] });

/**
 * Runs in the page. The real IndexedDB does the work, but outside frames it misbehaves as `window.fault` says:
 * - denied: opening throws, as in a frame that may not store
 * - unreadable: every read is aborted
 * - mute-open: opening never answers
 * - full: a write of score.json throws, after the writes before it were accepted
 * - stalled: a write stays open, and commits when the fault is lifted unless it was aborted
 * - unheard: a write commits, but never says so
 */
export function installFaults(initial) {
  if (window !== top) return;
  Object.assign(window, { fault: initial, connections: [], writes: { begun: 0, open: 0, mostOpen: 0 } });
  const wrap = (type, name, wrapper) => {
    const original = type.prototype[name];
    type.prototype[name] = function (...values) {
      return wrapper(() => original.apply(this, values), this, ...values);
    };
  };
  wrap(IDBFactory, "open", (open) => {
    if (window.fault === "denied") throw new DOMException("Access is denied", "SecurityError");
    if (window.fault === "mute-open") return {};
    const request = open();
    request.addEventListener("success", () => window.connections.push(request.result));
    return request;
  });
  wrap(IDBObjectStore, "put", (put, _store, _value, key) => {
    if (window.fault === "full" && key.endsWith("/score.json")) throw new DOMException("Full", "QuotaExceededError");
    return put();
  });
  wrap(IDBDatabase, "transaction", (begin, _database, _stores, mode) => {
    const transaction = begin();
    if (window.fault === "unreadable") queueMicrotask(() => transaction.abort());
    if (mode !== "readwrite") return transaction;
    const { writes } = window;
    writes.begun++;
    writes.mostOpen = Math.max(writes.mostOpen, ++writes.open);
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => writes.open--);
    if (window.fault === "unheard") Object.defineProperty(transaction, "oncomplete", { set() {} });
    const stall = () => {
      if (window.fault === "stalled") transaction.objectStore("FILE_DATA").count("nothing").onsuccess = stall;
    };
    stall();
    return transaction;
  });
}

/** Runs in the page: makes the store's timeouts and retries come sooner. */
export function hurryTimers(factor) {
  for (const name of ["setTimeout", "setInterval"]) {
    const original = window[name];
    window[name] = (callback, delay = 0) => original(callback, delay / factor);
  }
}

/** Runs in the page: software WebGL would spend most of a test's time on pictures that nobody looks at. */
export function drawNothing() {
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
    "clear",
    "blitFramebuffer",
  ]) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

/** Runs in the page: replaces some files in the database, if any are given, and resolves to all of them as text. */
async function visitDatabase({ mount, files }) {
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  // A frame has an IndexedDB of its own making, with none of the page's faults.
  const frame = document.body.appendChild(document.createElement("iframe"));
  const database = await answer(frame.contentWindow.indexedDB.open(mount));
  const store = database.transaction("FILE_DATA", files ? "readwrite" : "readonly").objectStore("FILE_DATA");
  for (const [path, text] of Object.entries(files ?? {})) {
    store.put({ timestamp: new Date(), mode: 0o100666, contents: new TextEncoder().encode(text) }, `${mount}/${path}`);
  }
  const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  frame.remove();
  const text = ({ contents }) => (contents ? new TextDecoder().decode(contents) : null);
  return Object.fromEntries(keys.map((key, i) => [key.slice(mount.length + 1), text(values[i])]));
}

/** What IndexedDB holds, by path. A folder's text is null. */
export const storedFiles = (page) => page.evaluate(visitDatabase, { mount: MOUNT });

/** Writes files behind the game's back, and resolves to storedFiles. */
export const overwriteFiles = (page, files) => page.evaluate(visitDatabase, { mount: MOUNT, files });

/** Runs in the light page: starts another game in a frame, free of faults, and resolves to what it finds stored. */
export async function bootInFrame() {
  const frame = Object.assign(document.createElement("iframe"), { src: "index.html" });
  await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
  await frame.contentWindow.ready;
  const { game } = frame.contentWindow;
  await game.settles("saved");
  const replays = game.listReplays({ most: 1000 }).rows;
  return {
    settings: game.storedSettings.value,
    coins: game.coins(),
    titles: replays.map(({ title }) => title),
    unreadable: replays.filter(({ id }) => !game.call("store_replay_text", { id })).length,
    notices: game.saveNotices.value,
  };
}

/** Serves the light page at /store/index.html, and an empty one at /store/blank.html. */
export function storePages() {
  const shell = '<!doctype html><html><head></head><body><canvas id="canvas"></canvas></body></html>';
  let bundling;
  return async (request, response) => {
    if (!request.url.startsWith("/store/")) return false;
    const site = await (bundling ??= bundleSite({ entry: "tests/browser/support/store-page.js", shell }));
    const name = request.url.slice("/store/".length);
    response
      .writeHead(200, { "Content-Type": mimeType(name), "Cache-Control": "max-age=3600" })
      .end(site.get(name) ?? shell);
    return true;
  };
}

/**
 * Like useChromium, with `openTab(t, options)` for the light page, where `window.game` holds the store's functions.
 * Options: `beside` (a page whose storage it shares), `fault`, `hurry` (a factor) and `init` (runs in the page first).
 */
export function useStorePages() {
  const browser = useChromium({ handlers: [storePages()] });
  async function openTab(t, { beside, fault = "", hurry = 1, init } = {}) {
    const before = async (page) => {
      await page.addInitScript(installFaults, fault);
      await page.addInitScript(hurryTimers, hurry);
      await page.addInitScript(drawNothing);
      if (init) await page.addInitScript(init);
    };
    const page = await browser.open(t, "/store/index.html", { ready: false, context: beside?.context(), before });
    await page.evaluate(() => window.ready);
    return page;
  }
  return Object.assign(browser, { openTab });
}
