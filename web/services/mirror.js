// Keeps a copy of the progress with the portal, where it follows the player's account. The two merge as an import does.
import { said } from "./ads/portal.js";
import { call } from "../bridge/bridge.js";
import { emit, on } from "./events.js";
import { createQueue } from "./slices.js";
import { summary } from "./store/store.js";

const PAUSE_MS = 1000; // after a change, so that a slider makes one write

/** The portal's copy as it was last read or written, and the digest of the save that it was written from. */
let known = { text: "", digest: "" };
const enqueue = createQueue();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

async function exchange() {
  const { storage } = said;
  if (!storage) return;
  const text = (await storage.read()) ?? "";
  if (text !== known.text) {
    // A copy that is refused may be a later version's, so it is never written over.
    if (text && call("store_merge_mirror", {}, text)) emit("import");
    known = { text, digest: "" };
  }
  if (known.digest === summary().digest) return;
  const next = { text: call("store_mirror", { bytes: storage.bytes }), digest: summary().digest };
  if (next.text !== text) await storage.write(next.text);
  known = next;
}

function mirror() {
  clearTimeout(timer);
  enqueue(exchange).catch((error) => console.warn("The portal's copy of the progress was left as it is.", error));
}

export function startMirror() {
  mirror();
  on("portal", (news) => news.storage && mirror());
  on("progress", () => {
    clearTimeout(timer);
    if (said.storage) timer = setTimeout(mirror, PAUSE_MS);
  });
  document.addEventListener("visibilitychange", mirror);
}
