// The row of things to add.
import { call } from "../bridge.js";
import { choice, h } from "../ui/dom.js";
import { picture } from "./pictures.js";
import { t, term } from "./words.js";

/** @typedef {"pieces" | "items"} Shelf */

/** @type {Shelf} */
let shelf = "pieces";

/** @param {WheelEvent} event Lets a mouse's wheel scroll a row. */
export function scrollSideways({ currentTarget, deltaY }) {
  /** @type {Element} */ (currentTarget).scrollBy(deltaY, 0);
}

/** @param {(edit: import("./model.js").Edit) => void} edit */
export function createPalette(edit) {
  /** @type {Record<Shelf, string[]>} */
  const offers = call("editor_palette");
  const row = h("div", { class: "offers", onwheel: scrollSideways });

  /** @param {string} name */
  function offer(name) {
    const onclick = (/** @type {MouseEvent} */ { shiftKey }) =>
      edit({ edit: shelf === "pieces" ? "add-pieces" : "add-item", name, step: shiftKey ? -1 : 1 });
    return h("button", { type: "button", class: "button", id: `add-${name}`, onclick }, picture(name), term(name));
  }

  /** @param {Shelf} name */
  function show(name) {
    shelf = name;
    row.replaceChildren(...offers[name].map(offer));
    row.style.setProperty("--half", String(Math.ceil(offers[name].length / 2)));
    row.scrollTo(0, 0);
  }
  show(shelf);

  /** @type {[Shelf, string][]} */
  const options = [
    ["pieces", t("pieces")],
    ["items", t("items")],
  ];
  const tabs = choice(t("editor"), { id: "shelf", value: shelf, options }, show).lastElementChild;
  return h("div", { class: "panel palette" }, tabs, row);
}

export const resetPalette = () => void (shelf = "pieces");
