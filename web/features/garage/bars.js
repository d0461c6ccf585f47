// The stat bars. Each starts at zero, and is full for the best vehicle of its kind with every upgrade.
import { language } from "../../services/text.js";
import { h } from "../../ui/dom.js";
import { t } from "./words.js";

/**
 * In the order of Rating in src/game/career/ratings.h.
 * @param {import("./shop.js").Kind} kind
 */
const ratings = (kind) => [
  { name: t("speed"), unit: " km/h", digits: 0 },
  { name: t("acceleration"), unit: " m/s²", digits: 1 },
  { name: t("cornering"), unit: " g", digits: 2 },
  kind === "bike" ? { name: t("landing"), unit: "°", digits: 0 } : { name: t("damping"), unit: "%", digits: 0 },
];

/**
 * @param {string} name a class
 * @param {number} share
 */
function part(name, share) {
  const element = h("i", { class: name });
  element.style.width = `${100 * share}%`;
  return element;
}

/**
 * A row for each rating, with what would change from the figures `now` to those `after`.
 * @param {import("./shop.js").Kind} kind
 * @param {{ now: number[], after: number[], most: number[] }} figures
 */
export function bars(kind, { now, after, most }) {
  return ratings(kind).map(({ name, unit, digits }, i) => {
    const format = (/** @type {number} */ value) =>
      value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
    // From the rounded figures, so that they add up.
    const change = Number(after[i].toFixed(digits)) - Number(now[i].toFixed(digits));
    const tone = change > 0 ? "good" : "bad";
    return h(
      "div",
      {},
      h("dt", {}, name),
      h(
        "dd",
        { class: "bar", "aria-hidden": "true" },
        part("held", Math.min(now[i], after[i]) / most[i]),
        part(tone, Math.abs(after[i] - now[i]) / most[i]),
      ),
      h("dd", { class: `change ${tone}` }, change !== 0 && (change > 0 ? "+" : "-") + format(Math.abs(change))),
      h("dd", { class: "value" }, format(after[i]) + unit),
    );
  });
}
