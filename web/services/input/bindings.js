// Which key does what, as src/app/bindings.c has it. Keys are named by physical position, as in KeyboardEvent.code.
import { computed, signal } from "@preact/signals";
import { read } from "../../bridge/bridge.js";
import { ACTIONS } from "../../bridge/calls/constants.js";

/** @typedef {typeof ACTIONS[number]} Action */

const keys = computed(() => read("keys"));

/**
 * An action's two keys, of which either may be "".
 * @param {Action} action
 */
export const keysFor = (action) => keys.value[action];

/** @param {string} code */
export const actionOf = (code) => (code ? ACTIONS.find((action) => keysFor(action).includes(code)) : undefined);

/**
 * The same for a menu, where the keys that move and choose keep those jobs, and "" is no action.
 * @param {string} code
 */
export const menuShortcut = (code) => (/^(Arrow|Space)/.test(code) ? "" : (actionOf(code) ?? ""));

/** What is printed on each key, where the browser tells. */
const layout = signal(new Map());
/** @type {any} */ (navigator).keyboard
  ?.getLayoutMap?.()
  .then((/** @type {Map<string, string>} */ map) => (layout.value = map))
  .catch(() => {});

/** @type {(code: string) => string} */
export const printedOn = (code) =>
  layout.value.get(code) ??
  code
    .replace(/^(Key|Digit)/, "")
    .replace(/^Numpad/, "Num ")
    .replace(/^Shift(L|R).*/, "$1 Shift");
