// The replays in the store.
import { Refusal, call, change, read } from "../../bridge/bridge.js";
import { wordsOf } from "../text.js";

/** @typedef {Reply<"store_replays">["rows"][number]} ReplayEntry */

/** @param {Arguments<"store_replays">} filter */
export const listReplays = (filter) => read("store_replays", filter);

/**
 * @param {string} id
 * @throws {Refusal} if its file is missing or damaged
 */
export function replayText(id) {
  const text = call("store_replay_text", { id });
  if (text === null) throw new Refusal(wordsOf("library")("gone"));
  return text;
}

/**
 * @param {string} id
 * @param {boolean} pinned
 */
export const pinReplay = (id, pinned) => void change("store_pin", { id, pinned });

/**
 * @param {string} id
 * @param {string} name
 */
export const renameReplay = (id, name) => void change("store_rename", { id }, name);

/**
 * @param {string} id
 * @param {boolean} binned
 */
export const binReplay = (id, binned) => void change("store_bin", { id, binned });

/**
 * Files a replay, or merges exported progress.
 * @param {string} name the file's, for messages
 * @param {string | Uint8Array} contents
 * @throws {Refusal}
 */
export const importFile = (name, contents) => change("store_import", { name }, contents);
