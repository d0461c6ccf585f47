// Missions, and wearing the looks that they pay.
import { effect } from "@preact/signals";
import { call } from "../bridge/bridge.js";
import { today } from "./date.js";
import { on } from "./events.js";
import { toast } from "./messages.js";
import { screenName } from "./screens.js";
import { saveDigest, setSetting } from "./store/store.js";
import { wordsOf } from "./text.js";

const t = wordsOf("career");

/** @typedef {Reply<"missions">[number]} Mission */

/** @param {Mission} mission */
export const missionTask = ({ feat, count }) => t(feat, { count });

/** @type {(look: Mission["look"], id: string) => void} An empty id is the usual look. */
export const wear = (look, id) => setSetting(`look.${look}`, id);

export function startMissions() {
  const dress = () => void call("dress", { posing: screenName() === "missions" });
  effect(() => {
    void [saveDigest.value, today.value];
    dress();
  });
  on("open", dress);
  on("finish", ({ missions }) => {
    const done = call("missions").filter((_, i) => missions.includes(i));
    if (done.length === 0) return;
    const action = { id: "wear-new", label: t("wear"), run: () => done.forEach(({ look, id }) => wear(look, id)) };
    toast(t("completed", { mission: done.map(missionTask).join(" · ") }), { action });
  });
}
