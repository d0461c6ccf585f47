// Pieces that several screens show.
import { defineText, formatNumber, formatTime, translatePhrase } from "../text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const t = defineText("parts", {
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
  author: "Author",
  medal: "{name} medal",
  best: "Best",
  olderBest: "Best on an older version",
  points: "{score} pts",
  coins: "Coins",
});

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

/** @param {import("../levels.js").Best} best */
export const bestLine = (best) =>
  h(
    "span",
    { class: "best" },
    h("span", { class: "muted" }, t(best.outdated ? "olderBest" : "best")),
    h("span", {}, formatTime(best.ticks)),
    h("span", {}, t("points", { score: formatNumber(best.score) })),
  );

/** @param {number} coins */
export const wallet = (coins) =>
  h(
    "span",
    { class: "wallet", role: "img", "aria-label": `${t("coins")}: ${coins}` },
    icon("coin"),
    formatNumber(coins),
  );

export const logo = () => h("h1", { class: "logo" }, "Hail", h("b", {}, "rider"));

/** @param {{ level: string, title: string }} run "01 First jump" for the campaign, and the name alone otherwise */
export const levelLabel = ({ level, title }) =>
  /^\d+$/.test(level) ? `${level} ${translatePhrase(title)}` : translatePhrase(title) || level;
