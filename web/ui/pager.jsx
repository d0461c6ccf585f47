// Long lists are shown a page at a time, so that a screen costs the same however many rows there are.
import { formatNumber } from "../services/format.js";
import { wordsOf } from "../services/text.js";
import { Tool } from "./controls.jsx";
import { useKept } from "./hooks.js";

const [t, caption] = [wordsOf("lists"), wordsOf("captions")];

/**
 * Returns the rows on show, the buttons that turn the page, and `place`, the index of a row that must be on it.
 * @template Row
 * @param {string} name for its buttons' ids
 * @param {(page: { from: number, most: number }) => { count: number, rows: Row[] }} list
 * @param {{ most?: number, start?: number }} [options] the rows on a page, and the first place
 */
export function usePager(name, list, { most = 30, start = 0 } = {}) {
  const place = useKept(name, start);
  /** @param {number} index */
  function pageOf(index) {
    const from = Math.max(index - (index % most), 0);
    return { from, ...list({ from, most }) };
  }
  const wanted = pageOf(place.value);
  const { from, count, rows } = wanted.rows.length === 0 && wanted.count > 0 ? pageOf(wanted.count - 1) : wanted;
  const [first, last] = [from + 1, from + rows.length];

  /** @param {number} way */
  const turn = (way) => () => {
    place.value = from + way * most;
    document.querySelector(".body")?.scrollTo(0, 0);
  };
  const controls = count > most && (
    <div class="row pager">
      <Tool
        id={`${name}-earlier`}
        label={t("earlier")}
        caption={caption("earlier")}
        icon="back"
        disabled={first === 1}
        onClick={turn(-1)}
      />
      <span class="muted">{t("range", { first: formatNumber(first), last: formatNumber(last), count })}</span>
      <Tool
        id={`${name}-later`}
        label={t("later")}
        caption={caption("later")}
        icon="forward"
        disabled={last === count}
        onClick={turn(1)}
      />
    </div>
  );
  return { rows, controls, place };
}
