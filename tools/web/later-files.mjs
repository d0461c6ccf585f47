// What the page fetches after the first frame, beside its screens: the assets that the wasm leaves out, and some words.
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { inRoot } from "../paths.mjs";

/** @typedef {Record<string, Record<string, any>>} Words */

const STRING_OR_BLANK = /("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[^]*?\*\/|\s+/g;
const TESTS_RUN = /,"secret_run":\{[^}]*\}/g;

/** Sections of the words that only the later screens show. */
const LATER_SECTIONS = [
  "clip compare editorTerms ending fields ghostPicker inputDisplay",
  "duo keys levels scrubber selfTest title viewer",
  "captions destinations introductions more prize room sectors",
  "boards serverCodes",
].flatMap((names) => names.split(" "));

const laterPaths = () => readFileSync(inRoot("build/wasm/generated/later.list"), "utf8").trim().split("\n");

/**
 * A file without its comments, its white space and the runs that only tests ride. Every value is spelled as it was.
 * @param {string} text
 */
export const shipped = (text) => text.replace(STRING_OR_BLANK, "$1").replace(TESTS_RUN, "");

/**
 * Each file's text, by its path. A folder's files keep their order, which `bring_asset` relies on, but the old versions
 * of one file lie together, since they compress to little more than one.
 */
export function laterAssets() {
  const rank = (/** @type {string} */ path) => path.replace(/^(sim)(\d+)(.*)/, "$1$3$2");
  const paths = laterPaths().sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return Object.fromEntries(
    paths.map((path) => {
      const text = readFileSync(inRoot("assets", path), "utf8");
      // A replay's own stretches are compared with these byte for byte.
      return [path, path.includes("courses/") ? text : shipped(text)];
    }),
  );
}

/**
 * Each language's words by its code, in two parts. All that grows with the levels, patterns and blueprints is later.
 * @param {Record<string, string>} assets The later ones.
 */
export function splitWords(assets) {
  const levels = Object.keys(assets).filter((path) => path.startsWith("levels/"));
  const laterNames = levels.map((path) => /"name":"(.*?)"/.exec(assets[path])?.[1]);
  /** @type {Record<"first" | "later", Record<string, Words>>} */
  const parts = { first: {}, later: {} };
  for (const file of readdirSync(inRoot("web/words"))) {
    const code = basename(file, ".json");
    /** @type {Words} */
    const words = JSON.parse(readFileSync(inRoot("web/words", file), "utf8"));
    for (const [section, table] of Object.entries(words)) {
      for (const [key, wording] of Object.entries(table)) {
        const isLater = LATER_SECTIONS.includes(section) || (section === "names" && laterNames.includes(key));
        const part = (parts[isLater ? "later" : "first"][code] ??= {});
        (part[section] ??= {})[key] = wording;
      }
    }
  }
  return parts;
}

/** @param {string[]} sources The paths of the modules that the first ride runs. */
export function refuseLaterWords(sources) {
  for (const path of sources.filter((one) => one.startsWith("web/"))) {
    const text = readFileSync(inRoot(path), "utf8");
    const section = LATER_SECTIONS.find((name) => text.includes(`wordsOf("${name}")`));
    if (section) throw new Error(`${path} runs before the words of "${section}" have come; see LATER_SECTIONS`);
  }
}
