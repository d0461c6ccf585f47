// Each language but English is a script of its own.
import { emit } from "./events.js";
import { LANGUAGES } from "./text.js";

/** @type {Record<string, () => Promise<{ default: import("./text.js").Tables }>>} */
const FILES = { es: () => import("../words/es.json"), zh: () => import("../words/zh.json") };

/** @param {string} code a key of LANGUAGES */
export async function fetchLanguage(code) {
  if (LANGUAGES[code].tables) return;
  LANGUAGES[code].tables = (await FILES[code]()).default;
  emit("language");
}
