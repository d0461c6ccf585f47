import { restart, runStatus } from "../../services/game.js";
import { menuItems } from "../../services/events.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { findLevel, levelDetails } from "../../services/levels.js";
import { wordsOf } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";
import { back, defineScreen, go, push } from "../../services/screens.js";
import { goalList } from "../../ui/goals.js";
import { levelLabel } from "../../ui/runs.js";
import { keyName, legend } from "../../ui/prompts.js";

const t = wordsOf("pause");

function build() {
  const run = runStatus();
  const level = findLevel(run.level);
  return h(
    "section",
    { class: "side pause", "aria-label": t("title") },
    h(
      "div",
      { class: "body" },
      h("header", {}, h("h1", {}, t("title")), h("p", { class: "muted" }, levelLabel(run))),
      button(t("resume"), back, { id: "resume", icon: "play", primary: true, key: keyName("pause") }),
      button(t("restart"), restart, { id: "restart", icon: "restart", key: keyName("restart") }),
      h(
        "div",
        { class: "tiles" },
        button(t("levels"), () => push("levels"), { id: "levels", icon: "grid", small: true }),
        button(t("settings"), () => push("settings"), { id: "settings", icon: "sliders", small: true }),
        menuItems("pause", { level: run.level }),
        button(t("home"), () => go("title"), { id: "home", icon: "home", small: true }),
      ),
    ),
    h(
      "div",
      { class: "corner" },
      level && goalList({ targets: levelDetails(level.id).targets, goals: level.goals }),
      h("div", { class: "panel controls" }, h("h2", {}, t("controls")), legend(run.vehicle, true)),
    ),
  );
}

/** @param {string} name an action or a pad's button */
function command(name) {
  const action = { pause: back, restart }[name];
  action?.();
  return Boolean(action);
}

defineScreen("pause", {
  early: true,
  build,
  live: false,
  onKey: (event) => !event.repeat && command(menuShortcut(event.code)),
  onPad: command,
});
