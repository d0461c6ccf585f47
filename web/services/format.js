// Times, numbers, dates and names as the page writes them.
import { TICKS_PER_SECOND } from "../bridge/calls/constants.js";
import { locale, translateName, translateProblem, wordsOf } from "./text.js";

const t = wordsOf("runs");

/**
 * Ticks as "0:23.45".
 * @param {number} ticks
 */
export function formatTime(ticks) {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** @param {number} ticks */
export const formatSeconds = (ticks) => (ticks / TICKS_PER_SECOND).toFixed(2);

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(locale.value);

/** @param {number} count */
export const formatMetres = (count) => t("metres", { count });

/** @param {number} score */
export const formatScore = (score) => t("points", { score: formatNumber(score) });

/** @param {{ ticks: number, distance?: number }} run A run that a final front stopped is measured by its distance. */
export const formatResult = ({ ticks, distance }) => (distance ? formatMetres(distance) : formatTime(ticks));

/** @param {number} ms since 1970 */
export const formatMoment = (ms) =>
  new Date(ms).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });

/**
 * A day of the game's calendar, which is the same all over the world.
 * @param {string | Date} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export const formatDay = (day, style) => new Date(day).toLocaleDateString(locale.value, { ...style, timeZone: "UTC" });

/** @param {{ title: string, upgrades: number[] }[]} loadout As in "Falcon 2/1/0": engine, grip and suspension. */
export const formatLoadout = (loadout) =>
  loadout
    .map(({ title, upgrades }) => translateName(title) + (upgrades.some(Boolean) ? ` ${upgrades.join("/")}` : ""))
    .join(", ");

/** @param {Pick<Reply<"challenge_code">, "finished" | "unranked">} run Why a finished run sets no record, or "". */
export const formatStanding = ({ finished, unranked }) =>
  finished && unranked ? t("unranked", { reason: translateProblem(unranked) }) : "";

/** @param {string} text A name, which keeps its own direction of writing among other words. */
export const isolated = (text) => `\u2068${text}\u2069`;
