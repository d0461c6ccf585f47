// Reads any pad, wheel or pedals as a pad of the standard layout, through the controls that the player set for it.
import { setSetting, storedSettings } from "../store/store.js";
import { amountOf } from "./pad-sources.js";

/** @typedef {import("./bindings.js").Action} Action */
/** @typedef {import("./pad-sources.js").Source} Source */
/** @typedef {Partial<Record<Action, Source>>} Layout */

/** @type {Layout} */
const STANDARD = {
  throttle: "b7",
  brake: "b6",
  left: "a0-",
  right: "a0+",
  action: "b0",
  second: "b2",
  focus: "b5",
  respawn: "b3",
  restart: "b8",
  pause: "b9",
  rewind: "b4",
  mark: "b1",
};
const STANDARD_NAMES = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");
const BUTTON_COUNT = 16;

export const PAD_ACTIONS = /** @type {Action[]} */ (Object.keys(STANDARD));

/** @param {Gamepad} pad */
const settingOf = (pad) => `pad.${pad.id.replace(/\W+/g, " ").slice(0, 80)}`;

/**
 * A pad that is not standard has no controls until they are set.
 * @param {Gamepad} pad
 * @returns {Layout}
 */
export const layoutOf = (pad) => ({
  ...(pad.mapping === "standard" && STANDARD),
  ...Object(storedSettings.value[settingOf(pad)]),
});

/** @type {(pad: Gamepad, action: Action, source: Source) => void} A source that was in use swaps places. */
export function bindPad(pad, action, source) {
  const old = layoutOf(pad);
  // An axis may have been bound before it was known to be a pedal.
  const isSame = (/** @type {Source} */ its) => its.replace(/^p/, "a") === source.replace(/^p/, "a");
  const swapped = Object.entries(old).map(([other, its]) => [other, isSame(its) ? (old[action] ?? "") : its]);
  setSetting(settingOf(pad), { ...Object.fromEntries(swapped), [action]: source });
}

/** @param {Gamepad} pad */
export const resetPad = (pad) => setSetting(settingOf(pad), {});

/**
 * The name of a button or of a d-pad's direction, or "" for an axis.
 * @type {(pad: Gamepad, source: Source) => string}
 */
export function buttonName(pad, source) {
  const index = parseInt(source.slice(1));
  if (source[0] === "h") return "↑↗→↘↓↙←↖"[Number(source.slice(-1))];
  return source[0] === "b" ? (pad.mapping === "standard" && STANDARD_NAMES[index]) || String(index + 1) : "";
}

/**
 * @param {Gamepad} pad
 * @param {boolean} inMenu There a standard pad keeps the buttons that everyone knows.
 */
export function standardState(pad, inMenu) {
  const isStandard = pad.mapping === "standard";
  const layout = inMenu && isStandard ? STANDARD : layoutOf(pad);
  /** @param {Action} action */
  function amount(action) {
    const source = layout[action];
    if (!source) return 0;
    const otherWay = source.slice(0, -1) + (source.endsWith("+") ? "-" : "+");
    return amountOf(pad, source, !Object.values(layout).includes(otherWay));
  }
  let buttons = 0;
  for (let i = 0; i < BUTTON_COUNT; i++) {
    const action = PAD_ACTIONS.find((one) => STANDARD[one] === `b${i}`);
    const isSpare = isStandard && !Object.values(layout).includes(`b${i}`);
    if (action ? amount(action) > 0.1 : isSpare && amountOf(pad, `b${i}`) > 0.1) buttons |= 1 << i;
  }
  // Any other works a menu with its pedals for up and down, and its second button for Back.
  if (inMenu && !isStandard && amount("second") > 0.1) buttons |= 1 << 1;
  const y = isStandard
    ? amountOf(pad, "a1+") - amountOf(pad, "a1-")
    : inMenu
      ? amount("brake") - amount("throttle")
      : 0;
  return { x: amount("right") - amount("left"), y, left: amount("brake"), right: amount("throttle"), buttons };
}
