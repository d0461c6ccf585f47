// The files that have been changed in this page, by a slider or on disk, and the way back to the disk.
import { signal } from "@preact/signals";
import { call, change, read } from "../bridge/bridge.js";
import { redraw } from "./game.js";
import { toast, warn } from "./messages.js";
import { saveFile } from "./save-file.js";
import { wordsOf } from "./text.js";

const t = wordsOf("tuning");

export const PROVING_GROUND = "proving-ground";
export const PROVING_GROUND_PATH = `levels/${PROVING_GROUND}.json`;

/** Only the dev server marks the page so. */
export const isDev = document.querySelector('meta[name="hailrider-dev"]') !== null;

/** @type {Map<string, string>} The text on disk of each file that has changed there since the build. */
const onDisk = new Map();

/** @type {import("@preact/signals").Signal<string[]>} The paths of the files that the panel has changed, and that are not saved. */
export const unsaved = signal([]);
export const isTuned = () => unsaved.value.some((path) => path !== PROVING_GROUND_PATH);

export const isPanelOpen = signal(false);

/** @param {string} path under assets/ */
export const textOf = (path) => read("tuning_text", { path });

/**
 * @param {string} path
 * @param {string} key
 * @param {string | number} value
 * @throws {import("../bridge/bridge.js").Refusal} if the game will not have it
 */
export function setValue(path, key, value) {
  change("tuning_set", { path, key, value });
  if (!unsaved.value.includes(path)) unsaved.value = [...unsaved.value, path];
  redraw();
}

/**
 * Takes a file as it now is on disk.
 * @param {string} path
 * @param {string} text
 * @throws {import("../bridge/bridge.js").Refusal} if it is broken, and then nothing changes
 */
export function takeFromDisk(path, text) {
  change("tuning_put", { path }, text);
  onDisk.set(path, text);
  unsaved.value = unsaved.value.filter((other) => other !== path);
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
  if (!isDev) return saveFile(path.slice(path.indexOf("/") + 1), text);
  try {
    const response = await fetch(`dev/assets/${path}`, { method: "PUT", body: text });
    if (!response.ok) throw new Error(await response.text());
    toast(t("saved", { path }));
  } catch (error) {
    warn(t("notSaved", { path, reason: /** @type {Error} */ (error).message }));
  }
}
