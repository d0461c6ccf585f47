// Ghosts: racing a run, the automatic ghost of the player's best, and the gaps at each checkpoint.
import { Refusal, call, wasm } from "../bridge.js";
import { redraw, rideAfterBreak, runStatus } from "../game.js";
import { on } from "../hooks.js";
import { listReplays, replayText } from "../store/replays.js";
import { getSettings, setSetting } from "../store/store.js";
import { defineText, formatGap } from "../text.js";
import { h } from "../ui/dom.js";
import { screenName } from "../ui/screens.js";

const t = defineText("ghosts", { best: "Your best", gone: "That replay is no longer in the library." });

const BEST_SETTING = "bestGhost";

/**
 * @typedef {object} Ghost
 * @property {string} id the same for the same run
 * @property {string} label
 * @property {string} colour
 * @property {number} ticks
 * @property {boolean} finished
 * @property {boolean} otherPhysics
 * @property {number} [gap] ticks behind it at the last checkpoint; negative when ahead
 */

/** @returns {{ most: number, content: string, medals: Record<"gold" | "silver" | "bronze", number>, list: Ghost[] }} */
export const field = () => call("ghosts");

/** @type {Map<string, string>} From a library replay's id, or a bot's name and content hash, to its ghost's id. */
export const ghostIds = new Map();

/** @param {string} source a key of `ghostIds` */
export const isRacing = (source) => field().list.some(({ id }) => id === ghostIds.get(source));

/** The library's replays of the open level. */
export function levelReplays() {
  const { level } = runStatus();
  const { content } = field();
  return listReplays(level).filter((entry) => level !== "" || entry.content === content);
}

/**
 * @param {string} id of a replay in the library
 * @param {string} label
 */
export function addStoredGhost(id, label) {
  const text = replayText(id);
  if (text === null) throw new Refusal(t("gone"));
  ghostIds.set(id, call("ghost_add", { label }, text));
  redraw();
}

/** @param {number} index */
export function removeGhost(index) {
  call("ghost_remove", { index });
  redraw();
}

export const racesBest = () => getSettings()[BEST_SETTING] !== false;
/** The fastest of the records that stand today, or else of the older ones. */
export const bestReplay = () =>
  levelReplays()
    .filter((entry) => entry.bestTime)
    .sort((a, b) => Number(a.outdated) - Number(b.outdated) || a.ticks - b.ticks)[0];

let bestLabel = ""; // as it was worded then, since the language can change

/** Keeps the ghost of the player's best run, and of no earlier best, in the race. */
function updateBestGhost() {
  const best = racesBest() ? bestReplay() : undefined;
  const { list, most } = field();
  const stale = list.findIndex(({ id, label }) => label === bestLabel && id !== ghostIds.get(best?.id ?? ""));
  if (stale >= 0) removeGhost(stale);
  if (!best || isRacing(best.id) || (stale < 0 && list.length === most)) return;
  try {
    bestLabel = t("best");
    addStoredGhost(best.id, bestLabel);
  } catch (error) {
    // A damaged replay must not keep the player from riding.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {boolean} races */
export function setRacesBest(races) {
  setSetting(BEST_SETTING, races);
  updateBestGhost();
}

/**
 * Rides a replay's level against it.
 * @param {string} text a replay file's, or a challenge code
 * @param {string} label
 */
export const raceReplay = (text, label) => rideAfterBreak(() => call("race_replay", { label }, text));

/** @param {string} label Rides against the run that is being watched. */
export const raceOwnRun = (label) => rideAfterBreak(() => call("race_replay", { own: true, label }));

/** @param {Ghost} ghost */
export function swatch({ colour }) {
  const element = h("i", { class: "swatch" });
  element.style.background = colour;
  return element;
}

function showGaps() {
  const board = h("ol", { id: "ghost-gaps", hidden: true });
  document.body.append(board);
  let shownTick = 0;
  const update = () => {
    const tick = /^(play|replay)$/.test(screenName()) ? wasm._ghosts_gap_tick() : 0;
    if (tick === shownTick) return;
    shownTick = tick;
    const timed =
      tick > 0 ? field().list.flatMap(({ gap, ...ghost }) => (gap === undefined ? [] : [{ ...ghost, gap }])) : [];
    const rows = timed
      .sort((a, b) => b.gap - a.gap)
      .map((ghost) =>
        h(
          "li",
          {},
          swatch(ghost),
          h("span", {}, ghost.label),
          h("b", { class: ghost.gap > 0 ? "bad" : "good" }, formatGap(ghost.gap)),
        ),
      );
    board.replaceChildren(...rows);
    board.hidden = rows.length === 0;
  };
  on("frame", update);
  on("screen", update);
}

export function startGhosts() {
  on("open", updateBestGhost);
  showGaps();
}
