// The track as a row of its pieces, in which the selected one opens to show its items.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/controls.jsx";
import { useListener } from "../../ui/hooks.js";
import { t, term } from "./draft.js";
import { scrollSideways } from "./palette.jsx";
import { Picture } from "./pictures.jsx";

const REACH = 50; // pieces that are listed on each side of the selected one

/** @param {import("./draft.js").Draft["pieces"][number]} outline */
function pictureOf([kind, turn, climb]) {
  if (turn) return turn > 0 ? "right" : "left";
  if (kind === "straight" && climb) return climb > 0 ? "hill" : "dip";
  return kind === "ramp" && climb < 0 ? "landing" : kind;
}

/** @param {HTMLElement | null} strip Scrolls it as little as shows the selection and its neighbours. */
function revealSelection(strip) {
  const inner = strip?.querySelector("[aria-pressed='true']")?.getBoundingClientRect();
  if (!strip || !inner) return;
  const { left, right } = strip.getBoundingClientRect();
  const margin = 2 * inner.width;
  strip.scrollLeft += Math.min(inner.left - left - margin, Math.max(0, inner.right - right + margin));
}

/** @param {import("preact").ComponentProps<"button"> & { title: string }} props */
const Chip = (props) => <button type="button" aria-label={props.title} {...props} />;

/** @param {import("./draft.js").Editor} props */
export function Strip({ draft, edit, select }) {
  const { pieces, piece, items, item, overlaps, check } = draft.value;
  const faulty = [...overlaps, ...(check?.failures ?? []).map((failure) => failure.piece)];
  const first = Math.max(piece - REACH, 0);
  const [strip, dragged] = [useRef(/** @type {HTMLDivElement | null} */ (null)), useRef(-1)];
  useLayoutEffect(() => revealSelection(strip.current), [piece, item, pieces.length]);
  useListener("resize", () => revealSelection(strip.current));

  const itemChips = items.map((kind, index) => (
    <Chip
      id={`item-${index}`}
      title={term(kind)}
      aria-pressed={index === item}
      onClick={() => select({ piece, item: index })}
    >
      <Picture name={kind} />
    </Chip>
  ));
  /** @param {number} index */
  const dragging = (index) => ({
    draggable: true,
    onDragStart: () => (dragged.current = index),
    onDragEnd: () => (dragged.current = -1),
    onDragOver: (/** @type {DragEvent} */ event) => dragged.current >= 0 && event.preventDefault(),
    onDrop() {
      if (dragged.current < 0) return;
      select({ piece: dragged.current });
      edit({ edit: "move", step: index - dragged.current });
    },
  });
  const chips = pieces.slice(first, piece + REACH).map((outline, offset) => {
    const index = first + offset;
    const face = { title: `${term(outline[0])} ${index + 1}`, class: classes(faulty.includes(index) && "faulty") };
    return (
      <div key={index} {...(index === piece && { role: "group", "aria-label": t("items") })}>
        <Chip
          id={`piece-${index}`}
          {...face}
          {...dragging(index)}
          aria-pressed={index === piece && item < 0}
          onClick={() => select({ piece: index })}
        >
          <Picture name={pictureOf(outline)} />
          <small>{index + 1}</small>
        </Chip>
        {index === piece && itemChips}
      </div>
    );
  });
  return (
    <div class="panel strip">
      <div class="chips" role="group" aria-label={t("pieces")} ref={strip} onWheel={scrollSideways} children={chips} />
    </div>
  );
}
