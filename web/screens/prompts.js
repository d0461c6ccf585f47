// Sentences with controls in them, drawn for the device in use: "Hold {action}" gets a key, a pad button or an icon.
import { device } from "../input/device.js";
import { touchIcon } from "../input/touch.js";
import { defineText } from "../text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("../input/touch.js").Control} Control */
/** @typedef {import("../input/touch.js").Vehicle} Vehicle */

const t = defineText("prompts", {
  space: "Space",
  throttle: "Up arrow",
  brake: "Down arrow",
  left: "Left arrow",
  right: "Right arrow",
  stick: "Stick",
  steer: "Steer",
  run: "Run",
  braking: "Brake",
  leanBack: "Lean back",
  leanForward: "Lean forward",
  handbrake: "Handbrake",
  drift: "Hop and drift",
  jump: "Jump",
  laser: "Laser",
  drop: "Drop",
  focus: "Slow time",
  checkpoint: "Checkpoint",
  restart: "Restart",
});

/** @type {Record<string, import("../ui/icons.js").IconName>} */
const ARROWS = { throttle: "up", brake: "down", left: "back", right: "forward" };
/** @type {Record<string, string>} */
const KEY_CODES = { second: "KeyX", focus: "KeyC", respawn: "KeyR", restart: "KeyT", pause: "KeyP" };
/** @type {Record<string, string>} */
const PAD_NAMES = {
  throttle: "RT",
  brake: "LT",
  action: "A",
  second: "X",
  focus: "RB",
  respawn: "Y",
  restart: "Back",
  pause: "Start",
};

/** @type {Map<string, string> | undefined} What is printed on each physical key, where the browser tells. */
let layout;
/** @type {any} */ (navigator).keyboard
  ?.getLayoutMap?.()
  .then((/** @type {Map<string, string>} */ map) => (layout = map))
  .catch(() => {});

/** @param {"second" | "focus" | "respawn" | "restart" | "pause"} control */
export const keyName = (control) => layout?.get(KEY_CODES[control]) ?? KEY_CODES[control].slice("Key".length);

/**
 * @param {string} control a Control, "steer", "restart" or "pause"
 * @param {Vehicle} vehicle
 * @returns {HTMLElement[]}
 */
function caps(control, vehicle) {
  if (device === "pad") return [h("kbd", { class: "round" }, PAD_NAMES[control] ?? t("stick"))];
  if (control === "steer") return [...caps("left", vehicle), ...caps("right", vehicle)];
  if (device === "touch") {
    return [h("kbd", { class: "round" }, icon(touchIcon(vehicle, /** @type {Control} */ (control))))];
  }
  if (control === "action") return [h("kbd", {}, t("space"))];
  if (control in KEY_CODES) return [h("kbd", {}, keyName(/** @type {any} */ (control)))];
  return [h("kbd", { role: "img", "aria-label": t(/** @type {any} */ (control)) }, icon(ARROWS[control]))];
}

/**
 * @param {string} sentence
 * @param {Vehicle} vehicle
 */
export const withControls = (sentence, vehicle) =>
  sentence
    .split(/\{(\w+)\}/)
    .flatMap((part, i) => (i % 2 ? caps(part, vehicle) : part.trim() ? [h("span", {}, part)] : []));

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
