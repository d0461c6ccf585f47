// Which key does what. Keys are named by physical position, as in KeyboardEvent.code.
import { changeSetting, settings } from "../settings.js";

/** The keys that src/app/controls.c and the screens listen for. Any others are translated into these. */
const USUAL = {
  throttle: ["ArrowUp", "KeyW"],
  brake: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  action: ["Space", ""],
  second: ["KeyX", "KeyJ"],
  focus: ["KeyC", "KeyK"],
  respawn: ["KeyR", ""],
  restart: ["KeyT", ""],
  pause: ["KeyP", ""],
  mute: ["KeyM", ""],
};

/** @typedef {keyof typeof USUAL} Action */

export const ACTIONS = /** @type {Action[]} */ (Object.keys(USUAL));

/** Escape and Enter work the menus, and the rest are the browser's. */
export const canBind = (/** @type {string} */ code) =>
  /^\w+$/.test(code) && !/^(Escape|Enter|Tab|F\d+|Control|Alt|Meta|OS|CapsLock|Unidentified)/.test(code);

/**
 * An action's two keys, of which either may be "".
 * @param {Action} action
 * @returns {string[]}
 */
export function keysFor(action) {
  const stored = settings.keys?.[action];
  const isKey = (/** @type {unknown} */ code) => typeof code === "string" && (code === "" || canBind(code));
  return Array.isArray(stored) && stored.length === 2 && stored.every(isKey) ? stored : USUAL[action];
}

/** @param {string} code */
export const actionOf = (code) => (code ? ACTIONS.find((action) => keysFor(action).includes(code)) : undefined);

/**
 * The same for a menu, where the keys that move and choose keep those jobs, and "" is no action.
 * @param {string} code
 */
export const menuShortcut = (code) => (/^(Arrow|Space)/.test(code) ? "" : (actionOf(code) ?? ""));

/**
 * The usual key that this one stands for, or "" if it does nothing.
 * @param {string} code
 */
export function usualKey(code) {
  const action = actionOf(code);
  return action ? USUAL[action][keysFor(action).indexOf(code)] || USUAL[action][0] : "";
}

/**
 * A key that was in use swaps places with the one that it replaces.
 * @param {Action} action
 * @param {number} slot 0 or 1
 * @param {string} code
 */
export function bindKey(action, slot, code) {
  const replaced = keysFor(action)[slot];
  const keys = Object.fromEntries(
    ACTIONS.map((one) => [one, keysFor(one).map((old) => (old === code ? replaced : old))]),
  );
  keys[action][slot] = code;
  changeSetting("keys", keys);
}

export const resetKeys = () => changeSetting("keys", {});

/** @type {Map<string, string> | undefined} What is printed on each key, where the browser tells. */
let layout;
/** @type {any} */ (navigator).keyboard
  ?.getLayoutMap?.()
  .then((/** @type {Map<string, string>} */ map) => (layout = map))
  .catch(() => {});

/** @param {string} code */
export const printedOn = (code) =>
  layout?.get(code) ??
  code
    .replace(/^(Key|Digit)/, "")
    .replace(/^Numpad/, "Num ")
    .replace(/^Shift(L|R).*/, "$1 Shift");
