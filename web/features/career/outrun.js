// Outrun's menu.
import { call } from "../../bridge/bridge.js";
import { playLevel } from "../../services/game.js";
import { metres } from "../../ui/runs.js";
import { button, h, toast } from "../../ui/dom.js";
import { defineScreen, push } from "../../services/screens.js";
import { sideMenu } from "../../ui/side-menu.js";
import { t } from "./words.js";

// A seed of eight digits is a date.
const RANDOM_SEEDS = 1e9;

export const newCourseButton = (small = false) =>
  button(t("random"), () => playLevel(`outrun-${RANDOM_SEEDS + Math.floor(Math.random() * RANDOM_SEEDS)}`), {
    id: "outrun-random",
    icon: "bolt",
    small,
  });

export function outrunButton() {
  const { unlocked, opener } = call("outrun");
  const open = () => (unlocked ? push("outrun") : toast(t("locked", { level: opener }), { problem: true }));
  return button(t("outrun"), open, { id: "outrun", icon: unlocked ? "bolt" : "lock" });
}

function build() {
  const { today, best, bestToday } = call("outrun");
  /** @type {(label: string, distance: number) => HTMLElement} */
  const figure = (label, distance) => h("div", {}, h("dt", {}, label), h("dd", {}, metres(distance)));
  return sideMenu(
    t("outrun"),
    h("p", { class: "prose" }, t("about")),
    best > 0 && h("dl", { class: "figures" }, figure(t("best"), best), figure(t("bestToday"), bestToday)),
    button(t("today"), () => playLevel(today), { id: "outrun-today", icon: "play", primary: true }),
    newCourseButton(),
  );
}

defineScreen("outrun", { build });
