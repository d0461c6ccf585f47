// The player's tracks: listing them, riding or editing one, and taking in one that arrives as a link, a code or a file.
import { call, change, noteChange, read } from "../bridge/bridge.js";
import { on } from "./events.js";
import { formatTime } from "./format.js";
import { ride, rideAfterBreak, runStatus } from "./game.js";
import { levelDetails } from "./levels.js";
import { attempt, toast } from "./messages.js";
import { addStoredGhost, race } from "./replays/ghosts.js";
import { go, withLater } from "./screens.js";
import { translateName, wordsOf } from "./text.js";

const t = wordsOf("editor");

/** @typedef {Reply<"tracks">["rows"][number]} Track */

/** @param {Arguments<"tracks">} page The latest come first. */
export const listTracks = (page = { from: 0, most: 100 }) => read("tracks", page);

/** @param {string} id */
export const findTrack = (id) => read("track", { id }) ?? undefined;

/** @param {{ name: string }} [track] */
export const trackName = (track) => translateName(track?.name ?? "").trim() || t("unnamed");

/** @type {(id: string, binned: boolean) => void} */
export const binTrack = (id, binned) => void change("track_bin", { id, binned });

/** @param {string} id Readies it, against the ghost that came with it. */
function openTrack(id) {
  change("track_ride", { id });
  const ghost = findTrack(id)?.ghost;
  if (!ghost) return;
  // Anyone may pass a track on with their own run, so only the one that set the author time is called the author's.
  const isAuthors = !ghost.distance && ghost.ticks === race().medals.author;
  const label = call("store_replay", { id: ghost.id })?.rider || t(isAuthors ? "author" : "sharedGhost");
  attempt(() => addStoredGhost(ghost.id, label));
}

/** @param {string} id */
export const rideTrack = (id) => rideAfterBreak(() => openTrack(id));

/**
 * Adds a track to the player's list and rides it, or says what is wrong with it. Returns whether it opened.
 * @param {string | Uint8Array} contents
 * @param {string} [name] its file's
 */
export const receiveTrack = (contents, name = "text") =>
  attempt(() => {
    const { id, isNew } = change("track_receive", { name }, contents);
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

const NAME_BYTES = 127;

/** @param {string} text Returns as many of its characters as fit in these bytes of UTF-8. */
export const fitName = (text, bytes = NAME_BYTES) =>
  text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);

/** @param {Arguments<"editor_open">} source A track or a built-in level. With a name, it is a copy. */
export const openEditor = ({ name, ...source }) =>
  withLater(() => attempt(() => call("editor_open", { ...source, name: name && fitName(name) })) && go("editor"));

export function newTrack() {
  const names = listTracks().rows.map((track) => track.name);
  let number = 1;
  while (names.includes(t("defaultName", { number }))) number++;
  return openEditor({ name: t("defaultName", { number }), update: true });
}

/** @param {string} level */
export const remixLevel = (level) =>
  openEditor({ level, name: t("remixName", { name: translateName(levelDetails(level).name) || level }) });

export function startTracks() {
  // An old save may arrive at any time, and its levels need files that are fetched later.
  on("screen", () => void (call("tracks_repair") && noteChange()));
  on("finish", ({ ticks }) => {
    if (runStatus().mode === "custom" && change("track_note_run")) toast(t("authorTime", { time: formatTime(ticks) }));
  });
}
