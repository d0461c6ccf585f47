// The panel that shapes the selected piece or item, or the track as a whole.
import { MEDALS, medal } from "../screens/parts.js";
import { saveIndicator } from "../store/indicator.js";
import { formatTime } from "../text.js";
import { button, h } from "../ui/dom.js";
import { fieldControls } from "./controls.js";
import { t, term } from "./words.js";

/** @typedef {import("./model.js").Draft} Draft */
/** @typedef {import("./model.js").Field} Field */

/**
 * @typedef {object} Actions
 * @property {(edit: import("./model.js").Edit, done?: boolean) => void} edit until `done`, the panel is left as it is
 * @property {(piece: number, item?: number) => void} select
 */

const VERGE = 10; // m beside the deck that an item's slider reaches

/**
 * @param {Parameters<typeof t>[0]} name
 * @param {import("../ui/icons.js").IconName} icon
 * @param {() => void} onclick
 * @param {boolean} [disabled]
 */
const tool = (name, icon, onclick, disabled) =>
  button(t(name), onclick, { id: `editor-${name}`, icon, iconOnly: true, small: true, disabled });

/**
 * An item's place is of use only on and near its piece.
 * @param {Field} field
 * @param {Draft} draft
 */
function withinPiece(field, { item, pieceLength, pieceWidth }) {
  const aside = Math.ceil(pieceWidth / 2 + VERGE);
  if (item >= 0 && field.name === "at") return { ...field, max: pieceLength, even: true };
  return item >= 0 && field.name === "side" ? { ...field, min: -aside, max: aside, even: true } : field;
}

/**
 * @param {Field} field
 * @param {string} verb
 * @param {Actions} actions
 */
function rowsFor(field, verb, { edit }) {
  const { name } = field;
  const rows = fieldControls(field, (value, gesture, done) => edit({ edit: verb, name, value, gesture }, done));
  const spread = () => edit({ edit: "spread", name });
  if (field.spreads)
    rows[0].append(button(t("spread"), spread, { id: `spread-${name}`, icon: "next", iconOnly: true }));
  return rows;
}

/**
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function selectionPanel(draft, actions) {
  const { piece, pieceCount, item, items } = draft;
  const { edit, select } = actions;
  const [isFirst, isLast] = [piece === 0, piece === pieceCount - 1];
  const heading =
    item >= 0
      ? [tool("backToPiece", "back", () => select(piece)), h("h2", {}, term(items[item]))]
      : [
          tool("previous", "back", () => select(piece - 1), isFirst),
          h("h2", {}, term(draft.kind), h("small", {}, `${piece + 1}/${pieceCount}`)),
          tool("next", "forward", () => select(piece + 1), isLast),
        ];
  const chips = items.map((kind, index) =>
    h(
      "button",
      {
        type: "button",
        id: `item-${index}`,
        "aria-pressed": String(index === item),
        onclick: () => select(piece, index),
      },
      term(kind),
    ),
  );
  return [
    h("header", {}, heading),
    h(
      "div",
      { class: "fields" },
      draft.fields.flatMap((field) => rowsFor(withinPiece(field, draft), "set", actions)),
      chips.length > 0 && h("div", { class: "choice", role: "group", "aria-label": t("items") }, chips),
    ),
    h(
      "footer",
      {},
      tool("earlier", "up", () => edit({ edit: "move", step: -1 }), isFirst),
      tool("later", "down", () => edit({ edit: "move", step: 1 }), isLast),
      tool("duplicate", "copy", () => edit({ edit: "duplicate" })),
      tool("delete", "trash", () => edit({ edit: "delete" }), item < 0 && pieceCount === 1),
    ),
  ];
}

/**
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function trackPanel({ piece, item, pieceCount, length, levelFields, medals }, actions) {
  const times = MEDALS.map((name) => h("span", { id: `medal-${name}` }, medal(name), formatTime(medals[name])));
  return [
    h(
      "header",
      {},
      h("h2", {}, t("track")),
      tool("close", "close", () => actions.select(piece, item)),
    ),
    h(
      "div",
      { class: "fields" },
      levelFields.flatMap((field) => rowsFor(field, "set-level", actions)),
      medals.author > 0 ? h("p", { class: "medal-times" }, times) : h("p", { class: "prose muted" }, t("noMedals")),
      h("div", { class: "row muted" }, t("summary", { count: pieceCount, length }), saveIndicator()),
    ),
  ];
}
