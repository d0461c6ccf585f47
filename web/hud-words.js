// Hands the HUD, which src/render draws, its words in the player's language, and the characters that its font lacks.
import { call } from "./bridge.js";
import { on } from "./hooks.js";
import { defineText, isolated, language } from "./text.js";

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
  toBike: "Bike!",
  toCar: "Car!",
  toKart: "Kart!",
  toFoot: "On foot!",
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
  best: "Best",
  storm: "Storm",
  caught: "Caught by the storm",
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

// As render_add_glyph and render_add_name ask.
const GLYPH_SIZE = 48;
const GLYPH_FONT = "bold 40px system-ui, sans-serif";
const GLYPH_LEFT = 4;
const NOT_IN_THE_FONT = /[^ -~ÁÉÍÓÚÑ¡]/gu;

const NAME_WIDTH = 768;
const NAME_LENGTH = 24; // characters

/**
 * A line as the browser sets it: its coverage, and how wide it came out.
 * @param {string} text
 * @param {number} width
 */
function letter(text, width) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: GLYPH_SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(pen, { font: GLYPH_FONT, textBaseline: "middle" });
  const room = width - 2 * GLYPH_LEFT;
  pen.fillText(isolated(text), GLYPH_LEFT, GLYPH_SIZE / 2, room);
  const { data } = pen.getImageData(0, 0, width, GLYPH_SIZE);
  const coverage = Uint8Array.from({ length: width * GLYPH_SIZE }, (_, i) => data[4 * i + 3]);
  return { coverage, advance: Math.min(pen.measureText(text).width, room) };
}

/** @type {string[]} By the slot that each has in the HUD's font. */
const lettered = [];

/**
 * Hands the HUD a picture of each of these names that its own letters cannot spell.
 * @param {string[]} names
 */
export function letterNames(names) {
  names.forEach((name, slot) => {
    if (lettered[slot] === name || !name.match(NOT_IN_THE_FONT)) return;
    lettered[slot] = name;
    const characters = [...name];
    const { coverage, advance } = letter(
      characters.length > NAME_LENGTH ? `${characters.slice(0, NAME_LENGTH - 1).join("")}…` : name,
      NAME_WIDTH,
    );
    call("add_name", { slot, name, advance }, coverage);
  });
}

let shownLanguage = "en";

function update() {
  if (language === shownLanguage) return;
  shownLanguage = language;
  const keys = /** @type {(keyof typeof PHRASES)[]} */ (Object.keys(PHRASES));
  const phrases = Object.fromEntries(keys.map((key) => [PHRASES[key], t(key).toUpperCase()]));
  call("set_phrases", { phrases });
  for (const character of new Set(Object.values(phrases).join("").match(NOT_IN_THE_FONT))) {
    const { coverage, advance } = letter(character, GLYPH_SIZE);
    call("add_glyph", { code: character.codePointAt(0) ?? 0, advance }, coverage);
  }
}

on("settings", update);
