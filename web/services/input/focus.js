// Where the focus goes when a screen opens, and how arrow keys and pads move it by position.
import { canvas } from "../game.js";
import { currentScreen } from "../screens.js";
import { playSound } from "../sound.js";

/** @typedef {"up" | "down" | "left" | "right"} Direction */

const CONTROLS = ":is(button, input, select, textarea, a[href], [tabindex='0']):not(:disabled, [tabindex='-1'])";
const SIDEWAYS_COST = 0.1; // small, so that up and down never skip a row
const SCROLL_STEP = 80; // px
const REVEAL_MARGIN = 12; // px

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/**
 * Scrolls a control into view within its own list. `scrollIntoView` would scroll a host page too.
 * @param {Element} control
 */
export function reveal(control) {
  for (let list = control.parentElement; list && list !== root; list = list.parentElement) {
    if (list.scrollHeight <= list.clientHeight || getComputedStyle(list).overflowY !== "auto") continue;
    const [inner, outer] = [control.getBoundingClientRect(), list.getBoundingClientRect()];
    const below = Math.max(0, inner.bottom - outer.bottom + REVEAL_MARGIN);
    list.scrollTop += Math.min(inner.top - outer.top - REVEAL_MARGIN, below);
  }
}

/** @param {Element | null} control */
export function focusOn(control) {
  if (!(control instanceof HTMLElement)) return;
  control.focus({ preventScroll: true });
  reveal(control);
}

/** The canvas during a ride, or else the control of a menu that had the focus last, or is meant to have it first. */
function firstControl() {
  const { focusId, rides } = currentScreen() ?? {};
  const wanted = [focusId && `#${CSS.escape(focusId)}`, "[data-first]", ".body button", "button"];
  const control = wanted.map((selector) => selector && root.querySelector(`${selector}:not(:disabled)`)).find(Boolean);
  return /** @type {HTMLElement} */ ((!rides && control) || canvas);
}

export const focusScreen = () => focusOn(firstControl());

/** A control may go or be disabled while it has the focus, as a deleted row is. The list then stays where it is. */
export function keepFocus() {
  /** @type {EventTarget | null} */
  let focused = null;
  addEventListener("focusin", ({ target }) => (focused = target));
  new MutationObserver(() => {
    const isLost = focused instanceof Element && (!focused.isConnected || focused.matches(":disabled"));
    if (isLost && [document.body, focused].includes(document.activeElement))
      firstControl().focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}

/**
 * How far `to` lies from `from` in a direction, or Infinity if it does not lie that way.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {Direction} direction
 */
function cost(from, to, direction) {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  const vertical = direction === "up" || direction === "down";
  const [low, high] = /** @type {("left" | "right" | "top" | "bottom")[]} */ (
    vertical ? ["left", "right"] : ["top", "bottom"]
  );
  const aside = Math.max(0, to[low] - from[high], from[low] - to[high]);
  // Left and right stay within a row.
  if (ahead < -2 || (!vertical && aside > 0)) return Infinity;
  return ahead + aside * SIDEWAYS_COST + Math.abs(to[low] - from[low]) / 100;
}

/** @param {Direction} direction */
export function moveFocus(direction) {
  const current = document.activeElement;
  if (!current || !root.contains(current)) return focusScreen();
  const from = current.getBoundingClientRect();
  const list = current.closest(direction === "left" || direction === "right" ? ".body, .sheet > header" : ".body");

  const ranked = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(CONTROLS))]
    .filter((control) => control !== current && control.getClientRects().length > 0)
    .map((control) => ({ control, cost: cost(from, control.getBoundingClientRect(), direction) }))
    .filter((option) => option.cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  // A list's rows come before the heading that they have scrolled beneath, but a move along that heading stays in it.
  const best = (ranked.find(({ control }) => list?.contains(control)) ?? ranked[0])?.control;
  if (best) {
    focusOn(best);
    playSound("move");
  } else if (direction === "up" || direction === "down") {
    root.querySelector(".body")?.scrollBy(0, direction === "down" ? SCROLL_STEP : -SCROLL_STEP);
  }
}
