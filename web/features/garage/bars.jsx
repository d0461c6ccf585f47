// The stat bars. Each starts at zero, and is full for the best vehicle of its kind with every upgrade.
import { locale } from "../../services/text.js";
import { t } from "./shop.js";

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
 * A row for each rating, with what would change from the figures `now` to those `after`.
 * @param {{ kind: import("./shop.js").Kind, now: number[], after: number[], most: number[] }} props
 */
export function Bars({ kind, now, after, most }) {
  const rows = ratings(kind).map(({ name, unit, digits }, i) => {
    const format = (/** @type {number} */ value) =>
      value.toLocaleString(locale.value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
    // From the rounded figures, so that they add up.
    const change = Number(after[i].toFixed(digits)) - Number(now[i].toFixed(digits));
    const tone = change > 0 ? "good" : "bad";
    return (
      <div>
        <dt class="muted">{name}</dt>
        <dd class="bar" aria-hidden="true">
          <i class="held" style={{ width: `${(100 * Math.min(now[i], after[i])) / most[i]}%` }} />
          <i class={tone} style={{ width: `${(100 * Math.abs(after[i] - now[i])) / most[i]}%` }} />
        </dd>
        <dd class={`change ${tone}`}>{change !== 0 && (change > 0 ? "+" : "-") + format(Math.abs(change))}</dd>
        <dd class="value">{format(after[i]) + unit}</dd>
      </div>
    );
  });
  return <dl class="ratings" id="garage-ratings" children={rows} />;
}
