// The files that have been changed in this page, by a slider or on disk, and the way back to the disk.
import { call } from "../bridge/bridge.js";
import { redraw } from "./game.js";
import { download } from "./save-file.js";
import { toast } from "../ui/dom.js";
import { t } from "../features/tuning/words.js";

/** Only the dev server marks the page so. */
export const isDev = document.querySelector('meta[name="hailrider-dev"]') !== null;

/** @type {Map<string, string>} The text on disk of each file that has changed there since the build. */
const onDisk = new Map();

/** @type {Set<string>} The paths of the files that the panel has changed, and that are not saved. */
export const unsaved = new Set();

/** @param {string} path under assets/ */
export const textOf = (path) => call("tuning_text", { path });

/**
 * @param {string} path
 * @param {string} key
 * @param {string | number} value
 * @throws {import("../bridge/bridge.js").Refusal} if the game will not have it
 */
export function setValue(path, key, value) {
  call("tuning_set", { path, key, value });
  unsaved.add(path);
  redraw();
}

/**
 * Takes a file as it now is on disk.
 * @param {string} path
 * @param {string} text
 * @throws {import("../bridge/bridge.js").Refusal} if it is broken, and then nothing changes
 */
export function takeFromDisk(path, text) {
  call("tuning_put", { path }, text);
  onDisk.set(path, text);
  unsaved.delete(path);
  redraw();
}

/** @param {string} path */
export const reset = (path) => takeFromDisk(path, onDisk.get(path) ?? call("tuning_text", { path, builtIn: true }));

/**
 * Writes a file back under the dev server, and anywhere else hands it over as a download.
 * @param {string} path
 */
export async function writeBack(path) {
  const text = textOf(path);
  if (!isDev) return download(path.slice(path.indexOf("/") + 1), text);
  try {
    const response = await fetch(`dev/assets/${path}`, { method: "PUT", body: text });
    if (!response.ok) throw new Error(await response.text());
    toast(t("saved", { path }));
  } catch (error) {
    toast(t("notSaved", { path, reason: /** @type {Error} */ (error).message }), { problem: true });
  }
}
