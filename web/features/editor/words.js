import { english, wordsOf } from "../../services/text.js";

export const t = wordsOf("editor");

/** By the names that level files use. */
const TERMS = english.editorTerms;
const termText = wordsOf("editorTerms");

/**
 * The label of a piece, item, field or choice. One that has no entry is shown by its name in level files.
 * @param {string} name
 */
export function term(name) {
  if (Object.keys(TERMS).includes(name)) return termText(/** @type {keyof TERMS} */ (name));
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}
