// The panel that shapes the selected piece or item, or the track as a whole.
import { MEDALS, medal } from "../../ui/runs.js";
import { saveIndicator } from "../../ui/save-state.js";
import { formatTime } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { fieldControls } from "./controls.js";
import { picture } from "./pictures.js";
import { t, term } from "./words.js";

/** @typedef {import("./model.js").Draft} Draft */
/** @typedef {import("./model.js").Field} Field */

/**
 * @typedef {object} Actions
 * @property {(edit: import("./model.js").Edit, done?: boolean) => Draft | null} edit until `done`, the panel stays
 * @property {(piece: number, item?: number) => void} select
 * @property {() => void} update opens a copy on the newest rules
 */

const VERGE = 10; // m beside the deck that an item's slider reaches
const BOOKKEEPING = ["author_seed", "sim"]; // no edit sets these

/**
 * @param {Parameters<typeof t>[0]} name
 * @param {SVGElement} drawing
 * @param {() => unknown} onclick
 * @param {boolean} [disabled]
 */
function tool(name, drawing, onclick, disabled) {
  const element = button(t(name), onclick, { id: `editor-${name}`, iconOnly: true, small: true, disabled });
  element.append(drawing);
  return element;
}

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
const rowsFor = (field, verb, { edit }) =>
  fieldControls(field, (value, gesture, done) => {
    const after = edit({ edit: verb, name: field.name, value, gesture }, done);
    return after?.[verb === "set" ? "fields" : "levelFields"].find(({ name }) => name === field.name)?.value;
  });

/**
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function selectionPanel(draft, actions) {
  const { piece, pieces, item, items } = draft;
  const { edit } = actions;
  return [
    h(
      "header",
      {},
      h("h2", {}, term(items[item] ?? pieces[piece][0])),
      tool("earlier", picture("earlier"), () => edit({ edit: "move", step: -1 }), piece === 0),
      tool("later", picture("later"), () => edit({ edit: "move", step: 1 }), piece === pieces.length - 1),
      tool("duplicate", icon("copy"), () => edit({ edit: "duplicate" })),
      tool("delete", icon("trash"), () => edit({ edit: "delete" }), item < 0 && pieces.length === 1),
    ),
    h(
      "div",
      { class: "fields" },
      draft.fields.flatMap((field) => rowsFor(withinPiece(field, draft), "set", actions)),
    ),
  ];
}

/**
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function trackPanel({ piece, item, pieces, length, levelFields, medals }, actions) {
  const isOld = levelFields.some(({ name, value, max }) => name === "sim" && value !== max);
  const times = MEDALS.map((name) => h("span", { id: `medal-${name}` }, medal(name), formatTime(medals[name])));
  return [
    h(
      "header",
      {},
      h("h2", {}, t("track")),
      saveIndicator(),
      tool("close", icon("close"), () => actions.select(piece, item)),
    ),
    h(
      "div",
      { class: "fields" },
      isOld && h("p", { class: "prose muted" }, t("oldRules")),
      isOld && button(t("update"), actions.update, { id: "editor-update", icon: "copy", small: true }),
      levelFields.flatMap((field) => (BOOKKEEPING.includes(field.name) ? [] : rowsFor(field, "set-level", actions))),
      medals.author > 0 ? h("p", { class: "medal-times" }, times) : h("p", { class: "prose muted" }, t("noMedals")),
      h("p", { class: "muted" }, t("summary", { count: pieces.length, length })),
    ),
  ];
}
