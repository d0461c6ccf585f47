// Gamepads. While riding, their state goes to src/app/controls.c as it is; in a menu, presses move the focus.
import { wasm } from "../bridge.js";
import { isHeld } from "../game.js";
import { on } from "../hooks.js";
import { wakeSound } from "../sound.js";
import { currentScreen } from "../ui/screens.js";
import { useDevice } from "./device.js";
import { moveFocus } from "./focus.js";
import { leaveScreen } from "./keyboard.js";

/** @typedef {import("../ui/screens.js").PadButton} PadButton */

// Indices in the standard gamepad layout.
/** @type {Record<PadButton, number>} */
const BUTTONS = { accept: 0, back: 1, restart: 8, pause: 9, up: 12, down: 13, left: 14, right: 15 };
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;
const BUTTON_COUNT = 16;
const DIRECTION_BITS = 0xf << BUTTONS.up;

const PUSHED = 0.55; // of a stick's or a trigger's travel
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
const AT_REST = { x: 0, y: 0, left: 0, right: 0, buttons: 0 };

let activeIndex = -1;
let lastPresses = 0;
let spent = 0; // buttons that worked a menu, and count for nothing until they are released
let repeatAt = Infinity;

/** @returns {Gamepad[]} None where the frame's policy forbids them. */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

/** @param {Gamepad} pad */
function read({ axes, buttons }) {
  let bits = 0;
  for (let i = 0; i < BUTTON_COUNT; i++) if (buttons[i]?.pressed) bits |= 1 << i;
  const [left, right] = [LEFT_TRIGGER, RIGHT_TRIGGER].map((i) => buttons[i]?.value ?? 0);
  return { x: axes[0] ?? 0, y: axes[1] ?? 0, left, right, buttons: bits };
}

/** @param {typeof AT_REST} state The buttons, with the stick as a second d-pad. */
function presses({ x, y, buttons }) {
  const across = x < 0 ? BUTTONS.left : BUTTONS.right;
  const along = y < 0 ? BUTTONS.up : BUTTONS.down;
  const pushed = Math.hypot(x, y) > PUSHED;
  return buttons | (pushed ? 1 << (Math.abs(x) > Math.abs(y) ? across : along) : 0);
}

/** The state of whichever pad was last in use. */
function readActivePad() {
  const pads = connectedPads();
  const pad = pads.find((one) => presses(read(one)) !== 0) ?? pads.find((one) => one.index === activeIndex) ?? pads[0];
  activeIndex = pad?.index ?? -1;
  return pad ? read(pad) : AT_REST;
}

/** @param {PadButton} name */
function pressInMenu(name) {
  const control = document.activeElement;
  if (name === "back") return leaveScreen();
  if (name === "accept") return control instanceof HTMLElement && control.click();
  if (name === "pause" || name === "restart") return;
  const slides = control instanceof HTMLInputElement && control.type === "range" && /left|right/.test(name);
  if (!slides) return moveFocus(name);
  control.stepUp(name === "right" ? 1 : -1);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** @param {number} now ms */
function poll(now) {
  const state = readActivePad();
  const down = presses(state);
  let fresh = down & ~lastPresses;
  lastPresses = down;
  spent &= down;
  if (isHeld()) spent = down;
  if (fresh) repeatAt = now + FIRST_REPEAT_MS;
  else if (now >= repeatAt) [fresh, repeatAt] = [down & ~spent & DIRECTION_BITS, now + REPEAT_MS];

  const screen = currentScreen();
  if (fresh && screen && !isHeld()) {
    useDevice("pad");
    wakeSound();
    const name = /** @type {PadButton[]} */ (Object.keys(BUTTONS)).find((key) => fresh & (1 << BUTTONS[key]));
    if (name && !screen.onPad?.(name) && !screen.rides) pressInMenu(name);
  }
  const { x, y, left, right, buttons } = currentScreen()?.rides && !isHeld() ? state : AT_REST;
  wasm._page_set_pad(x, y, left, right, buttons & ~spent);
}

export function startPads() {
  /** @param {number} now */
  const loop = (now) => {
    requestAnimationFrame(loop);
    poll(now);
  };
  requestAnimationFrame(loop);
  on("screen", () => (spent = lastPresses));
}
