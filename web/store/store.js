// Keeps the store in C and the browser's database in step: one sync at a time, after every change, until it succeeds.
import { call, wasm } from "../bridge.js";
import { emit } from "../hooks.js";
import { Conflict, Exchange } from "./database.js";
import { disconnect, mount } from "./idbfs.js";
import { Timeout, takeLock, within } from "./patience.js";

const FIRST_LOAD_WAIT_MS = 4000; // long enough to take the lock from a frozen tab
const SYNC_LIMIT_MS = 6000;
const MAX_SYNC_LIMIT_MS = 48_000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 8000;
const CONFLICT_RETRIES = 20;
const CONFLICT_PAUSE_MS = 100;

/** @typedef {"full" | "denied" | "silent" | "newer" | "failed"} Problem */
/** @typedef {Reply<"store_confirm">[number]} Notice */

/** @type {Problem | null} Why the last sync failed. */
let problem = null;
let unsaved = true; // a change, or the first load, is still to be synced
let syncing = false;
let wanted = false; // another sync must follow the one in flight
let limitMs = SYNC_LIMIT_MS;
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;
let announced = "";
let askedToPersist = false;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Promise<void> | undefined} */
let opening;

/** @type {(notice: Notice) => void} */
let tell = (notice) => void untold.push(notice);
/** @type {Notice[]} */
const untold = [];

/** @returns {"saved" | "saving" | "unavailable"} */
export function saveState() {
  if (problem) return "unavailable";
  return unsaved ? "saving" : "saved";
}

export const saveProblem = () => problem;

export const summary = () => call("store_summary");

/**
 * Hands over what the player should be told, from the first load on.
 * @param {(notice: Notice) => void} listener
 */
export function onNotice(listener) {
  tell = listener;
  untold.splice(0).forEach(listener);
}

function announce() {
  const now = `${saveState()} ${problem} ${summary().digest}`;
  if (now === announced) return;
  announced = now;
  emit("progress");
}

/** Some browsers ask the player, so this waits until there is a record to keep. */
function askToPersist() {
  if (askedToPersist || summary().records === 0) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * @param {Exchange} exchange
 * @param {string[]} touched
 */
async function write(exchange, touched) {
  try {
    await within(limitMs, exchange.write(touched));
  } catch (error) {
    exchange.cancel();
    if (!exchange.mayHaveWritten) call("store_abandon");
    throw error;
  }
}

/**
 * Loads, applies what waits, and writes. Nothing is ever written but straight after a load that succeeded.
 * @returns {Promise<string>} the result of the commit
 */
async function exchangeOnce() {
  const release = await takeLock();
  const exchange = new Exchange();
  try {
    await within(limitMs, exchange.load());
    wanted = false;
    const { result, touched } = call("store_commit");
    await write(exchange, touched);
    return result;
  } finally {
    exchange.cancel();
    release();
  }
}

async function exchangeDespiteConflicts() {
  for (let attempt = 0; ; attempt++) {
    try {
      return await exchangeOnce();
    } catch (error) {
      if (!(error instanceof Conflict) || attempt === CONFLICT_RETRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.random() * CONFLICT_PAUSE_MS));
    }
  }
}

/**
 * @param {any} error
 * @returns {Problem}
 */
function diagnose(error) {
  if (error instanceof Timeout) return "silent";
  if (error?.name === "QuotaExceededError") return "full";
  if (error?.name === "VersionError") return "newer";
  return error?.name === "SecurityError" || error?.name === "NotAllowedError" ? "denied" : "failed";
}

/** @param {unknown} error */
function failed(error) {
  problem = diagnose(error);
  disconnect();
  // Storage may be slow and not dead, so each silence earns it more time.
  if (problem === "silent") limitMs = Math.min(limitMs * 2, MAX_SYNC_LIMIT_MS);
  retryTimer = setTimeout(sync, retryMs);
  retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
}

/** @param {string} result */
function succeeded(result) {
  problem = result === "newer" ? "newer" : null;
  retryMs = FIRST_RETRY_MS;
  for (const notice of call("store_confirm")) tell(notice);
  unsaved = summary().waiting > 0;
  if (result !== "written") return;
  otherTabs?.postMessage("written");
  askToPersist();
}

/** Stores what waits and picks up other tabs' changes, now or straight after the sync in flight. */
export async function sync() {
  wanted = true;
  if (syncing) return;
  syncing = true;
  clearTimeout(retryTimer);
  await exchangeDespiteConflicts().then(succeeded, failed);
  syncing = false;
  if (wanted && !problem) void sync();
  announce();
}

/** C calls this in the middle of its own work, so the rest waits for a microtask. */
function onStoreChange() {
  unsaved = true;
  queueMicrotask(() => {
    void sync();
    announce();
  });
}

function listenToOtherTabs() {
  try {
    otherTabs = new BroadcastChannel("hailrider-store");
    otherTabs.onmessage = () => document.hidden || sync();
  } catch {
    // Without it, a tab catches up when it comes back into view.
  }
  document.addEventListener("visibilitychange", () => (!document.hidden || unsaved) && sync());
}

/** Loads the save. It never rejects, and waits only briefly: a load that is late or retried is announced. */
export function openStore() {
  if (!opening) {
    mount();
    wasm.onStoreChange = onStoreChange;
    listenToOtherTabs();
    addEventListener("beforeunload", (event) => summary().atRisk && event.preventDefault());
    opening = within(FIRST_LOAD_WAIT_MS, sync()).catch(() => {});
  }
  return opening;
}

/** @returns {Record<string, any>} */
export function getSettings() {
  const entries = Object.entries(call("store_settings")).flatMap(([key, text]) => {
    try {
      return [[key, JSON.parse(text)]];
    } catch {
      return []; // Only an edited file holds such a value, and the default will do.
    }
  });
  return Object.fromEntries(entries);
}

/**
 * @param {string} key
 * @param {unknown} value anything that JSON can hold
 */
export const setSetting = (key, value) => void call("store_set_setting", { key }, JSON.stringify(value));

export const coins = () => summary().coins;
