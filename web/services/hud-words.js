// Hands the HUD, which src/render draws, its words in the player's language, and the characters that its font lacks.
import { effect } from "@preact/signals";
import { call } from "../bridge/bridge.js";
import { isolated } from "./format.js";
import { english, wordsOf } from "./text.js";

/** The HUD finds each phrase by its English wording. */
const PHRASES = english.hud;
const t = wordsOf("hud");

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

function handOverPhrases() {
  const keys = /** @type {(keyof typeof PHRASES)[]} */ (Object.keys(PHRASES));
  const translated = keys.filter((key) => t(key) !== PHRASES[key]);
  const phrases = Object.fromEntries(translated.map((key) => [PHRASES[key], t(key).toUpperCase()]));
  call("set_phrases", { phrases });
  for (const character of new Set(Object.values(phrases).join("").match(NOT_IN_THE_FONT))) {
    const { coverage, advance } = letter(character, GLYPH_SIZE);
    call("add_glyph", { code: character.codePointAt(0) ?? 0, advance }, coverage);
  }
}

export const startHudWords = () => void effect(handOverPhrases);
