// The built-in levels, and the player's progress in them.
import { call } from "./bridge.js";

/** @typedef {"" | "bronze" | "silver" | "gold" | "author"} Medal */
/**
 * @typedef {object} Level
 * @property {string} id
 * @property {boolean} campaign
 * @property {boolean} unlocked
 * @property {boolean} finished
 * @property {boolean} skipped
 * @property {boolean} canSkip
 * @property {Medal} medal
 * @property {import("./screens/goals.js").GoalName[]} goals those that the player has met
 */
/**
 * @typedef {object} LevelDetails
 * @property {string} name
 * @property {string} world
 * @property {("bike" | "car" | "kart" | "runner")[]} vehicles
 * @property {(number | null)[]} profile heights along the track in metres, with null over a gap
 * @property {import("./screens/goals.js").Targets} targets
 * @property {string} content the hash that its records are filed under
 */
/**
 * @typedef {object} Best
 * @property {number} ticks
 * @property {number} score
 * @property {boolean} outdated
 * @property {{ title: string, upgrades: number[] }[]} loadout what set the time, apart from plain starters
 * @property {number} starterTicks the starter vehicles' own best, or 0
 */

/** @returns {string} The id of today's daily course. */
export const dailyLevel = () => call("daily_level");

/** @param {string} id */
export const isDaily = (id) => id.startsWith("daily-");

/** @returns {Level[]} The built-in levels, after today's daily course. */
export const listLevels = () => call("levels");

/** @param {string} id */
export const findLevel = (id) => listLevels().find((level) => level.id.toLowerCase() === id.toLowerCase());

/** @type {Map<string, LevelDetails>} */
const details = new Map();

/**
 * The first call for a level builds it, which can take tens of milliseconds.
 * @param {string} id
 * @returns {LevelDetails}
 */
export function levelDetails(id) {
  const known = details.get(id) ?? call("level_details", { level: id });
  details.set(id, known);
  return known;
}

/**
 * @param {string} id
 * @returns {Best | null}
 */
export const levelBest = (id) => call("level_best", { level: id, content: levelDetails(id).content });

const campaign = () => listLevels().filter((level) => level.campaign);

/** The first campaign level that is open, and neither finished nor skipped, or else the last one that is open. */
export function suggestedLevel() {
  const open = campaign().filter((level) => level.unlocked);
  return (open.find((level) => !level.finished && !level.skipped) ?? open[open.length - 1]).id;
}

/**
 * The campaign level after this one, if it is open.
 * @param {string} id
 */
export function levelAfter(id) {
  const levels = campaign();
  const index = levels.findIndex((level) => level.id === id);
  const next = index < 0 ? undefined : levels[index + 1];
  return next?.unlocked ? next.id : undefined;
}
