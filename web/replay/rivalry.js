// The challenge that the player has taken up. It stays until it is beaten, or its ghost is removed.
import { call } from "../bridge.js";
import { TICKS_PER_SECOND } from "../calls/constants.js";
import { rideAfterBreak } from "../game.js";
import { addMenuItem, on } from "../hooks.js";
import { levelLabel, measure, metres } from "../screens/parts.js";
import { replayText } from "../store/replays.js";
import { getSettings, setSetting } from "../store/store.js";
import { defineText, isolated } from "../text.js";
import { button, h } from "../ui/dom.js";
import { field } from "./ghosts.js";

const t = defineText("rivalry", {
  rival: "Challenger",
  toBeat: "{name}: beat {time}",
  unfinished: "{name} did not finish",
  race: "Race the challenger",
  won: "You beat {name} by {margin}!",
  lost: "{name} won by {margin}.",
  tied: "A dead heat with {name}!",
  seconds: "{count} s",
});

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

function outcome() {
  const verdict = call("challenge_outcome");
  if (!verdict) return null;
  const { result, margin, unit, name } = verdict;
  const words = t(result, {
    name: isolated(name),
    margin: unit === "metres" ? metres(margin) : t("seconds", { count: (margin / TICKS_PER_SECOND).toFixed(2) }),
  });
  return h("span", { id: "challenge-outcome", class: { won: "good", lost: "bad", tied: "" }[result] }, words);
}

export function startRivalry() {
  on("open", () => {
    const id = standingChallenge()?.id;
    if (id) call("ghost_challenger", { id, label: t("rival") });
  });
  addMenuItem("start", () => {
    const rival = challenger();
    return Boolean(rival) && h("span", { class: "plate", id: "to-beat" }, rival && goal(rival.label, rival));
  });
  addMenuItem("verdict", outcome);
}
