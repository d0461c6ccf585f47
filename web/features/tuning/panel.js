// The tuning panel: pick a vehicle or a terrain, and edit its fields while the ride goes on.
import { Refusal, call } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { button, h, toast } from "../../ui/dom.js";
import { backToRiding, choiceControl, fieldControl } from "./controls.js";
import { isDev, reset, setValue, textOf, unsaved, writeBack } from "../../services/tuning.js";
import { labelOf, t } from "./words.js";

export const PROVING_GROUND = "proving-ground";
export const PROVING_GROUND_PATH = `levels/${PROVING_GROUND}.json`;

// Each change builds the level again, so a drag is passed on only this often.
const DRAG_MS = 120;

/** @typedef {Reply<"tuning_files">[number]} FileInfo */

/** @param {FileInfo} file */
const pathOf = ({ group, name }) => `${group}/${name}.json`;

/** The file on show, once the player has picked one. */
let chosen = "";
/** @type {(() => void) | null} */
let waiting = null;

function flush() {
  const change = waiting;
  waiting = null;
  try {
    change?.();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { problem: true });
  }
}

/**
 * @param {string} path
 * @param {string} key
 * @returns {(value: string | number) => void}
 */
function setter(path, key) {
  /** @type {string | number} */
  let latest;
  const change = () => setValue(path, key, latest);
  return (value) => {
    latest = value;
    if (waiting === change) return;
    flush();
    waiting = change;
    setTimeout(flush, DRAG_MS);
  };
}

/** The proving ground can be ridden on anything, in any weather. */
function conditions() {
  const { vehicle, weather = "dry" } = JSON.parse(textOf(PROVING_GROUND_PATH));
  const fields = [
    { name: /** @type {const} */ ("vehicle"), choices: ["car", "kart", "bike"], value: vehicle },
    { name: /** @type {const} */ ("weather"), choices: ["dry", "rain", "snow"], value: weather },
  ];
  return fields.map((field) =>
    h("label", {}, h("span", {}, t(field.name)), choiceControl(field, setter(PROVING_GROUND_PATH, field.name))),
  );
}

/**
 * @param {FileInfo[]} files
 * @param {FileInfo} shown
 * @param {() => void} rebuild
 */
function filePicker(files, shown, rebuild) {
  /** @param {FileInfo} file */
  const option = (file) => h("option", { value: pathOf(file), selected: file === shown }, labelOf(file.name));
  const groups = /** @type {const} */ (["vehicles", "terrains"]).map((group) =>
    h("optgroup", { label: t(group) }, files.filter((file) => file.group === group).map(option)),
  );
  const onchange = () => {
    flush();
    chosen = select.value;
    rebuild();
    backToRiding();
  };
  const select = h("select", { id: "tune-file", class: "grow", "aria-label": t("file"), onchange }, groups);
  return select;
}

/**
 * @param {() => void} rebuild shows the panel afresh
 * @param {() => void} close
 */
export function createPanel(rebuild, close) {
  const run = runStatus();
  /** @type {FileInfo[]} */
  const files = call("tuning_files");
  const wanted = chosen || `vehicles/${run.model}.json`;
  const file = files.find((one) => pathOf(one) === wanted) ?? files[0];
  const path = pathOf(file);
  /** @type {(label: string, id: string, act: () => unknown) => HTMLElement} */
  const action = (label, id, act) => {
    const onclick = () => {
      flush();
      act();
      backToRiding();
    };
    return button(label, onclick, { id, small: true });
  };
  /** @param {string[]} paths */
  const undo = (paths) => {
    paths.forEach(reset);
    rebuild();
  };
  return h(
    "aside",
    { id: "tuning", class: "panel", "aria-label": t("panel") },
    h("div", { class: "row" }, filePicker(files, file, rebuild), action(t("close"), "tune-close", close)),
    h(
      "div",
      { class: "fields prose" },
      run.level === PROVING_GROUND && conditions(),
      file.fields.map((field) => fieldControl(field, setter(path, field.name))),
      h("p", { class: "muted" }, t("unranked")),
      h(
        "div",
        { class: "row" },
        action(t(isDev ? "save" : "download"), "tune-save", () => writeBack(path)),
        action(t("reset"), "tune-reset", () => undo([path])),
        action(t("resetAll"), "tune-reset-all", () => undo([...unsaved])),
      ),
    ),
  );
}
