// Moves the focus through a menu by position, for arrow keys and pads.
import { playSound } from "../sound.js";
import { byId } from "../../ui/dom.js";
import { focusScreen, reveal } from "../screens.js";

/** @typedef {"up" | "down" | "left" | "right"} Direction */

const CONTROLS = ":is(button, input, select, textarea, a[href], [tabindex='0']):not(:disabled, [tabindex='-1'])";
const SIDEWAYS_COST = 0.1; // small, so that up and down never skip a row
const SCROLL_STEP = 80; // px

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
  const root = byId("screen");
  const current = document.activeElement;
  if (!current || !root.contains(current)) return focusScreen();
  const from = current.getBoundingClientRect();
  const list = current.closest(".body");

  const ranked = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(CONTROLS))]
    .filter((control) => control !== current && control.getClientRects().length > 0)
    .map((control) => ({ control, cost: cost(from, control.getBoundingClientRect(), direction) }))
    .filter((option) => option.cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  // A list's rows come before the heading that they have scrolled beneath.
  const best = (ranked.find(({ control }) => list?.contains(control)) ?? ranked[0])?.control;
  if (best) {
    best.focus({ preventScroll: true });
    reveal(best);
    playSound("move");
  } else if (direction === "up" || direction === "down") {
    root.querySelector(".body")?.scrollBy(0, direction === "down" ? SCROLL_STEP : -SCROLL_STEP);
  }
}
