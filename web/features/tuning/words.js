import { wordsOf, translatePhrase } from "../../services/text.js";

export const t = wordsOf("tuning");

/**
 * A key of a file, as a label: "top_speed" is "Top speed".
 * @param {string} key
 */
export function labelOf(key) {
  const words = translatePhrase(`tuning.${key}`);
  // A bought vehicle's file is named for its title.
  const title = key.charAt(0).toUpperCase() + key.slice(1);
  return words.startsWith("tuning.") ? translatePhrase(title).replaceAll("_", " ") : words;
}

/** @param {string} unit */
export const unitOf = (unit) => (unit === "share" ? "" : unit.replace("degrees", "°"));
