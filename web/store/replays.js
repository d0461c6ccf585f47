// The replays in the store.
import { call } from "../bridge.js";

/** @typedef {Reply<"store_replays">[number]} ReplayEntry */

/** @param {string} [level] */
export const listReplays = (level) => call("store_replays", { level });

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

/** @param {string} id */
export const deleteReplay = (id) => void call("store_delete", { id });

/**
 * Files a replay, or merges exported progress.
 * @param {string} name the file's, for messages
 * @param {string | Uint8Array} contents
 * @throws {import("../bridge.js").Refusal}
 */
export const importFile = (name, contents) => call("store_import", { name }, contents);
