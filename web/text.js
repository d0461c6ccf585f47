// Every word on the page comes from a table. Each module defines its own in English; a translation adds the same
// keys under another language, and falls back to English for any that it lacks.

/** @type {Map<string, Record<string, string>>} By "language/module". */
const translations = new Map();

/**
 * @param {string} language a primary language tag, such as "es"
 * @param {string} module
 * @param {Record<string, string>} table
 */
export function addTranslation(language, module, table) {
  translations.set(`${language}/${module}`, table);
}

/**
 * @param {string} module
 * @param {string} key
 */
function translated(module, key) {
  for (const tag of navigator.languages) {
    const language = tag.split("-")[0];
    if (language === "en") break;
    const wording = translations.get(`${language}/${module}`)?.[key];
    if (wording) return wording;
  }
  return undefined;
}

/**
 * Returns a module's look-up function: with `{hello: "Hi, {name}"}`, `t("hello", {name: "Ada"})` is "Hi, Ada".
 * @template {Record<string, string>} Table
 * @param {string} module
 * @param {Table} english
 * @returns {(key: keyof Table & string, values?: Record<string, string | number>) => string}
 */
export function defineText(module, english) {
  return (key, values = {}) =>
    (translated(module, key) ?? english[key]).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

export const TICKS_PER_SECOND = 60;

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
export const formatNumber = (value) => value.toLocaleString();
