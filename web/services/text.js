// Every word on the page comes from a file in words/, one for each language.
import { gameName } from "./branding.js";
import { TICKS_PER_SECOND } from "../bridge/calls/constants.js";
import english from "../words/en.json";

export { english };

/** @typedef {Record<string, Record<string, any>>} Tables */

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
 * Returns the look-up function of one section of the words. `{game}` is always the game's name.
 * @template {keyof typeof english} Section
 * @param {Section} section
 * @returns {(key: keyof (typeof english)[Section] & string, values?: Record<string, string | number>) => string}
 */
export function wordsOf(section) {
  return (key, values = {}) => {
    const wording = LANGUAGES[language].tables?.[section]?.[key] ?? /** @type {Tables} */ (english)[section][key];
    const form = new Intl.PluralRules(language).select(Number(values.count));
    const text = typeof wording === "string" ? wording : (wording[form] ?? wording.other);
    return fill(text, (name) => (name === "game" ? gameName : values[name]));
  };
}

/** @param {string} name A built-in level's or vehicle's, which is English in its file. Any other stays as it is. */
export function translatePhrase(name) {
  const { names = {}, fields = {} } = LANGUAGES[language].tables ?? {};
  const [table, key] = name.startsWith("tuning.") ? [fields, name.slice("tuning.".length)] : [names, name];
  return Object.keys(table).includes(key) ? table[key] : name;
}

/**
 * An error or a reason from C, in the player's language and without its place.
 * @param {import("../bridge/calls/shapes.js").Problem} problem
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

/** @param {import("../bridge/calls/shapes.js").Problem} problem */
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
