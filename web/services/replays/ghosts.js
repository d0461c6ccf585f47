// Ghosts: racing a run, and the automatic ghost of the player's best.
import { Refusal, call, change, noteChange, read } from "../../bridge/bridge.js";
import { on } from "../events.js";
import { redraw, rideAfterBreak, runStatus } from "../game.js";
import { letterNames } from "../hud-words.js";
import { changeSetting, settings } from "../settings.js";
import { createQueue, inSlices } from "../slices.js";
import { setSetting, storedSettings } from "../store/store.js";
import { wordsOf } from "../text.js";

const t = wordsOf("ghosts");

/** @type {string | null | undefined} The best run that the player took out of the race, until there is another. */
let dismissedBest;

/** @typedef {Reply<"ghosts">["list"][number]} Ghost */

/** The race on the open level. */
export const race = () => read("ghosts");

/**
 * @param {string} id of a replay in the library
 * @param {string} label
 */
export function addStoredGhost(id, label) {
  if (!change("ghost_add", { id, label })) throw new Refusal(t("gone"));
  redraw();
}

/** @param {number} index */
export function removeGhost(index) {
  const { best, list } = race();
  if (list[index].source === best && runStatus().state !== "watching") dismissedBest = best;
  const isStanding = list[index].role === "challenger" && list[index].source === storedSettings.value.challenge;
  if (isStanding && runStatus().state !== "watching") setSetting("challenge", "");
  change("ghost_remove", { index });
  redraw();
}

function updateBestGhost() {
  const wanted = settings.value.bestGhost && race().best !== dismissedBest;
  change("ghost_best", { wanted, label: t("best"), otherLabel: t("bestOnOther") });
  redraw();
}

/** @param {boolean} races */
export function setRacesBest(races) {
  dismissedBest = undefined;
  changeSetting("bestGhost", races);
  updateBestGhost();
}

/**
 * Rides against the run that is being watched, or has just been ridden.
 * @param {"watched" | "last"} role
 * @param {string} label
 */
export const raceOwnRun = (role, label) => rideAfterBreak(() => change("race_replay", { own: true, role, label }));

const enqueue = createQueue();

/**
 * Has a bot ride the open level. With a label, that run joins the race. No medal but the author's needs a cut, or shows one.
 * @param {string} bot "casual", "expert" or a medal.
 * @param {{ ticks?: number, label?: string, source?: string }} [ghost]
 * @param {(share: number) => void} [onProgress]
 */
export const rideBot = (bot, ghost, onProgress) =>
  enqueue(async () => {
    call("ghost_bot_start", { casual: bot === "casual", uncut: ["bronze", "silver", "gold"].includes(bot) });
    await inSlices((seconds) => {
      const share = call("ghost_bot_work", { seconds, ...ghost });
      if (share < 1) onProgress?.(share);
      return share === 1 || null;
    });
    noteChange();
    redraw();
  });

export function startGhosts() {
  const letter = () => letterNames(race().list.map(({ label }) => label));
  on("open", updateBestGhost);
  on("open", letter);
  on("screen", letter);
}
