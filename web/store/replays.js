// The replays in the store.
import { call } from "../bridge.js";

/**
 * @typedef {object} ReplayEntry
 * @property {string} id
 * @property {string} level a built-in level's name, or "" for a custom level
 * @property {string} content tells custom levels apart
 * @property {string} title the level's name
 * @property {string} name the player's name for the replay, or ""
 * @property {import("../levels.js").Best["loadout"]} loadout empty unless it holds a record
 * @property {number} ticks
 * @property {number} score
 * @property {number} added milliseconds since 1970, or 0 if that is not known
 * @property {boolean} finished
 * @property {boolean} own false if it was imported
 * @property {boolean} pinned
 * @property {boolean} bestTime
 * @property {boolean} bestScore
 * @property {boolean} outdated recorded on other physics, or before the level changed
 */

/**
 * Lower comes first.
 * @param {ReplayEntry} entry
 */
function rank({ bestTime, bestScore, pinned, outdated }) {
  const reasons = [bestTime && !outdated, bestScore && !outdated, pinned, bestTime || bestScore, true];
  return reasons.indexOf(true);
}

/**
 * The replays of one level, or of all: bests first, then pinned ones, then the newest.
 * @param {string} [level]
 * @returns {ReplayEntry[]}
 */
export function listReplays(level) {
  /** @type {ReplayEntry[]} */
  const entries = call("store_replays", { level });
  return entries.sort((a, b) => rank(a) - rank(b) || b.added - a.added);
}

/**
 * @param {string} id
 * @returns {string | null} null if it is gone or damaged
 */
export const replayText = (id) => call("store_replay_text", { id });

/**
 * @param {string} id
 * @param {boolean} pinned
 */
export const pinReplay = (id, pinned) => void call("store_pin", { id, pinned });

/**
 * @param {string} id
 * @param {string} name
 */
export const renameReplay = (id, name) => void call("store_rename", { id }, name);

/** @param {string} id */
export const deleteReplay = (id) => void call("store_delete", { id });

/**
 * Files a replay, or merges exported progress.
 * @param {string} name the file's, for messages
 * @param {string | Uint8Array} contents
 * @returns {{ kind: "replay" | "progress", changed: boolean, id: string }}
 * @throws {import("../bridge.js").Refusal}
 */
export const importFile = (name, contents) => call("store_import", { name }, contents);
