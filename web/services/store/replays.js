// The replays in the store.
import { call } from "../../bridge/bridge.js";

/** @typedef {Reply<"store_replays">["rows"][number]} ReplayEntry */

/** @param {Arguments<"store_replays">} filter */
export const listReplays = (filter) => call("store_replays", filter);

/** @param {string} id */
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

/**
 * @param {string} id
 * @param {boolean} binned
 */
export const binReplay = (id, binned) => void call("store_bin", { id, binned });

/**
 * Files a replay, or merges exported progress.
 * @param {string} name the file's, for messages
 * @param {string | Uint8Array} contents
 * @throws {import("../../bridge/bridge.js").Refusal}
 */
export const importFile = (name, contents) => call("store_import", { name }, contents);
