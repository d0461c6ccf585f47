// What C says of the editor and of the player's tracks.
import { Refusal, call } from "../../bridge/bridge.js";
import { translatePhrase } from "../../services/text.js";
import { toast } from "../../ui/dom.js";
import { t } from "./words.js";

/** @typedef {Reply<"editor_show">} Draft */
/** @typedef {Draft["fields"][number]} Field */
/** @typedef {Arguments<"editor_edit">} Edit */
/** @typedef {Reply<"tracks">["rows"][number]} Track */

let lastGesture = 0;

/** Edits with the same gesture are one step to undo. */
export const newGesture = () => ++lastGesture;

/** The latest first. */
export const listTracks = (page = { from: 0, most: 100 }) => call("tracks", page);

/** @param {string} id */
export const findTrack = (id) => call("track", { id }) ?? undefined;

export const NAME_BYTES = 127;

/** @param {{ name: string }} [track] */
export const trackName = (track) => translatePhrase(track?.name ?? "").trim() || t("unnamed");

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
    toast(error.message, { problem: true });
    return false;
  }
}
