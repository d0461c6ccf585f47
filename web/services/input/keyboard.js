// Sorts keys between the screen's shortcuts, its controls and the ride.
import { wasm } from "../../bridge/bridge.js";
import { actionBits } from "../../bridge/calls/constants.js";
import { on } from "../events.js";
import { canvas, isHeld } from "../game.js";
import { currentScreen, leaveScreen } from "../screens.js";
import { actionOf } from "./bindings.js";
import { device } from "./device.js";
import { moveFocus } from "./focus.js";

/** @type {Record<string, import("./focus.js").Direction | undefined>} */
const DIRECTIONS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$|Space$)/;
const TYPING = "textarea, select, input:not([type='range'], [type='checkbox'], [type='file'])";

/** @type {Set<string>} The codes of the keys that are down. */
const held = new Set();
/** @type {Set<string>} Those that were already down when this screen opened. */
let stale = new Set();

/** @type {Set<string>} Those that the ride has been given. */
let riding = new Set();

const sendKeys = () => wasm._page_set_keys(actionBits([...riding].map(actionOf)));

/** Presses again what is still down, so that a throttle held through a pause works. */
function resendKeys() {
  stale = new Set(held);
  const rides = currentScreen()?.rides && !isHeld.value;
  // The checkpoint key also restarts from the results, and must not go on to start the clock.
  riding = new Set([...held].filter((code) => rides && actionOf(code) !== "respawn"));
  sendKeys();
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function onMenuKey(event, target) {
  const direction = DIRECTIONS[event.code];
  const isSlider = target.matches("input[type='range']");
  if (isSlider && /^(ArrowLeft|ArrowRight|Page|Home|End)/.test(event.code)) return;
  if (event.code === "Space" && target.matches("button, input")) return;
  if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
  if (direction) moveFocus(direction);
  else if (event.code === "Enter" && target instanceof HTMLInputElement) target.click();
  else if (!event.repeat && (event.code === "Escape" || event.code === "Backspace")) leaveScreen();
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function onRidingKey(event, target) {
  // A panel over the ride, such as the tuning sliders, keeps the keys of its own controls.
  if (target.matches("input, select, textarea")) return;
  if (target.matches("button") && /^(Space|Enter)$/.test(event.code)) return;
  if (SCROLLING_KEYS.test(event.code) || actionOf(event.code)) event.preventDefault();
  canvas.focus({ preventScroll: true });
  riding.add(event.code);
  sendKeys();
}

/**
 * Up and Down lead out of a box or a list in a menu, as a pad's do. A box of several lines keeps them until the caret is
 * at that end, and an input method while it is choosing a word.
 * @param {KeyboardEvent} event
 * @param {Element} box
 */
function leavesBox({ code, isComposing, shiftKey }, box) {
  if (code === "Escape") return true;
  if (!/^Arrow(Up|Down)$/.test(code) || isComposing || shiftKey || currentScreen()?.rides) return false;
  if (!(box instanceof HTMLTextAreaElement) || box.readOnly) return true;
  return code === "ArrowUp" ? box.selectionEnd === 0 : box.selectionStart === box.value.length;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const screen = currentScreen();
  const target = event.target instanceof Element ? event.target : document.body;
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Tab)$/.test(event.code);
  const isStale = event.repeat && stale.has(event.code);
  if (!screen || isBrowsers || (target.matches(TYPING) && !leavesBox(event, target))) return;

  held.add(event.code);
  device.value = "keyboard";
  if (isHeld.value || isStale || screen.controls.onKey?.(event)) event.preventDefault();
  else if (screen.rides) onRidingKey(event, target);
  else onMenuKey(event, target);
}

function startAfresh() {
  wasm._page_release_controls();
  resendKeys();
}

function forgetKeys() {
  held.clear();
  startAfresh();
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  // macOS reports no key that comes up while Command is down.
  if (event.key === "Meta") return forgetKeys();
  held.delete(event.code);
  // A key that went down on one screen must not click the button that has the focus on the next.
  if (stale.delete(event.code)) event.preventDefault();
  if (riding.delete(event.code)) sendKeys();
}

export function startKeyboard() {
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
  // Whatever comes up while another window has the keyboard is never heard of.
  addEventListener("blur", forgetKeys);
  on("screen", startAfresh);
  isHeld.subscribe((isNow) => (isNow ? startAfresh() : resendKeys()));
}
