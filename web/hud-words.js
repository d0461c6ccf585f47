// Hands the HUD, which src/render draws, its words in the player's language, and the characters that its font lacks.
import { call } from "./bridge.js";
import { on } from "./hooks.js";
import { LANGUAGES, defineText, language } from "./text.js";

/** The HUD finds each phrase by its English wording. */
const PHRASES = {
  gold: "Gold",
  silver: "Silver",
  bronze: "Bronze",
  focus: "Focus",
  backflip: "Backflip",
  frontflip: "Front flip",
  wheelie: "Wheelie",
  stoppie: "Stoppie",
  air: "Big air",
  drift: "Drift",
  walljump: "Wall jump",
  roll: "Roll",
  spin: "Spin",
  superman: "Superman",
  cancan: "Can-can",
  nohander: "No hands",
  bound: "Bound",
  slide: "Slide",
  perfect: "Perfect",
  rough: "Rough",
  speed: "Speed",
  stillPosing: "Let go of the pose",
  toppled: "Leant too far",
  gate: "Gate",
  checkpoint: "Checkpoint",
  graze: "Graze",
  deflect: "Deflect",
  shockwave: "Shockwave",
  wipeout: "Wipeout",
  badLanding: "Land on your wheels",
  hitWall: "Hit a wall",
  fell: "Fell off the track",
  noHealth: "Out of health",
  squashed: "Squashed",
  boss: "Boss",
  bossDown: "Boss down",
  bossHit: "Boss hit",
  bossAdvice: "Land tricks to hurt it",
  hitMachine: "Hit by a machine",
  gotAway: "It got away",
  master: "Harbour Master",
  vulture: "Vulture",
  queen: "Hornet Queen",
  yeti: "Avalanche",
  eye: "The Eye",
  vultureAdvice: "Flip twice to reach it",
  queenAdvice: "Graze, then land a trick",
  yetiAdvice: "Only perfect landings hurt it",
  eyeAdvice: "Never the same trick twice",
  droneDown: "Drone down",
  tyres: "Tyres",
  first: "St",
  second: "Nd",
  third: "Rd",
  fourth: "Th",
  outOf: "Of",
};
const t = defineText("hud", PHRASES);

/**
 * A trick's name in the player's language. One that only another version of the game knows stays as it is.
 * @param {string} name as a replay spells it
 */
export const trickWords = (name) => (Object.keys(PHRASES).includes(name) ? t(/** @type {"air"} */ (name)) : name);

/** The words that name a ghost, which the HUD draws too, as "module.key". */
const GHOST_LABELS = [
  "ghosts.best",
  "results.lastRun",
  "challenge.rival",
  "viewer.racedRun",
  "ghostPicker.bronze",
  "ghostPicker.silver",
  "ghostPicker.gold",
  "ghostPicker.expert",
  "ghostPicker.casual",
  "ghostPicker.own",
  "ghostPicker.imported",
];

// As render_add_glyph asks.
const GLYPH_SIZE = 48;
const GLYPH_FONT = "bold 40px system-ui, sans-serif";
const GLYPH_LEFT = 4;
const NOT_IN_THE_FONT = /[^ -~ÁÉÍÓÚÑ¡]/gu;

/** @param {Iterable<string>} characters */
function addGlyphs(characters) {
  const canvas = Object.assign(document.createElement("canvas"), { width: GLYPH_SIZE, height: GLYPH_SIZE });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  Object.assign(pen, { font: GLYPH_FONT, textBaseline: "middle" });
  for (const character of characters) {
    pen.clearRect(0, 0, GLYPH_SIZE, GLYPH_SIZE);
    pen.fillText(character, GLYPH_LEFT, GLYPH_SIZE / 2);
    const { data } = pen.getImageData(0, 0, GLYPH_SIZE, GLYPH_SIZE);
    const coverage = Uint8Array.from({ length: GLYPH_SIZE * GLYPH_SIZE }, (_, i) => data[4 * i + 3]);
    call("add_glyph", { code: character.codePointAt(0) ?? 0, advance: pen.measureText(character).width }, coverage);
  }
}

let shownLanguage = "en";

function update() {
  if (language === shownLanguage) return;
  shownLanguage = language;
  const keys = /** @type {(keyof typeof PHRASES)[]} */ (Object.keys(PHRASES));
  const phrases = Object.fromEntries(keys.map((key) => [PHRASES[key], t(key).toUpperCase()]));
  call("set_phrases", { phrases });
  const { tables } = LANGUAGES[language];
  const labels = GHOST_LABELS.map((name) => name.split(".")).map(([module, key]) => tables[module]?.[key] ?? "");
  addGlyphs(new Set([...Object.values(phrases), ...labels].join("").toUpperCase().match(NOT_IN_THE_FONT)));
}

on("settings", update);
