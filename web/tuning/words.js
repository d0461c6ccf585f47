import { defineText, translatePhrase } from "../text.js";

export const t = defineText("tuning", {
  provingGround: "Proving ground",
  tune: "Tune",
  tuned: "Tuned",
  panel: "Tuning",
  close: "Close",
  file: "What to tune",
  vehicles: "Vehicles",
  terrains: "Terrains",
  vehicle: "Vehicle",
  weather: "Weather",
  save: "Save",
  download: "Download",
  reset: "Reset",
  resetAll: "Reset all",
  unranked: "A tuned run sets no record.",
  saved: "Wrote assets/{path}",
  notSaved: "assets/{path} was not written: {reason}",
  reloaded: "Reloaded {path}",
  kept: "The last good values are still in use.",
  telemetry: "Graphs of the last six seconds",
});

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
