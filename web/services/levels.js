// The built-in levels, and the player's progress in them.
import { call, read } from "../bridge/bridge.js";

/** @typedef {Reply<"levels">[number]} Level */
/** @typedef {NonNullable<Reply<"level_best">>} Best */

export const career = () => read("career");

export const listLevels = () => read("levels");

export const campaignLevels = () => listLevels().filter(({ mode }) => mode === "campaign");

/** @param {string} id */
export const findLevel = (id) => listLevels().find((level) => level.id === id);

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
export const levelBest = (id) => read("level_best", { level: id, content: levelDetails(id).content });
