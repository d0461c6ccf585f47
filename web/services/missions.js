// Missions and riders, and wearing the looks that are won.
import { effect, signal } from "@preact/signals";
import { call } from "../bridge/bridge.js";
import { today } from "./date.js";
import { on } from "./events.js";
import { screenName } from "./screens.js";
import { saveDigest, setSetting } from "./store/store.js";
import { wordsOf } from "./text.js";

const t = wordsOf("career");

/** @typedef {Reply<"missions">[number]} Mission */

/** @param {Mission} mission */
export function missionTask({ feat, count, world }) {
  const task = t(feat, { count });
  return world ? t("inWorld", { task, world }) : task;
}

/** @param {Reply<"riders">["riders"][number]["id"]} id */
export const riderName = (id) => t(id);

/** @type {import("@preact/signals").Signal<number | undefined>} The place of the rider that the garage shows off. */
export const shownRider = signal();

/** @type {(look: Mission["look"] | "rider", id: string) => void} An empty id is the usual look. */
export const wear = (look, id) => setSetting(`look.${look}`, id);

export function startMissions() {
  function dress() {
    const rider = shownRider.value;
    call("dress", { posing: screenName() === "missions" || rider !== undefined, rider });
  }
  effect(() => {
    void [saveDigest.value, today.value];
    dress();
  });
  on("open", dress);
}
