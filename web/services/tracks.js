// Opens a track that arrives as a link, a code or a file, and rides tracks from the player's list.
import { call } from "../bridge/bridge.js";
import { ride, rideAfterBreak } from "./game.js";
import { addStoredGhost } from "./replays/ghosts.js";
import { toast } from "../ui/dom.js";
import { findTrack, tried } from "../features/editor/model.js";
import { t } from "../features/editor/words.js";

const IN_FRAGMENT = /^#(%20)*ht\d+\./;

/** @param {string} id Readies it, against the ghost that came with it. */
function openTrack(id) {
  call("track_ride", { id });
  const ghost = findTrack(id)?.ghost;
  if (ghost) tried(() => addStoredGhost(ghost.id, t("author")));
}

/** @param {string} id */
export const rideTrack = (id) => rideAfterBreak(() => openTrack(id));

/**
 * Adds a track to the player's list and rides it, or says what is wrong with it. Returns whether it opened.
 * @param {string | Uint8Array} contents
 * @param {string} [name] its file's
 */
export const receiveTrack = (contents, name = "text") =>
  tried(() => {
    const { id, isNew } = call("track_receive", { name }, contents);
    openTrack(id);
    ride();
    toast(t(isNew ? "received" : "alreadyHad"));
  });

/**
 * Receives the track in a pasted text or a file.
 * @param {string | Uint8Array} contents
 * @param {string} [name] its file's
 * @returns {boolean} false if it holds none
 */
export function offerTrack(contents, name) {
  const isTrack = call("track_recognise", {}, contents);
  if (isTrack) receiveTrack(contents, name);
  return isTrack;
}

/** Receives the track in the page's address. Returns whether one opened. */
export function openLink() {
  const { hash } = location;
  if (!IN_FRAGMENT.test(hash)) return false;
  // Whatever was escaped is padding: a code has no such characters.
  if (!receiveTrack(hash.replace(/%[0-9a-f]{2}/gi, ""))) return false;
  try {
    // It is in the list now, so a reload need not bring it back.
    history.replaceState(history.state, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not change its address.
  }
  return true;
}
