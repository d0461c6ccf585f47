// What a newcomer's first ride can do without: the other levels, the old rules' files, the editor, most menus and
// other languages. It is fetched after the first frame, and whatever needs it waits for it.
import { Refusal } from "../bridge/bridge.js";
import { fetchLanguage } from "./language.js";
import { LANGUAGES } from "./text.js";
import { toast } from "../ui/dom.js";

/** @typedef {typeof import("../entry/later.js")} Part */

/** @type {Promise<Part> | undefined} */
let fetching;
/** @type {Part | undefined} */
export let fetched;

async function bring() {
  const [part] = await Promise.all([import("../entry/later.js"), ...Object.keys(LANGUAGES).map(fetchLanguage)]);
  await part.start();
  return (fetched = part);
}

/** A failure rejects with a Refusal, and the next call tries again. */
export const fetchLater = () =>
  (fetching ??= bring().catch((error) => {
    fetching = undefined;
    throw error;
  }));

/**
 * Acts now if it has come, or else when it does, or says why it has not.
 * @param {(part: Part) => unknown} action
 */
export function withLater(action) {
  if (fetched) return action(fetched);
  return fetchLater().then(action, (error) => {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { problem: true });
  });
}
