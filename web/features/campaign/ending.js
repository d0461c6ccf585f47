// The end of the campaign: a celebration, the player's totals, and what is left to win.
import { playLevel } from "../../services/game.js";
import { listLevels } from "../../services/levels.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { wordsOf, formatNumber } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";
import { defineScreen, push } from "../../services/screens.js";
import { MEDALS, medal } from "../../ui/runs.js";
import "./ending.css";

const t = wordsOf("ending");

const CONFETTI = 36;
const GOALS_A_LEVEL = 2;

/** @param {import("../../services/levels.js").Level[]} levels */
function whatIsLeft(levels) {
  const steps = /** @type {const} */ ([
    ["unfinished", levels.filter((level) => !level.finished)],
    ["noGold", levels.filter((level) => level.medal !== "gold" && level.medal !== "author")],
    ["noAuthor", levels.filter((level) => level.medal !== "author")],
  ]);
  const [name, left] = steps.find(([, list]) => list.length > 0) ?? [];
  return name && left ? { words: t(name, { count: left.length }), level: left[0].id } : { words: t("allWon") };
}

function build() {
  const levels = listLevels().filter((level) => level.world > 0);
  const goals = levels.flatMap((level) => level.goals).length;
  const { words, level } = whatIsLeft(levels);
  /** @type {(label: string, value: string) => HTMLElement} */
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  const tally = MEDALS.map((name) =>
    h("span", { id: `total-${name}` }, medal(name), levels.filter((one) => one.medal === name).length),
  );
  const confetti = Array.from({ length: CONFETTI }, (_, i) => {
    const piece = h("i", {});
    piece.style.setProperty("--place", String((i * 0.618) % 1));
    piece.style.setProperty("--turn", String(i));
    return piece;
  });
  return h(
    "section",
    { class: "side ending", "aria-label": t("title") },
    h("div", { class: "confetti", "aria-hidden": "true" }, confetti),
    h(
      "div",
      { class: "body" },
      h("h1", {}, t("title")),
      h("p", { class: "prose" }, t("thanks")),
      h("p", { class: "row tally" }, tally),
      h(
        "dl",
        { class: "figures" },
        figure(t("levels"), `${levels.filter((one) => one.finished).length}/${levels.length}`),
        figure(t("goals"), `${goals}/${GOALS_A_LEVEL * levels.length}`),
        figure(t("coins"), formatNumber(coins())),
      ),
      h("p", { class: "prose", id: "left-to-win" }, words),
      h(
        "div",
        { class: "tiles" },
        level && button(t("ride", { level }), () => playLevel(level), { id: "ride-next", icon: "play", primary: true }),
        button(t("levels"), () => push("levels"), { id: "levels", icon: "grid", primary: !level }),
      ),
    ),
  );
}

export function showEnding() {
  playSound("medal");
  push("ending");
}

defineScreen("ending", { build, live: true, camera: "showcase" });
