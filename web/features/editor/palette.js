// The row of things to add.
import { call } from "../../bridge/bridge.js";
import { choice, h } from "../../ui/dom.js";
import { picture } from "./pictures.js";
import { t, term } from "./words.js";

/** @typedef {keyof typeof SHELVES} Shelf */

/** With the picture on each one's tab. */
const SHELVES = { pieces: "jump", items: "coin", machines: "hammer", landmarks: "landmark" };
const MACHINES = [
  "hammer",
  "crusher",
  "saw",
  "launcher",
  "fan",
  "explosive",
  "platform",
  "seesaw",
  "drone",
  "front",
  "boss",
];

/** @type {Shelf} */
let shelf = "pieces";

/** @param {WheelEvent} event Lets a mouse's wheel scroll a row. */
export function scrollSideways({ currentTarget, deltaY }) {
  /** @type {Element} */ (currentTarget).scrollBy(deltaY, 0);
}

/** @param {(edit: import("./model.js").Edit) => void} edit */
export function createPalette(edit) {
  const all = call("editor_palette");
  const items = all.items.filter((name) => name !== "landmark" && !MACHINES.includes(name));
  const offers = { ...all, items, machines: MACHINES };
  const row = h("div", { class: "offers", onwheel: scrollSideways });

  /** @param {string} name */
  function offer(name) {
    const kind = shelf === "landmarks" ? "landmark" : name;
    const onclick = (/** @type {MouseEvent} */ { shiftKey }) =>
      edit({
        edit: shelf === "pieces" ? "add-pieces" : "add-item",
        name: kind,
        step: shiftKey ? -1 : 1,
        ...(kind !== name && { value: name }),
      });
    return h("button", { type: "button", class: "button", id: `add-${name}`, onclick }, picture(kind), term(name));
  }

  /** @param {Shelf} name */
  function show(name) {
    shelf = name;
    row.replaceChildren(...offers[name].map(offer));
    row.style.setProperty("--half", String(Math.ceil(offers[name].length / 2)));
    row.scrollTo(0, 0);
  }
  show(shelf);

  const names = /** @type {Shelf[]} */ (Object.keys(SHELVES));
  const options = names.map((name) => /** @type {[Shelf, string]} */ ([name, t(name)]));
  const tabs = choice(t("editor"), { id: "shelf", value: shelf, options }, show).lastElementChild;
  names.forEach((name, i) => tabs?.children[i].prepend(picture(SHELVES[name])));
  return h("div", { class: "panel palette" }, tabs, row);
}

export const resetPalette = () => void (shelf = "pieces");
