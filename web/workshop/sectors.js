// The sectors of the run just ridden: a strip on the results, and the table that it opens.
import { call } from "../bridge.js";
import { TICKS_PER_SECOND } from "../calls/constants.js";
import { gapList, rideBot } from "../replay/ghosts.js";
import { attempt } from "../replay/slices.js";
import { gap } from "../screens/parts.js";
import { defineText, formatTime } from "../text.js";
import { h } from "../ui/dom.js";
import { defineScreen, push, refresh, screenName, sheet } from "../ui/screens.js";

const t = defineText("sectors", {
  title: "Sectors",
  sector: "Sector",
  run: "This run",
  best: "Your best",
  author: "Author",
  total: "Total",
  sum: "Sum of best {time}",
  about: "The sum of best joins your fastest time through each sector. A star marks one of those.",
});

/** @typedef {Reply<"sectors">["rows"][number]} Sector */

const MOST_BARS = 16;
const GAPS_ON_RESULTS = 2;

/** @param {number} ticks */
const seconds = (ticks) => (ticks / TICKS_PER_SECOND).toFixed(2);

/** @param {Sector} sector */
function bar({ ticks, best, isLeast }) {
  const element = h("i", {
    class: best === null || ticks === best ? "" : isLeast ? "least" : ticks < best ? "good" : "bad",
  });
  element.style.flexGrow = String(ticks);
  return element;
}

/** @param {import("../hooks.js").MenuContext} context */
export function sectorStrip({ result }) {
  if (!result?.finished || result.distance) return null;
  const { rows, sumOfBest } = call("sectors");
  return h(
    "button",
    { type: "button", id: "sectors", class: "panel sectors", title: t("title"), onclick: () => push("sectors") },
    h("span", {}, sumOfBest === null ? t("title") : t("sum", { time: formatTime(sumOfBest) })),
    h("span", { class: "bars" }, rows.slice(0, MOST_BARS).map(bar)),
    gapList(GAPS_ON_RESULTS),
  );
}

/** @param {{ asked?: boolean }} state */
function build(state) {
  const { rows, hasAuthor, sumOfBest } = call("sectors");
  if (hasAuthor && rows[0]?.author === null && !state.asked) {
    state.asked = true;
    void attempt(() => rideBot(false)).then(() => screenName() === "sectors" && refresh());
  }
  /** @type {(ticks: number, other: number | null) => HTMLElement} */
  const against = (ticks, other) =>
    other === null
      ? h("td", {}, "–")
      : h("td", {}, h("span", { class: "muted" }, seconds(other)), " ", gap(ticks - other));
  /** @type {(label: string | number, sector: Sector) => HTMLElement} */
  const line = (label, { ticks, best, author, isLeast }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, isLeast && "★ ", seconds(ticks)),
      against(ticks, best),
      hasAuthor && against(ticks, author),
    );
  /** @param {"ticks" | "best" | "author"} key */
  const sum = (key) => (rows[0]?.[key] === null ? null : rows.reduce((total, row) => total + (row[key] ?? 0), 0));
  const heads = [t("sector"), t("run"), t("best"), ...(hasAuthor ? [t("author")] : [])];
  return sheet(
    { title: t("title") },
    sumOfBest !== null && h("h2", { id: "sum-of-best" }, t("sum", { time: formatTime(sumOfBest) })),
    h(
      "table",
      { class: "sector-table", tabindex: "0" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row, i) => line(i + 1, row)),
      ),
      h(
        "tfoot",
        {},
        line(t("total"), { ticks: sum("ticks") ?? 0, best: sum("best"), author: sum("author"), isLeast: false }),
      ),
    ),
    gapList(),
    h("p", { class: "prose muted" }, t("about")),
  );
}

defineScreen("sectors", { build });
