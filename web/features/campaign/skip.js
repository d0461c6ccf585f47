// Skipping a level. There is one skip in each world, so the player is asked first.
import { call } from "../../bridge/bridge.js";
import { playLevel } from "../../services/game.js";
import { addMenuItem } from "../../services/events.js";
import { findLevel } from "../../services/levels.js";
import { wordsOf } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";
import { back, defineScreen, push } from "../../services/screens.js";

const t = wordsOf("skip");

/** @param {{ level: string }} details */
function build({ level }) {
  const skip = () => {
    call("skip_level", { level });
    const next = findLevel(level)?.next;
    return next ? playLevel(next) : back();
  };
  return h(
    "section",
    { class: "side skip", "aria-label": t("skip") },
    h(
      "div",
      { class: "body" },
      h("h1", {}, t("title", { level })),
      h("p", { class: "prose" }, t("rule")),
      button(t("stay"), back, { id: "keep-trying", icon: "restart", primary: true }),
      button(t("skip"), skip, { id: "confirm-skip", icon: "next" }),
    ),
  );
}

/**
 * @param {string} level
 * @param {string} label
 */
export const skipButton = (level, label = t("title", { level })) =>
  button(label, () => push("skip", { level }), { id: "skip", icon: "next", small: true });

defineScreen("skip", { build });
addMenuItem("pause", ({ level }) => Boolean(findLevel(level)?.canSkip) && skipButton(level, t("skip")), 2);
