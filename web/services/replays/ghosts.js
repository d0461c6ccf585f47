// Ghosts: racing a run, the automatic ghost of the player's best, and the gaps at each checkpoint.
import { Refusal, call, wasm } from "../../bridge/bridge.js";
import { redraw, rideAfterBreak, runStatus } from "../game.js";
import { on } from "../events.js";
import { letterNames } from "../hud-words.js";
import { gap } from "../../ui/runs.js";
import { settings } from "../settings.js";
import { listReplays } from "../store/replays.js";
import { getSettings, setSetting } from "../store/store.js";
import { wordsOf } from "../text.js";
import { h } from "../../ui/dom.js";
import { screenName } from "../screens.js";
import { createQueue, inSlices } from "../slices.js";

const t = wordsOf("ghosts");

const BEST_SETTING = "bestGhost";
const LIVE_GAP_MS = 200;

/** @type {string | null | undefined} The best run that the player took out of the race, until there is another. */
let dismissedBest;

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
  const { best, list } = field();
  if (list[index].source === best) dismissedBest = best;
  if (list[index].role === "challenger") setSetting("challenge", "");
  call("ghost_remove", { index });
  redraw();
}

export const racesBest = () => getSettings()[BEST_SETTING] !== false;

function updateBestGhost() {
  call("ghost_best", { wanted: racesBest() && field().best !== dismissedBest, label: t("best") });
  redraw();
}

/** @param {boolean} races */
export function setRacesBest(races) {
  dismissedBest = undefined;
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

const enqueue = createQueue();

/**
 * Has the casual bot, or else the author, ride the open level. With a label, that run joins the race.
 * @param {boolean} casual
 * @param {{ ticks?: number, label?: string, source?: string }} [ghost]
 * @param {(share: number) => void} [onProgress]
 */
export const rideBot = (casual, ghost, onProgress) =>
  enqueue(() => {
    call("ghost_bot_start", { casual });
    return inSlices((seconds) => {
      const share = call("ghost_bot_work", { seconds, ...ghost });
      if (share < 1) onProgress?.(share);
      return share === 1 || null;
    });
  });

/** @param {Ghost} ghost */
export function swatch({ colour }) {
  const element = h("i", { class: "swatch" });
  element.style.background = colour;
  return element;
}

/** @param {"gap" | "liveGap"} which */
const gapRows = (which) =>
  field()
    .list.filter((ghost) => ghost[which] !== undefined)
    .sort((a, b) => (b.gap ?? 0) - (a.gap ?? 0))
    .map((ghost) =>
      h("span", { class: "ghost-gap" }, swatch(ghost), h("bdi", {}, ghost.label), gap(ghost[which] ?? 0)),
    );

/** The gaps at the finish, to the fastest ghosts first. */
export function gapList(most = Infinity) {
  const rows = gapRows("gap").slice(0, most);
  return rows.length > 0 && h("span", { class: "finish-gaps" }, rows);
}

function showGaps() {
  const board = h("div", { id: "ghost-gaps", hidden: true });
  document.body.append(board);
  let shown = 0; // the tick of a checkpoint's gaps, or below 0 a moment of the live one
  const update = () => {
    const isRunning = /^(play|replay)$/.test(screenName());
    const live = settings.liveGap ? -Math.ceil(performance.now() / LIVE_GAP_MS) : 0;
    const moment = isRunning ? wasm._ghosts_gap_tick() || live : 0;
    if (moment === shown) return;
    shown = moment;
    const rows = moment > 0 ? gapRows("gap") : moment < 0 && runStatus().tick > 0 ? gapRows("liveGap") : [];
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
