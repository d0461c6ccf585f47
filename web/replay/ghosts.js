// Ghosts: racing a run, the automatic ghost of the player's best, and the gaps at each checkpoint.
import { Refusal, call, wasm } from "../bridge.js";
import { redraw, rideAfterBreak, runStatus } from "../game.js";
import { on } from "../hooks.js";
import { letterNames } from "../hud-words.js";
import { listReplays } from "../store/replays.js";
import { getSettings, setSetting } from "../store/store.js";
import { defineText, formatGap } from "../text.js";
import { h } from "../ui/dom.js";
import { screenName } from "../ui/screens.js";

const t = defineText("ghosts", { best: "Your best", gone: "That replay is no longer in the library." });

const BEST_SETTING = "bestGhost";

/** @typedef {Reply<"ghosts">["list"][number]} Ghost */

export const field = () => call("ghosts");

/** @param {string} source a library replay's id, or a bot's name and content hash */
export const isRacing = (source) => field().list.some((ghost) => ghost.source === source);

/**
 * The library's replays of the open level.
 * @param {{ from: number, most: number }} page
 */
export function levelReplays(page) {
  const { level } = runStatus();
  return listReplays({ ...page, level, content: level === "" ? field().content : undefined });
}

/**
 * @param {string} id of a replay in the library
 * @param {string} label
 */
export function addStoredGhost(id, label) {
  if (!call("ghost_add", { id, label })) throw new Refusal(t("gone"));
  redraw();
}

/** @param {number} index */
export function removeGhost(index) {
  call("ghost_remove", { index });
  redraw();
}

export const racesBest = () => getSettings()[BEST_SETTING] !== false;

function updateBestGhost() {
  call("ghost_best", { wanted: racesBest(), label: t("best") });
  redraw();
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
export const raceReplay = (text, label) => rideAfterBreak(() => call("race_replay", { role: "picked", label }, text));

/**
 * Rides against the run that is being watched, or has just been ridden.
 * @param {"watched" | "last"} role
 * @param {string} label
 */
export const raceOwnRun = (role, label) => rideAfterBreak(() => call("race_replay", { own: true, role, label }));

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
  for (const name of /** @type {const} */ (["open", "screen"]))
    on(name, () => letterNames(field().list.map(({ label }) => label)));
  showGaps();
}
