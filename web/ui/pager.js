// Long lists are shown a page at a time, so that a screen costs the same however many rows there are.
import { wordsOf, formatNumber } from "../services/text.js";
import { button, byId, h } from "./dom.js";
import { refresh } from "../services/screens.js";

const t = wordsOf("lists");

/**
 * @param {string} name for its buttons' ids
 * @param {number} [most] rows on a page
 */
export function createPager(name, most = 30) {
  let from = 0;
  /** @param {number} index of a row to show */
  const turnTo = (index) => void (from = Math.max(index - (index % most), 0));

  /** @param {number} index */
  function turn(index) {
    turnTo(index);
    refresh();
    byId("screen").querySelector(".body")?.scrollTo(0, 0);
  }

  /**
   * @template Row
   * @param {(page: { from: number, most: number }) => { count: number, rows: Row[] }} list
   */
  function read(list) {
    let { count, rows } = list({ from, most });
    if (from > 0 && from >= count) {
      turnTo(count - 1);
      ({ count, rows } = list({ from, most }));
    }
    const [first, last] = [from + 1, from + rows.length];
    const style = { small: true, iconOnly: true };
    const controls =
      count > most &&
      h(
        "div",
        { class: "row pager" },
        button(t("earlier"), () => turn(from - most), {
          id: `${name}-earlier`,
          icon: "back",
          disabled: first === 1,
          ...style,
        }),
        h(
          "span",
          { class: "muted" },
          t("range", { first: formatNumber(first), last: formatNumber(last), count: formatNumber(count) }),
        ),
        button(t("later"), () => turn(from + most), {
          id: `${name}-later`,
          icon: "forward",
          disabled: last === count,
          ...style,
        }),
      );
    return { rows, controls };
  }
  return { turnTo, read };
}
