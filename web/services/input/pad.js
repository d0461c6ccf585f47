// Gamepads. While riding, their state goes to src/app/controls.c as it is; in a menu, presses move the focus.
import { signal } from "@preact/signals";
import { wasm } from "../../bridge/bridge.js";
import { emit, on } from "../events.js";
import { isHeld } from "../game.js";
import { toast } from "../messages.js";
import { currentScreen, leaveScreen, push, screenName } from "../screens.js";
import { wakeSound } from "../sound.js";
import { wordsOf } from "../text.js";
import { device } from "./device.js";
import { moveFocus } from "./focus.js";
import { layoutOf, standardState } from "./pad-layout.js";
import { PUSHED, pushesOf, watchPad } from "./pad-sources.js";

const t = wordsOf("pad");

/** @typedef {import("../screens.js").PadButton} PadButton */

// Indices in the standard gamepad layout.
/** @type {Record<PadButton, number>} */
const BUTTONS = { accept: 0, back: 1, restart: 8, pause: 9, up: 12, down: 13, left: 14, right: 15 };
const DIRECTION_BITS = 0xf << BUTTONS.up;

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
const AT_REST = { x: 0, y: 0, left: 0, right: 0, buttons: 0 };

/** @type {import("@preact/signals").Signal<Gamepad | undefined>} The one last in use, as it was when first seen. */
export const activePad = signal();
/** @type {Set<string>} Each source that was pushed at the last poll, after its pad's index. */
let pushed = new Set();
/** @type {((pads: Gamepad[], now: number) => void) | null} */
let catcher = null;
const told = new Set();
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

/** @param {typeof AT_REST} state The buttons, with the stick as a second d-pad. */
function presses({ x, y, buttons }) {
  const across = x < 0 ? BUTTONS.left : BUTTONS.right;
  const along = y < 0 ? BUTTONS.up : BUTTONS.down;
  const isPushed = Math.hypot(x, y) > PUSHED;
  return buttons | (isPushed ? 1 << (Math.abs(x) > Math.abs(y) ? across : along) : 0);
}

/**
 * Hands over the next control that the player works on any pad, and until then no pad does anything else. Returns the
 * function that ends this.
 * @param {(pad: Gamepad, source: string) => void} take
 */
export function catchPush(take) {
  const watches = new Map(connectedPads().map((pad) => [pad.index, watchPad(pad)]));
  catcher = (pads, now) =>
    pads.some((pad) => {
      if (!watches.has(pad.index)) watches.set(pad.index, watchPad(pad));
      const source = watches.get(pad.index)?.(pad, now);
      if (source) take(pad, source);
      return source;
    });
  return () => void (catcher = null);
}

/** @param {Gamepad} pad */
function offerSetUp(pad) {
  if (told.has(pad.id) || Object.keys(layoutOf(pad)).length > 0 || screenName() === "keys") return;
  told.add(pad.id);
  toast(t("unknown"), { action: { id: "set-pad", label: t("set"), run: () => push("keys") } });
}

/** @param {number} now ms */
function readActivePad(now) {
  const pads = connectedPads();
  emit("pads", pads);
  const pushes = pads.flatMap((pad) => pushesOf(pad).map((name) => ({ pad, key: `${pad.index} ${name}` })));
  const fresh = pushes.find(({ key }) => !pushed.has(key))?.pad;
  pushed = new Set(pushes.map(({ key }) => key));
  const active = fresh ?? pads.find(({ index }) => index === activePad.value?.index) ?? pads[0];
  if (active?.index !== activePad.value?.index || active?.id !== activePad.value?.id) activePad.value = active;
  const isCaught = Boolean(catcher);
  if (catcher) catcher(pads, now);
  else if (fresh) offerSetUp(fresh);
  const inMenu = !currentScreen()?.rides;
  // Wheels and pedals come as two devices, so those that the player has set up add to the one in use.
  const states = pads
    .filter((pad) => pad === active || pad.mapping !== "standard")
    .map((pad) => standardState(pad, inMenu));
  const state = states.reduce(
    (a, b) => ({
      x: a.x + b.x,
      y: a.y + b.y,
      left: Math.max(a.left, b.left),
      right: Math.max(a.right, b.right),
      buttons: a.buttons | b.buttons,
    }),
    AT_REST,
  );
  return { state, isCaught };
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
  const { state, isCaught } = readActivePad(now);
  const down = presses(state);
  let fresh = down & ~lastPresses;
  lastPresses = down;
  spent &= down;
  if (isHeld.value || isCaught) spent = down;
  if (fresh) repeatAt = now + FIRST_REPEAT_MS;
  else if (now >= repeatAt) [fresh, repeatAt] = [down & ~spent & DIRECTION_BITS, now + REPEAT_MS];

  const screen = currentScreen();
  if (fresh && screen && !isHeld.value && !isCaught) {
    device.value = "pad";
    wakeSound();
    const name = /** @type {PadButton[]} */ (Object.keys(BUTTONS)).find((key) => fresh & (1 << BUTTONS[key]));
    if (name && !screen.controls.onPad?.(name) && !screen.rides) pressInMenu(name);
  }
  const { x, y, left, right, buttons } = currentScreen()?.rides && !isHeld.value ? state : AT_REST;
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
