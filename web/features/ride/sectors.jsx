// The sectors of the run just ridden, as a strip and as a table.
import { read } from "../../bridge/bridge.js";
import { formatSeconds, formatTime } from "../../services/format.js";
import { attemptJob } from "../../services/messages.js";
import { rideBot } from "../../services/replays/ghosts.js";
import { wordsOf } from "../../services/text.js";
import { FinishGaps } from "../../ui/ghost-gaps.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { Gap } from "../../ui/runs.jsx";

const t = wordsOf("sectors");

/** @typedef {Reply<"sectors">["rows"][number]} Sector */

const MOST_BARS = 16;

/** @param {Sector} sector */
function bar({ ticks, best, isLeast }) {
  const tone = best === null || ticks === best ? "" : isLeast ? "least" : ticks < best ? "good" : "bad";
  return <i class={tone} style={{ flexGrow: ticks }} />;
}

/** @type {(ticks: number, other: number | null) => import("preact").ComponentChildren} */
const against = (ticks, other) =>
  other === null ? "–" : [<span class="muted">{formatSeconds(other)}</span>, " ", <Gap ticks={ticks - other} />];

export function Sectors() {
  const { rows, hasAuthor, sumOfBest } = read("sectors");
  useWhileShown(() => void (hasAuthor && rows[0]?.author === null && attemptJob(() => rideBot("author"))));
  /** @type {(label: string | number, sector: Sector) => import("preact").VNode} */
  const line = (label, { ticks, best, author, isLeast }) => (
    <tr>
      <th scope="row">{label}</th>
      <td>{[isLeast && "★ ", formatSeconds(ticks)]}</td>
      <td>{against(ticks, best)}</td>
      {hasAuthor && <td>{against(ticks, author)}</td>}
    </tr>
  );
  /** @param {"ticks" | "best" | "author"} key */
  const sum = (key) => (rows[0]?.[key] === null ? null : rows.reduce((total, row) => total + (row[key] ?? 0), 0));
  const heads = [t("sector"), t("run"), t("best"), hasAuthor && t("author")];
  return (
    <Sheet title={t("title")}>
      {sumOfBest !== null && <h2 id="sum-of-best">{t("sum", { time: formatTime(sumOfBest) })}</h2>}
      <p class="bars" aria-hidden="true" children={rows.slice(0, MOST_BARS).map(bar)} />
      <table class="sector-table small" tabindex={0}>
        <thead>
          <tr>{heads.map((head) => head && <th scope="col">{head}</th>)}</tr>
        </thead>
        <tbody>{rows.map((row, i) => line(i + 1, row))}</tbody>
        <tfoot>
          {line(t("total"), { ticks: sum("ticks") ?? 0, best: sum("best"), author: sum("author"), isLeast: false })}
        </tfoot>
      </table>
      <FinishGaps />
      <p class="prose muted">{t("about")}</p>
    </Sheet>
  );
}
