// Every word on the page comes from a table. Each module defines its own in English, and each file in languages/
// holds the same keys, by module, in another language.
import { gameName } from "./branding.js";
import { TICKS_PER_SECOND } from "./calls/constants.js";
import levelNames from "./languages/level-names.js";

/** @typedef {Record<string, Record<string, string>>} Tables */

/** @type {Record<string, { name: string, tag: string, tables?: Tables }>} language.js fetches the tables. */
export const LANGUAGES = {
  en: { name: "English", tag: "en", tables: {} },
  es: { name: "Español", tag: "es" },
  zh: { name: "中文", tag: "zh-Hans" },
};

const isOurs = (/** @type {string} */ code) => Object.keys(LANGUAGES).includes(code);

/** A key of LANGUAGES. */
export let language = "en";

/**
 * Chooses the first language that the game has, and returns it. Until its words are fetched, the last one stays in use.
 * @param {...string} wanted language tags, which come before the browser's
 */
export function useLanguage(...wanted) {
  const chosen = [...wanted, ...navigator.languages].map((tag) => tag.split(/[-_]/)[0]).find(isOurs) ?? "en";
  if (LANGUAGES[chosen].tables) language = chosen;
  document.documentElement.lang = LANGUAGES[language].tag;
  return chosen;
}

/**
 * @param {string} wording
 * @param {(name: string) => string | number | undefined} valueOf
 */
const fill = (wording, valueOf) => wording.replace(/\{(\w+)\}/g, (whole, name) => String(valueOf(name) ?? whole));

/**
 * Returns a module's look-up function: with `{hello: "Hi, {name}"}`, `t("hello", {name: "Ada"})` is "Hi, Ada".
 * `{game}` is always the game's name.
 * @template {Record<string, string>} Table
 * @param {string} module
 * @param {Table} english
 * @returns {(key: keyof Table & string, values?: Record<string, string | number>) => string}
 */
export function defineText(module, english) {
  return (key, values = {}) => {
    const wording = LANGUAGES[language].tables?.[module]?.[key] ?? english[key];
    return fill(wording, (name) => (name === "game" ? gameName : values[name]));
  };
}

/**
 * A built-in level's or vehicle's name, which is English in its file. Any other name stays as it is.
 * @param {string} english
 */
export function translatePhrase(english) {
  const phrases = LANGUAGES[language].tables?.phrases ?? {};
  return Object.keys(phrases).includes(english) ? phrases[english] : (levelNames[english]?.[language] ?? english);
}

/**
 * An error or a reason from C, in the player's language and without its place.
 * @param {import("./calls/shapes.js").Problem} problem
 * @returns {string}
 */
export function translateProblem({ code, values, file, line, column, message }) {
  const wording = LANGUAGES[language].tables?.errors?.[code];
  if (!wording) return file ? message.slice(`${file}:${line}:${column}: `.length) : message;
  return fill(wording, (name) => {
    const value = values[name];
    return typeof value === "object" ? placeOf(value) + translateProblem(value) : value;
  });
}

/** @param {import("./calls/shapes.js").Problem} problem */
export const placeOf = ({ file, line, column }) => (file ? `${file}:${line}:${column}: ` : "");

/**
 * Ticks as "0:23.45".
 * @param {number} ticks
 */
export function formatTime(ticks) {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/**
 * A difference in ticks as "+1.20" or "-0.35".
 * @param {number} ticks
 */
export const formatGap = (ticks) =>
  `${["-", "±", "+"][Math.sign(ticks) + 1]}${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)}`;

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(language);

/** @param {string} text A name, which keeps its own direction of writing among other words. */
export const isolated = (text) => `\u2068${text}\u2069`;
