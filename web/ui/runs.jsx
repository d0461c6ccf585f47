// How runs, records and coins are shown, on whichever screen.
import { formatLoadout, formatNumber, formatScore, formatSeconds, formatTime } from "../services/format.js";
import { wordsOf } from "../services/text.js";
import { classes } from "./controls.jsx";
import { Icon } from "./icons.jsx";

const t = wordsOf("runs");

export const MEDALS = /** @type {const} */ (["bronze", "silver", "gold", "author"]);

/** @param {typeof MEDALS[number]} name */
export const medalName = (name) => t(name);

/** @param {{ name?: typeof MEDALS[number] | "" }} props Each has its own number of sides as well as its own colour. */
export const Medal = ({ name }) =>
  name && (
    <span class={`medal ${name}`} role="img" aria-label={t("medal", { name: t(name) })}>
      <Icon name="star" />
    </span>
  );

/** @param {{ best: import("../services/levels.js").Best }} props */
export const BestLine = ({ best }) => (
  <span class="best">
    <span class="muted">{t(best.outdated ? "olderBest" : "best")}</span>
    <span>{formatTime(best.ticks)}</span>
    <span>{formatScore(best.score)}</span>
    {best.loadout.length > 0 && <span class="muted loadout">{formatLoadout(best.loadout)}</span>}
  </span>
);

/** @param {{ coins: number, shown?: number, children?: import("preact").ComponentChildren }} props `shown` lags while coins fly in. */
export const Wallet = ({ coins, shown = coins, children }) => (
  <span class="wallet plate" role="img" aria-label={`${t("coins")}: ${coins}`}>
    <Icon name="coin" />
    {formatNumber(shown)}
    {children}
  </span>
);

/** @param {{ ticks: number }} props Ticks behind, or below zero ahead, as "+1.20" or "-0.35". */
export const Gap = ({ ticks }) => (
  <b class={classes("gap", ticks < 0 && "good", ticks > 0 && "bad")}>
    {["-", "±", "+"][Math.sign(ticks) + 1] + formatSeconds(Math.abs(ticks))}
  </b>
);
