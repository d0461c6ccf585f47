// The challenge that the player has taken up. It stays until it is beaten, or its ghost is removed.
import { change, read } from "../../bridge/bridge.js";
import { on } from "../events.js";
import { formatResult, isolated } from "../format.js";
import { rideAfterBreak } from "../game.js";
import { replayText } from "../store/replays.js";
import { setSetting, storedSettings } from "../store/store.js";
import { wordsOf } from "../text.js";
import { race } from "./ghosts.js";

const t = wordsOf("rivalry");

export const challenger = () => race().list.find(({ role }) => role === "challenger");

/** The source of a challenger who comes from a board. */
export const BOARD_SOURCE = "board";

/** Whether the challenger was sent by someone, who may like a reply. */
export const awaitsReply = () => (challenger()?.source ?? BOARD_SOURCE) !== BOARD_SOURCE;

export function standingChallenge() {
  const id = storedSettings.value.challenge;
  return typeof id === "string" && /^[0-9a-f]{16}$/.test(id) ? read("store_replay", { id }) : null;
}

/**
 * Opens a run's level, with that run as the challenger. It stands from then on, unless it has been beaten before.
 * @param {{ id: string | null, isBeaten?: boolean, name: string, text: string }} run
 */
export function openChallenge({ id, isBeaten, name, text }) {
  change("race_replay", { role: "challenger", label: name || t("rival"), source: id ?? "" }, text);
  if (id && !isBeaten) setSetting("challenge", id);
}

/** @param {import("../store/replays.js").ReplayEntry} entry */
export const takeUpChallenge = ({ id, name, rider }) =>
  rideAfterBreak(() => openChallenge({ id, name: name || rider, text: replayText(id) }));

/** @type {(name: string, run: { finished: boolean, ticks: number, distance: number }) => string} */
export const challengeGoal = (name, run) =>
  t(run.finished ? "toBeat" : "unfinished", { name: isolated(name || t("rival")), time: formatResult(run) });

export function startRivalry() {
  on("open", () => {
    const id = standingChallenge()?.id;
    if (id) change("ghost_challenger", { id, label: t("rival") });
  });
}
