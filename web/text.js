// Every word on the page comes from a table. Each module defines its own in English, and each file in languages/
// holds the same keys, by module, in another language.
import { TICKS_PER_SECOND } from "./calls/constants.js";
import spanish from "./languages/es.js";
import levelNames from "./languages/level-names.js";
import chinese from "./languages/zh.js";

/** @type {Record<string, { name: string, tag: string, tables: Record<string, Record<string, string>> }>} */
export const LANGUAGES = {
  en: { name: "English", tag: "en", tables: {} },
  es: { name: "Español", tag: "es", tables: spanish },
  zh: { name: "中文", tag: "zh-Hans", tables: chinese },
};

const isOurs = (/** @type {string} */ code) => Object.keys(LANGUAGES).includes(code);

/** A key of LANGUAGES. */
export let language = "en";

/** @param {string} wanted a key of LANGUAGES; anything else takes the first of the browser's that the game has */
export function useLanguage(wanted) {
  const preferred = [wanted, ...navigator.languages.map((tag) => tag.split("-")[0])];
  language = preferred.find(isOurs) ?? "en";
  document.documentElement.lang = LANGUAGES[language].tag;
}
useLanguage("auto");

/**
 * Returns a module's look-up function: with `{hello: "Hi, {name}"}`, `t("hello", {name: "Ada"})` is "Hi, Ada".
 * A value named `reason` is taken to come from C, and goes through translatePhrase.
 * @template {Record<string, string>} Table
 * @param {string} module
 * @param {Table} english
 * @returns {(key: keyof Table & string, values?: Record<string, string | number>) => string}
 */
export function defineText(module, english) {
  return (key, values = {}) => {
    const wording = LANGUAGES[language].tables[module]?.[key] ?? english[key];
    return wording.replace(/\{(\w+)\}/g, (whole, name) => {
      const value = String(values[name] ?? whole);
      return name === "reason" ? translatePhrase(value) : value;
    });
  };
}

/**
 * A level's name or a phrase from C, which is written in English where it is defined and stays so if it has no
 * translation.
 * @param {string} english
 */
export function translatePhrase(english) {
  const phrases = LANGUAGES[language].tables.phrases ?? {};
  return Object.keys(phrases).includes(english) ? phrases[english] : (levelNames[english]?.[language] ?? english);
}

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
export const formatGap = (ticks) => `${ticks < 0 ? "-" : "+"}${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)}`;

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(language);
