// What the editor has to say of the draft, over its view.
import { formatTime } from "../../services/format.js";
import { Icon } from "../../ui/icons.jsx";
import { t, term } from "./draft.js";

const MOST_NOTES = 3;
const MOST_LISTED = 8; // pieces in one note
/** @type {Record<string, Parameters<typeof t>[0] | undefined>} By the names of the causes of a crash. */
const CAUSES = { fall: "falls", health: "isShotDown", storm: "isCaught", stuck: "getsStuck" };

/** @param {import("./draft.js").Editor} props */
export function Notes({ draft, refusal, checked, spreadable, hasPlacedItem, edit, select }) {
  const { overlaps, check, canUndo, pieces, item } = draft.value;
  /** @type {(words: string, piece: number) => unknown} */
  const warning = (words, piece) => (
    <button
      type="button"
      class="note bad"
      onClick={() => select({ piece })}
      children={[<Icon name="warning" />, words]}
    />
  );
  const failures = (check?.failures ?? []).map(({ checkpoint, piece, cause }) => {
    const values = { checkpoint, piece: piece + 1, cause: t(CAUSES[cause] ?? "crashes") };
    return warning(t(checkpoint > 0 ? "failedFromCheckpoint" : "failedFromStart", values), piece);
  });
  const listed = overlaps.slice(0, MOST_LISTED + 1).map((piece, index) => (index < MOST_LISTED ? piece + 1 : "…"));
  const spread = () => edit({ edit: "spread", name: spreadable.value });
  const advice = !canUndo && pieces.length === 1 ? t("advice") : item >= 0 && !hasPlacedItem.value && t("itemAdvice");
  const all = [
    refusal.value && <p class="note bad" id="editor-refusal" children={[<Icon name="warning" />, refusal.value]} />,
    checked.value !== null && <p class="note">{t("checking", { percent: Math.round(100 * checked.value) })}</p>,
    spreadable.value && (
      <button type="button" class="note offer" id="editor-spread" key="spread" onClick={spread}>
        <Icon name="next" />
        {t("spread", { field: term(spreadable.value) })}
      </button>
    ),
    overlaps.length > 0 && warning(t("overlap", { pieces: listed.join(", ") }), overlaps[0]),
    check?.failures.length === 0 && (
      <p class="note good" children={[<Icon name="check" />, t("passed", { time: formatTime(check.ticks) })]} />
    ),
    ...failures,
    advice && checked.value === null && !check && <p class="note">{advice}</p>,
  ];
  return <div class="notes column tight" role="status" children={all.filter(Boolean).slice(0, MOST_NOTES)} />;
}
