// Every word on the page comes from a file in words/. English is built in, and stands in for any key that another lacks.
import { computed, signal } from "@preact/signals";
import { OutOfMemory, Refusal } from "../bridge/bridge.js";
import english from "../words/en.json";
import { gameName } from "./branding.js";
import { Download, DownloadFailure, FILES, requestJson } from "./downloads.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Wording One with forms is chosen by `count`. */
/** @typedef {Record<string, Record<string, Wording | undefined> | undefined>} Words */
/** @typedef {import("../bridge/calls/shapes.js").Problem} Problem */

export { english };
export const LANGUAGES = FILES.languages;

/** @type {Map<string, Download<Words>>} */
const downloads = new Map(
  Object.entries(LANGUAGES).flatMap(([code, { url }]) =>
    url ? [[code, new Download(url, requestJson("language"))]] : [],
  ),
);

/** @type {import("@preact/signals").Signal<{ code: string, words: Words }>} */
const inUse = signal({ code: "en", words: english });
let wanted = "en";

/** @type {import("@preact/signals").Signal<Record<string, Words | undefined>>} */
const laterWords = signal({});

/** @param {Record<string, Words>} words Those that come with the later part, by the code of their language. */
export const addWords = (words) => void (laterWords.value = words);

/**
 * @param {{ code: string, words: Words }} language
 * @param {string} section
 * @param {string} key It may be a player's text.
 */
function wordingIn({ code, words }, section, key) {
  const tables = [words[section], laterWords.value[code]?.[section]];
  return tables.find((table) => table && Object.hasOwn(table, key))?.[key];
}

/** @type {(section: keyof typeof english, key: string) => Wording | undefined} */
export const englishWording = (section, key) => wordingIn({ code: "en", words: english }, section, key);

/** The tag of the language on show, for `Intl`. */
export const locale = computed(() => LANGUAGES[inUse.value.code].tag);
const plurals = computed(() => new Intl.PluralRules(locale.value));

/** The file of the language that was last chosen, unless that is English. */
export const languageDownload = () => downloads.get(wanted);

/**
 * Turns to the first language that the game has, once its words are here. It never rejects: until then, and if they do
 * not come, the last language stays in use.
 * @param {...string} tags They come before the browser's.
 */
export async function chooseLanguage(...tags) {
  const codes = [...tags, ...navigator.languages].map((tag) => tag.split(/[-_]/)[0]);
  wanted = codes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";
  showWanted();
  await Promise.allSettled([languageDownload()?.get()]);
}

function showWanted() {
  const words = wanted === "en" ? english : languageDownload()?.contents.peek();
  if (words && wanted !== inUse.peek().code) inUse.value = { code: wanted, words };
}
for (const download of downloads.values()) download.contents.subscribe(showWanted);

/**
 * @param {string} wording
 * @param {(name: string) => string | number | undefined} valueOf
 */
const fill = (wording, valueOf) => wording.replace(/\{(\w+)\}/g, (whole, name) => String(valueOf(name) ?? whole));

/**
 * Returns the look-up function of one section. With `"hello": "Hi, {name}"`, `t("hello", {name: "Ada"})` is "Hi, Ada".
 * `{game}` is always the game's name, and `{count}` is written as the language writes numbers.
 * @template {keyof typeof english} Section
 * @param {Section} section
 * @returns {(key: keyof (typeof english)[Section] & string, values?: Record<string, string | number>) => string}
 */
export function wordsOf(section) {
  return (key, values = {}) => {
    const { count } = values;
    const wording = wordingIn(inUse.value, section, key) ?? englishWording(section, key) ?? key;
    const text =
      typeof wording === "string" ? wording : (wording[plurals.value.select(Number(count))] ?? wording.other);
    /** @type {typeof values} */
    const all = { ...values, game: gameName, count: count?.toLocaleString(locale.value) };
    return fill(text ?? key, (name) => all[name]);
  };
}

/**
 * A word from a section that English has no need of, since the game's own files and C are in English.
 * @param {"names" | "fields" | "errors"} section
 * @param {string} key It may be a player's text.
 */
export function translation(section, key) {
  return wordingIn(inUse.value, section, key)?.toString();
}

/** @param {string} name A built-in level's or vehicle's. Any other stays as it is. */
export const translateName = (name) => translation("names", name) ?? name;

/** @param {Problem} problem */
const placeOf = ({ file, line, column }) => (file ? `${file}:${line}:${column}: ` : "");

/**
 * An error or a reason from C, in the player's language and without its place.
 * @param {Problem} problem
 * @returns {string}
 */
export function translateProblem(problem) {
  const wording = translation("errors", problem.code);
  if (!wording) return problem.message.slice(placeOf(problem).length);
  return fill(wording, (name) => {
    const value = problem.values[name];
    return typeof value === "object" ? placeOf(value) + translateProblem(value) : value;
  });
}

/** C's names for text that the player has never seen as a file, so that a place in it would mean nothing. */
const UNSEEN = ["level", "track", "code"];

/**
 * What to tell the player of an error, or undefined if it is a mistake of ours.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof DownloadFailure) return wordsOf("waiting")("failed");
  if (error instanceof OutOfMemory) return wordsOf("bridge")("noMemory");
  if (!(error instanceof Refusal)) return undefined;
  if (!error.problem) return error.message;
  const { file, line, column } = error.problem;
  const words = translateProblem(error.problem);
  const isPlaced = file && !UNSEEN.includes(file) && (file !== "replay" || line > 1 || column > 1);
  return isPlaced ? placeOf(error.problem) + words : words[0].toUpperCase() + words.slice(1);
}
