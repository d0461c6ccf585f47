// The built-in levels, and the player's progress in them.
import { call } from "../bridge/bridge.js";

/** @typedef {Reply<"levels">[number]} Level */
/** @typedef {NonNullable<Reply<"level_best">>} Best */

export const career = () => call("career");

/** @param {string} id */
export const isDaily = (id) => id.startsWith("daily-");

/** @param {string} id */
export const isOutrun = (id) => /^outrun-\d+$/.test(id);

export const listLevels = () => call("levels");

/** @param {string} id */
export const findLevel = (id) => listLevels().find((level) => level.id.toLowerCase() === id.toLowerCase());

/** @type {Map<string, Reply<"level_details">>} */
const details = new Map();

/**
 * The first call for a level builds it, which can take tens of milliseconds.
 * @param {string} id
 */
export function levelDetails(id) {
  const known = details.get(id) ?? call("level_details", { level: id });
  details.set(id, known);
  return known;
}

/** @param {string} id */
export const levelBest = (id) => call("level_best", { level: id, content: levelDetails(id).content });
