// What C says of the editor and of the player's tracks. See src/game/editor/describe.c.
import { Refusal, call } from "../bridge.js";
import { listReplays } from "../store/replays.js";
import { translatePhrase } from "../text.js";
import { toast } from "../ui/dom.js";
import { plainly, t } from "./words.js";

/**
 * One row of a field table, with its value.
 * @typedef {object} Field
 * @property {string} name
 * @property {"float" | "int" | "flag" | "choice" | "text" | "colour" | "vector"} type
 * @property {number} min
 * @property {number} max for text, in bytes
 * @property {string} unit
 * @property {boolean} spreads every piece has it
 * @property {string[]} choices
 * @property {any} value
 */

/** @typedef {[kind: string, turn: number, climb: number]} Outline A piece: 1 is right or up, and -1 left or down. */
/** @typedef {{ checkpoint: number, piece: number, cause: string }} Failure */

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {Outline[]} pieces
 * @property {number} length m
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number} piece the selected one, from 0
 * @property {number} item the selected one on that piece, or -1
 * @property {number} pieceLength m
 * @property {number} pieceWidth m
 * @property {string[]} items the kinds of those on the piece
 * @property {Field[]} fields of the selection
 * @property {Field[]} levelFields
 * @property {Record<import("../screens/parts.js").WonMedal, number>} medals in ticks; 0 until they are set
 * @property {number[]} overlaps pieces
 * @property {{ ticks: number, failures: Failure[] } | null} check
 */

/** @typedef {{ edit: string, name?: string, value?: unknown, step?: number, gesture?: number, x?: number, y?: number }} Edit */

/**
 * @typedef {object} Track
 * @property {string} id
 * @property {string} name
 * @property {string} content the hash that its records and replays are filed under
 * @property {boolean} own
 * @property {number} changed milliseconds since 1970
 * @property {number} ticks the player's record, or 0
 */

let lastGesture = 0;

/** Edits with the same gesture are one step to undo. */
export const newGesture = () => ++lastGesture;

/** @returns {Track[]} the latest first */
export const listTracks = () => /** @type {Track[]} */ (call("tracks")).sort((a, b) => b.changed - a.changed);

/** @param {string} id */
export const findTrack = (id) => listTracks().find((track) => track.id === id);

/** @param {{ name: string }} [track] */
export const trackName = (track) => translatePhrase(track?.name ?? "").trim() || t("unnamed");

/**
 * The fastest finished run on a track.
 * @param {Track} track
 * @param {boolean} own the player's, or else one that came with the track
 */
export const fastestRun = (track, own) =>
  listReplays("")
    .filter((run) => run.content === track.content && run.finished && run.own === own)
    .sort((a, b) => a.ticks - b.ticks)[0];

/**
 * As many whole characters as fit.
 * @param {string} text
 * @param {number} bytes of UTF-8
 */
export const clip = (text, bytes) => text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);

/**
 * Runs an action, and tells the player if the game refuses it. Returns whether it was done.
 * @param {() => unknown} action
 */
export function tried(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(plainly(error.message), { problem: true });
    return false;
  }
}
