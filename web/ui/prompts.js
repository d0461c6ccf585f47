// Sentences with controls in them, drawn for the device in use: "Hold {action}" gets a key, a pad button or an icon.
import { keysFor, printedOn } from "../services/input/bindings.js";
import { device } from "../services/input/device.js";
import { touchIcon } from "./touch.js";
import { buttonName, layoutOf } from "../services/input/pad-layout.js";
import { activePad } from "../services/input/pad.js";
import { wordsOf } from "../services/text.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../services/input/bindings.js").Action} Action */
/** @typedef {import("./touch.js").Control} Control */
/** @typedef {import("./touch.js").Vehicle} Vehicle */

const t = wordsOf("prompts");

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/** @param {string} control An axis is called by its number, unless it steers a standard pad. */
export function padName(control) {
  const source = activePad && layoutOf(activePad)[/** @type {Action} */ (control === "steer" ? "left" : control)];
  if (!activePad || !source) return "?";
  const isStick = activePad.mapping === "standard" && source.startsWith("a0");
  return (
    buttonName(activePad, source) ||
    (isStick ? t("stick") : t("axis", { number: parseInt(source.slice(1)) + 1, way: source.slice(-1) }))
  );
}

/** @param {Action} action */
const firstKey = (action) => keysFor(action).find(Boolean) ?? "";

/** @param {string} code */
const keyLabel = (code) =>
  code === "Space" ? t("space") : ARROWS.includes(code) ? t(/** @type {any} */ (code)) : printedOn(code);

/** @param {Action} action */
export const keyName = (action) => keyLabel(firstKey(action));

/** @param {string} code */
export const keyCap = (code) =>
  ARROWS.includes(code)
    ? h("kbd", { class: code, role: "img", "aria-label": keyLabel(code) }, icon("arrow"))
    : h("kbd", {}, keyLabel(code) || "?");

/**
 * @param {string} control a Control, "steer", "restart" or "pause"
 * @param {Vehicle} vehicle
 * @returns {HTMLElement[]}
 */
function caps(control, vehicle) {
  if (device === "pad") return [h("kbd", { class: "round" }, padName(control))];
  if (control === "steer") return [...caps("left", vehicle), ...caps("right", vehicle)];
  if (device === "touch") {
    return [h("kbd", { class: "round" }, icon(touchIcon(vehicle, /** @type {Control} */ (control))))];
  }
  return [keyCap(firstKey(/** @type {Action} */ (control)))];
}

/**
 * @param {string} sentence
 * @param {Vehicle} vehicle
 */
export const withControls = (sentence, vehicle) =>
  sentence.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? h("span", { class: "caps" }, caps(part, vehicle)) : part));

/** @type {Record<Vehicle, Record<string, Parameters<typeof t>[0]>>} */
const LEGENDS = {
  bike: { steer: "steer", action: "leanBack", second: "leanForward", brake: "braking" },
  car: { steer: "steer", action: "handbrake", brake: "braking" },
  kart: { steer: "steer", action: "drift", brake: "braking" },
  runner: { steer: "run", action: "jump", second: "laser", brake: "drop" },
};

/**
 * A list of what the controls do on this vehicle.
 * @param {Vehicle} vehicle
 * @param {boolean} whole false leaves out what a first ride can do without
 */
export function legend(vehicle, whole) {
  /** @type {(typeof LEGENDS)[Vehicle]} */
  const general = { focus: "focus", respawn: "checkpoint", ...(device !== "touch" && { restart: "restart" }) };
  const rows = Object.entries({ ...LEGENDS[vehicle], ...general }).slice(0, whole ? undefined : 3);
  return h(
    "ul",
    { class: "legend" },
    rows.map(([control, label]) => h("li", {}, h("span", { class: "caps" }, caps(control, vehicle)), t(label))),
  );
}
