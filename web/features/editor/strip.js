// The track as a row of its pieces, in which the selected one opens to show its items.
import { h } from "../../ui/dom.js";
import { picture } from "./pictures.js";
import { t, term } from "./words.js";

const REACH = 50; // pieces that are listed on each side of the selected one

/** @param {Reply<"editor_show">["pieces"][number]} outline */
function pictureOf([kind, turn, climb]) {
  if (turn) return picture(turn > 0 ? "right" : "left");
  if (kind === "straight" && climb) return picture(climb > 0 ? "hill" : "dip");
  return picture(kind === "ramp" && climb < 0 ? "landing" : kind);
}

/**
 * @param {HTMLElement} strip
 * @param {import("./model.js").Draft} draft
 * @param {import("./inspector.js").Actions} actions
 */
export function fillStrip(strip, { pieces, piece, items, item, overlaps, check }, { edit, select }) {
  const faulty = [...overlaps, ...(check?.failures ?? []).map((failure) => failure.piece)];
  const first = Math.max(piece - REACH, 0);
  let dragged = -1;

  /** @type {(title: string, pressed: boolean, more: object, ...children: Node[]) => HTMLElement} */
  const chip = (title, pressed, more, ...children) =>
    h("button", { type: "button", title, "aria-label": title, "aria-pressed": String(pressed), ...more }, children);

  /** @type {(kind: string, index: number) => HTMLElement} */
  const itemChip = (kind, index) =>
    chip(term(kind), index === item, { id: `item-${index}`, onclick: () => select(piece, index) }, picture(kind));

  const chips = pieces.slice(first, piece + REACH).map((outline, offset) => {
    const index = first + offset;
    const attributes = {
      id: `piece-${index}`,
      class: faulty.includes(index) && "faulty",
      draggable: "true",
      onclick: () => select(index),
      ondragstart: () => (dragged = index),
      ondragend: () => (dragged = -1),
      ondragover: (/** @type {DragEvent} */ event) => dragged >= 0 && event.preventDefault(),
      ondrop() {
        if (dragged < 0) return;
        select(dragged);
        edit({ edit: "move", step: index - dragged });
      },
    };
    const title = `${term(outline[0])} ${index + 1}`;
    const own = chip(title, index === piece && item < 0, attributes, pictureOf(outline), h("small", {}, index + 1));
    return index === piece ? h("div", { role: "group", "aria-label": t("items") }, own, items.map(itemChip)) : own;
  });
  strip.replaceChildren(...chips);
  revealSelection(strip);
}

/** @param {HTMLElement} strip Scrolls it as little as shows the selection and its neighbours. */
export function revealSelection(strip) {
  const inner = strip.querySelector("[aria-pressed='true']")?.getBoundingClientRect();
  if (!inner) return;
  const { left, right } = strip.getBoundingClientRect();
  const margin = 2 * inner.width;
  strip.scrollLeft += Math.min(inner.left - left - margin, Math.max(0, inner.right - right + margin));
}
