// On a portal with accounts: opens the save of whoever is signed in, and keeps it in step with their account's copy.
// The two merge as an import does.
import { effect } from "@preact/signals";
import { call, change } from "../bridge/bridge.js";
import { portal, storageSettled } from "./ads/portal.js";
import { sleep } from "./downloads.js";
import { runStatus } from "./game.js";
import { warn } from "./messages.js";
import { currentScreen } from "./screens.js";
import { createQueue } from "./slices.js";
import { databaseOf } from "./store/accounts.js";
import { openStore, saveDigest, saveState } from "./store/store.js";
import { wordsOf } from "./text.js";

const t = wordsOf("store");

const PAUSE_MS = 1000; // after a change, so that a slider makes one write
const ACCOUNT_WAIT_MS = 4000;

let openDatabase = "";
/** The portal's copy as it was last read or written, and the digest of the save that it was written from. */
let known = { text: "", digest: "" };
let isFailing = false;
let lastAt = -Infinity;
const enqueue = createQueue();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export async function openAccountsStore() {
  if (!storageSettled) return openStore();
  const account = storageSettled.then(() => portal.storage.value?.account()).catch(() => undefined);
  openDatabase = await databaseOf(await Promise.race([account, sleep(ACCOUNT_WAIT_MS).then(() => undefined)]));
  return openStore(openDatabase);
}

/** Another player has signed in. The page starts again with their save, once no run would be lost by it. */
const changeAccount = () =>
  effect(() => {
    const isIdle = !currentScreen() || runStatus().state === "ready";
    if (isIdle && saveState.value !== "saving") location.reload();
  });

/** @param {number} limit How much escaping adds depends on what is in the text, so the room is found by trying. */
function textWithin(limit) {
  for (let bytes = limit; bytes > limit / 4;) {
    const text = call("store_mirror", { bytes });
    const { size } = new Blob([JSON.stringify(text)]);
    if (size <= limit) return text;
    bytes = Math.floor(Math.min(bytes, new Blob([text]).size) * (limit / size) * 0.98);
  }
  throw new Error(`The progress does not fit in ${limit} bytes`);
}

async function exchange() {
  const storage = portal.storage.value;
  if (!storage) return;
  // A portal may change the account under us before it says so.
  if ((await databaseOf(await storage.account())) !== openDatabase) return void changeAccount();
  const text = (await storage.read()) ?? "";
  if (text !== known.text) {
    // A copy that is refused may be a later version's, so it is never written over.
    if (text) change("store_merge_mirror", {}, text);
    known = { text, digest: "" };
  }
  if (known.digest === call("store_summary").digest) return;
  const next = { text: textWithin(storage.bytes), digest: call("store_summary").digest };
  if (next.text !== text) await storage.write(next.text);
  known = next;
}

async function mirror() {
  clearTimeout(timer);
  lastAt = performance.now();
  try {
    await enqueue(exchange);
    isFailing = false;
  } catch (error) {
    console.warn("The portal's copy of the progress was left as it is.", error);
    if (!isFailing) warn(t("notMirrored"));
    isFailing = true;
  }
}

function mirrorSoon() {
  const storage = portal.storage.peek();
  clearTimeout(timer);
  if (storage) timer = setTimeout(mirror, Math.max(PAUSE_MS, lastAt + (storage.gapMs ?? 0) - performance.now()));
}

/** Resolves once the account's copy, if there is one yet, has been merged in. */
export function startMirror() {
  /** @type {Promise<void>} */
  let latest = Promise.resolve();
  saveDigest.subscribe(mirrorSoon);
  portal.storage.subscribe(() => (latest = mirror()));
  document.addEventListener("visibilitychange", () => (document.hidden ? mirror() : mirrorSoon()));
  return latest;
}
