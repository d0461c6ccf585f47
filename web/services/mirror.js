// Keeps a copy of the progress with the portal, where it follows the player's account. The two merge as an import does.
import { call, change } from "../bridge/bridge.js";
import { portal } from "./ads/portal.js";
import { createQueue } from "./slices.js";
import { saveDigest } from "./store/store.js";

const PAUSE_MS = 1000; // after a change, so that a slider makes one write

/** The portal's copy as it was last read or written, and the digest of the save that it was written from. */
let known = { text: "", digest: "" };
const enqueue = createQueue();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

async function exchange() {
  const storage = portal.storage.value;
  if (!storage) return;
  const text = (await storage.read()) ?? "";
  if (text !== known.text) {
    // A copy that is refused may be a later version's, so it is never written over.
    if (text) change("store_merge_mirror", {}, text);
    known = { text, digest: "" };
  }
  if (known.digest === call("store_summary").digest) return;
  const next = { text: call("store_mirror", { bytes: storage.bytes }), digest: call("store_summary").digest };
  if (next.text !== text) await storage.write(next.text);
  known = next;
}

function mirror() {
  clearTimeout(timer);
  enqueue(exchange).catch((error) => console.warn("The portal's copy of the progress was left as it is.", error));
}

export function startMirror() {
  saveDigest.subscribe(() => {
    clearTimeout(timer);
    if (portal.storage.value) timer = setTimeout(mirror, PAUSE_MS);
  });
  portal.storage.subscribe(mirror);
  document.addEventListener("visibilitychange", mirror);
}
