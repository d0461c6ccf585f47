// The stat bars. Each starts at zero, and is full for the best vehicle of its kind with every upgrade.
import { t } from "./shop.js";

/**
 * In the order of Rating in src/game/career/ratings.h.
 * @param {import("./shop.js").Kind} kind
 */
const ratings = (kind) => [t("speed"), t("acceleration"), t("cornering"), t(kind === "bike" ? "landing" : "damping")];

/**
 * A row for each rating, with what would change from the figures `now` to those `after`.
 * @param {{ kind: import("./shop.js").Kind, now: number[], after: number[], most: number[] }} props
 */
export function Bars({ kind, now, after, most }) {
  const rows = ratings(kind).map((name, i) => {
    // Only the top speed has a unit that a child knows. The others are marks out of 100.
    const isSpeed = i === 0;
    const figure = (/** @type {number} */ value) => Math.round(isSpeed ? value : (100 * value) / most[i]);
    const change = figure(after[i]) - figure(now[i]);
    const tone = change > 0 ? "good" : "bad";
    return (
      <div>
        <dt class="muted">{name}</dt>
        <dd class="bar" aria-hidden="true">
          <i class="held" style={{ width: `${(100 * Math.min(now[i], after[i])) / most[i]}%` }} />
          <i class={tone} style={{ width: `${(100 * Math.abs(after[i] - now[i])) / most[i]}%` }} />
        </dd>
        <dd class={`change ${tone}`}>{change !== 0 && (change > 0 ? "+" : "-") + Math.abs(change)}</dd>
        <dd class="value">{figure(after[i]) + (isSpeed ? " km/h" : "/100")}</dd>
      </div>
    );
  });
  return <dl class="ratings" id="garage-ratings" children={rows} />;
}
