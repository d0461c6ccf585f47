// Pieces that several screens show.
import { logoParts } from "../services/branding.js";
import { isDaily, isOutrun } from "../services/levels.js";
import {
  wordsOf,
  formatGap,
  formatNumber,
  formatTime,
  language,
  translatePhrase,
  translateProblem,
} from "../services/text.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const t = wordsOf("parts");

export const MEDALS = /** @type {const} */ (["bronze", "silver", "gold", "author"]);

/** @typedef {typeof MEDALS[number]} WonMedal */

/** @param {WonMedal} name */
export const medalName = (name) => t(name);

/**
 * Each medal has its own number of sides as well as its own colour.
 * @param {WonMedal} name
 */
export const medal = (name) =>
  h("span", { class: `medal ${name}`, role: "img", "aria-label": t("medal", { name: t(name) }) }, icon("star"));

/** @param {import("../services/levels.js").Best["loadout"]} loadout as in "Falcon 2/1/0": engine, grip and suspension */
export const loadoutName = (loadout) =>
  loadout
    .map(({ title, upgrades }) => translatePhrase(title) + (upgrades.some(Boolean) ? ` ${upgrades.join("/")}` : ""))
    .join(", ");

/** @param {import("../services/levels.js").Best} best The starter vehicles' own record, when the best is a garage vehicle's. */
export const starterLine = ({ loadout, starterTicks }) =>
  loadout.length > 0 && starterTicks > 0 && h("div", {}, t("starter", { time: formatTime(starterTicks) }));

/** @param {import("../services/levels.js").Best} best */
export const bestLine = (best) =>
  h(
    "span",
    { class: "best" },
    h("span", { class: "muted" }, t(best.outdated ? "olderBest" : "best")),
    h("span", {}, formatTime(best.ticks)),
    h("span", {}, t("points", { score: formatNumber(best.score) })),
    best.loadout.length > 0 && h("span", { class: "muted loadout" }, loadoutName(best.loadout)),
  );

/** @param {number} coins */
export const wallet = (coins) =>
  h(
    "span",
    { class: "wallet", role: "img", "aria-label": `${t("coins")}: ${coins}` },
    icon("coin"),
    formatNumber(coins),
  );

export const logo = () => h("h1", { class: "logo" }, logoParts[0], h("b", {}, logoParts[1]));

/** @param {{ level: string, title: string }} run A daily course is named for its date. */
export function levelName({ level, title }) {
  if (level === "outrun" || isOutrun(level)) return t("outrun");
  if (!isDaily(level)) return translatePhrase(title) || level;
  const day = new Date(level.slice(level.indexOf("-") + 1));
  return day.toLocaleDateString(language, { day: "numeric", month: "long", timeZone: "UTC" });
}

/** @param {{ level: string, title: string }} run "01 First jump" for the campaign, and the name alone otherwise */
export function levelLabel(run) {
  if (isDaily(run.level)) return t("daily", { date: levelName(run) });
  return /^\d+$/.test(run.level) ? `${run.level} ${levelName(run)}` : levelName(run);
}

/** @param {number} count */
export const metres = (count) => t("metres", { count: formatNumber(count) });

/** @param {{ ticks: number, distance?: number }} run A run from a storm front is measured by its distance. */
export const measure = ({ ticks, distance }) => (distance ? metres(distance) : formatTime(ticks));

/** @param {number} ticks behind, or negative for ahead */
export const gap = (ticks) => h("b", { class: `gap ${["good", "", "bad"][Math.sign(ticks) + 1]}` }, formatGap(ticks));

/** @param {import("../services/store/replays.js").ReplayEntry} entry Why a finished run sets no record, or "". */
export const standing = ({ finished, unranked }) =>
  finished && unranked ? t("unranked", { reason: translateProblem(unranked) }) : "";
