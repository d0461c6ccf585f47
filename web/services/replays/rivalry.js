// The challenge that the player has taken up. It stays until it is beaten, or its ghost is removed.
import { call } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { rideAfterBreak } from "../game.js";
import { addMenuItem, on } from "../events.js";
import { levelLabel, measure, metres } from "../../ui/runs.js";
import { replayText } from "../store/replays.js";
import { getSettings, setSetting } from "../store/store.js";
import { wordsOf, isolated } from "../text.js";
import { button, h } from "../../ui/dom.js";
import { field } from "./ghosts.js";

const t = wordsOf("rivalry");

export const challenger = () => field().list.find(({ role }) => role === "challenger");

function standingChallenge() {
  const id = getSettings().challenge;
  return typeof id === "string" && /^[0-9a-f]{16}$/.test(id) ? call("store_replay", { id }) : null;
}

/**
 * Opens a run's level, with that run as the challenger.
 * @param {{ id: string | null, name: string, text: string }} run
 */
export function openChallenge({ id, name, text }) {
  call("race_replay", { role: "challenger", label: name || t("rival") }, text);
  setSetting("challenge", id ?? "");
}

/** @param {import("../store/replays.js").ReplayEntry} entry */
export const takeUpChallenge = ({ id, name, rider }) =>
  rideAfterBreak(() => openChallenge({ id, name: name || rider, text: replayText(id) ?? "" }));

/** @type {(name: string, run: { finished: boolean, ticks: number, distance: number }) => string} */
const goal = (name, run) => t(run.finished ? "toBeat" : "unfinished", { name: isolated(name), time: measure(run) });

export function challengeCard() {
  const entry = standingChallenge();
  return (
    entry &&
    h(
      "div",
      { class: "panel record", id: "standing-challenge" },
      h("div", {}, h("h2", {}, levelLabel(entry)), goal(entry.name || entry.rider || t("rival"), entry)),
      button(t("race"), () => takeUpChallenge(entry), { id: "race-challenge", icon: "flag", iconOnly: true }),
    )
  );
}

/**
 * Ticks or metres by which the player won, or below 0 lost.
 * @param {Reply<"record_run">} result
 */
function margin({ finished, distance, ticks }) {
  const rival = challenger();
  if (!rival?.finished || !finished) return null;
  return distance ? distance - rival.distance : rival.ticks - ticks;
}

/** @param {import("../events.js").MenuContext} context */
function outcome({ result }) {
  const lead = result ? margin(result) : null;
  if (lead === null) return null;
  const size = Math.abs(lead);
  const words = t(lead > 0 ? "won" : lead < 0 ? "lost" : "tied", {
    name: isolated(challenger()?.label ?? ""),
    margin: result?.distance ? metres(size) : t("seconds", { count: (size / TICKS_PER_SECOND).toFixed(2) }),
  });
  return h("span", { id: "challenge-outcome", class: ["bad", "", "good"][Math.sign(lead) + 1] }, words);
}

export function startRivalry() {
  on("open", () => {
    const id = standingChallenge()?.id;
    if (id) call("ghost_challenger", { id, label: t("rival") });
  });
  on("finish", (result) => {
    const isWon = challenger()?.finished === false || (margin(result) ?? 0) > 0;
    if (isWon && !result.unranked) setSetting("challenge", "");
  });
  addMenuItem("start", () => {
    const rival = challenger();
    return Boolean(rival) && h("span", { class: "plate", id: "to-beat" }, rival && goal(rival.label, rival));
  });
  addMenuItem("verdict", outcome);
}
