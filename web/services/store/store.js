// Keeps the store in C and the browser's database in step: one sync at a time, after every change, until it succeeds.
import { batch, computed, signal } from "@preact/signals";
import { call, change, noteChange, read, wasm } from "../../bridge/bridge.js";
import { Conflict, Exchange } from "./database.js";
import { MOUNT, disconnect, mount } from "./idbfs.js";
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

/** @type {import("@preact/signals").Signal<Problem | null>} Why the last sync failed. */
export const saveProblem = signal(null);
/** It differs whenever the save does. */
export const saveDigest = signal("");
/** @type {import("@preact/signals").Signal<Notice[]>} What the player should be told, from the first load on. */
export const saveNotices = signal([]);

const unsaved = signal(true); // a change, or the first load, is still to be synced
let syncing = false;
let wanted = false; // another sync must follow the one in flight
let limitMs = SYNC_LIMIT_MS;
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;
let askedToPersist = false;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

export const saveState = computed(() => (saveProblem.value ? "unavailable" : unsaved.value ? "saving" : "saved"));

const summary = () => call("store_summary");

function announce() {
  const { digest } = summary();
  if (digest === saveDigest.value) return;
  batch(() => {
    saveDigest.value = digest;
    noteChange();
  });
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
  saveProblem.value = diagnose(error);
  disconnect();
  // Storage may be slow and not dead, so each silence earns it more time.
  if (saveProblem.value === "silent") limitMs = Math.min(limitMs * 2, MAX_SYNC_LIMIT_MS);
  retryTimer = setTimeout(sync, retryMs);
  retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
}

/** @param {string} result */
function succeeded(result) {
  retryMs = FIRST_RETRY_MS;
  const notices = call("store_confirm");
  batch(() => {
    announce();
    saveProblem.value = result === "newer" ? "newer" : null;
    unsaved.value = summary().waiting > 0;
    if (notices.length > 0) saveNotices.value = [...saveNotices.value, ...notices];
  });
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
  if (wanted && !saveProblem.value) void sync();
  announce();
}

/** C calls this in the middle of its own work, so the rest waits for a microtask. */
function onStoreChange() {
  unsaved.value = true;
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
  document.addEventListener("visibilitychange", () => (!document.hidden || unsaved.value) && sync());
}

/**
 * Loads the save. It never rejects, and waits only briefly: a load that is late or retried is announced.
 * @param {string} database its name
 */
export function openStore(database = MOUNT) {
  mount(database);
  wasm.onStoreChange = onStoreChange;
  listenToOtherTabs();
  addEventListener("beforeunload", (event) => summary().atRisk && event.preventDefault());
  return within(FIRST_LOAD_WAIT_MS, sync()).catch(() => {});
}

// As text, the settings compare equal after a change to anything else.
const settingsText = computed(() => JSON.stringify(read("store_settings")));

/** @type {import("@preact/signals").ReadonlySignal<Record<string, any>>} */
export const storedSettings = computed(() => {
  const entries = Object.entries(JSON.parse(settingsText.value)).flatMap(([key, text]) => {
    try {
      return [[key, JSON.parse(text)]];
    } catch {
      return []; // Only an edited file holds such a value, and the default will do.
    }
  });
  return Object.fromEntries(entries);
});

/**
 * @param {string} key
 * @param {unknown} value anything that JSON can hold
 */
export const setSetting = (key, value) => void change("store_set_setting", { key }, JSON.stringify(value));

export const coins = () => read("store_summary").coins;
