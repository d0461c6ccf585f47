// The controls of two players at one screen: a side of the keyboard each, and a pad for whoever takes one.
import { computed, signal } from "@preact/signals";
import { wasm } from "../../bridge/bridge.js";
import { actionBits } from "../../bridge/calls/constants.js";
import { on } from "../events.js";
import { isHeld } from "../game.js";
import { setSetting, storedSettings } from "../store/store.js";
import { standardState } from "./pad-layout.js";
import { PUSHED } from "./pad-sources.js";

export const PAIR_ACTIONS = /** @type {const} */ (["left", "right", "action", "brake", "second", "respawn"]);

/** @typedef {typeof PAIR_ACTIONS[number]} PairAction */
/** @typedef {Record<PairAction, string>} KeySet */

/** @type {KeySet[]} */
const USUAL = [
  { left: "KeyA", right: "KeyD", action: "KeyW", brake: "KeyS", second: "KeyQ", respawn: "KeyE" },
  { left: "ArrowLeft", right: "ArrowRight", action: "ArrowUp", brake: "ArrowDown", second: "KeyK", respawn: "KeyL" },
];
/** Any other key of these joins its side's player. */
const SIDES = [
  /^(Key[QWERTASDFGZXCVB]|Digit[1-5])$/,
  /^(Key[YUIOHJKLNM]|Digit[6-90]|Numpad\d|Arrow|Comma|Period|Slash)/,
];
const RESERVED = /^(Escape|Enter|Tab|Backspace|Control|Alt|Meta|OS|CapsLock|Unidentified|F\d)/;
/** A pad's buttons in the standard layout, as src/app/controls.c reads them. */
const PAD_BITS = { left: 1 << 14, right: 1 << 15, action: 1, brake: 1 << 13, second: 1 << 2, respawn: 1 << 3 };

/** @param {unknown} code */
const canBind = (code) => typeof code === "string" && /^\w{1,30}$/.test(code) && !RESERVED.test(code);

/** Each player's keys. Stored ones count only if they are all there, and all different. */
export const pairKeys = computed(() => {
  const stored = Object(storedSettings.value.pairKeys);
  const codes = USUAL.flatMap((_, player) => PAIR_ACTIONS.map((action) => stored[player]?.[action]));
  return codes.every(canBind) && new Set(codes).size === codes.length ? /** @type {KeySet[]} */ (stored) : USUAL;
});

/**
 * A key that either player was using swaps places with the one that it replaces. Returns false for a key that is kept
 * for the menus or the browser.
 * @type {(player: number, action: PairAction, code: string) => boolean}
 */
export function bindPairKey(player, action, code) {
  if (!canBind(code)) return false;
  const old = pairKeys.value[player][action];
  const sets = USUAL.map((_, owner) => {
    const keys = pairKeys.value[owner];
    return Object.fromEntries(PAIR_ACTIONS.map((one) => [one, keys[one] === code ? old : keys[one]]));
  });
  sets[player][action] = code;
  setSetting("pairKeys", sets);
  return true;
}

export const resetPairKeys = () => setSetting("pairKeys", []);

/** @type {(player: number, code: string) => PairAction | undefined} */
const actionFor = (player, code) => PAIR_ACTIONS.find((action) => pairKeys.value[player][action] === code);

/** @param {string} code The player who has this key, or -1. */
export const ownerOf = (code) => USUAL.findIndex((_, player) => actionFor(player, code));

/** @param {string} code The same, or else the player on whose side it lies. */
export const sideOf = (code) => (ownerOf(code) >= 0 ? ownerOf(code) : SIDES.findIndex((side) => side.test(code)));

/** @type {(code: string) => PairAction | undefined} */
export const pairActionOf = (code) => actionFor(0, code) ?? actionFor(1, code);

/** @type {import("@preact/signals").Signal<(Gamepad | undefined)[]>} Each player's, as it was when they took it. */
export const pairPads = signal([]);

/** @type {Set<string>} */
const held = new Set();
const AT_REST = { x: 0, y: 0, left: 0, buttons: 0 };
const padStates = [AT_REST, AT_REST];

/** @param {number} player */
function send(player) {
  const { x, y, left, buttons } = isHeld.value ? AT_REST : padStates[player];
  const actions = isHeld.value ? [] : [...held].map((code) => actionFor(player, code));
  wasm._page_set_racer(player, actionBits(actions), x, y, left, buttons);
}

/** @param {typeof AT_REST} state The buttons, with the stick as a second d-pad. */
const pressesOf = ({ x, y, buttons }) =>
  buttons | (x < -PUSHED ? PAD_BITS.left : 0) | (x > PUSHED ? PAD_BITS.right : 0) | (y > PUSHED ? PAD_BITS.brake : 0);

/**
 * @typedef {object} PairListener
 * @property {() => number} freePlayer Who gets a pad that is nobody's when it is pressed, or -1.
 * @property {(player: number, action: PairAction | undefined) => void} onPad A press on a player's pad.
 * @property {(player: number) => void} onLost A player's pad has gone.
 */

/**
 * Passes both players' keys and pads to the split screen, on whichever screen they are pressed, so that a key held
 * through a pause still works. Returns the function that ends this.
 * @param {PairListener} listener
 */
export function startPair(listener) {
  /** @type {Map<number, number>} What was down on each pad at the last poll. */
  const lastPresses = new Map();
  let hasPolled = false;
  /** @param {Gamepad} pad */
  function read(pad) {
    const state = standardState(pad, false);
    const down = pressesOf(state);
    // A browser shows a pad only once a button is down, so the first sight of one is a press.
    const fresh = hasPolled && !isHeld.value ? down & ~(lastPresses.get(pad.index) ?? 0) : 0;
    lastPresses.set(pad.index, down);
    const owner = pairPads.value.findIndex((its) => its?.index === pad.index);
    const player = owner < 0 && fresh ? listener.freePlayer() : owner;
    if (player < 0) return;
    if (owner < 0) pairPads.value = USUAL.map((_, i) => (i === player ? pad : pairPads.value[i]));
    padStates[player] = state;
    send(player);
    if (fresh)
      listener.onPad(
        player,
        PAIR_ACTIONS.find((action) => fresh & PAD_BITS[action]),
      );
  }
  /** @param {(index: number) => boolean} isGone */
  function dropPads(isGone) {
    pairPads.value.forEach((pad, player) => {
      if (!pad || !isGone(pad.index)) return;
      pairPads.value = pairPads.value.map((its) => (its === pad ? undefined : its));
      lastPresses.delete(pad.index);
      padStates[player] = AT_REST;
      send(player);
      listener.onLost(player);
    });
  }
  const stopPolling = on("pads", (pads) => {
    dropPads((index) => !pads.some((pad) => pad.index === index));
    pads.forEach(read);
    hasPolled = true;
  });
  /** @param {Event} event */
  function onKey(event) {
    const { type, code, key, ctrlKey, metaKey, altKey } = /** @type {KeyboardEvent} */ (event);
    // Keys that come up while another window has the keyboard, or on macOS while Command is down, are never heard of.
    if (type === "blur" ? event.target === window : key === "Meta") held.clear();
    else if (type === "keyup") held.delete(code);
    else if (type === "keydown" && !ctrlKey && !metaKey && !altKey) held.add(code);
    USUAL.forEach((_, player) => send(player));
  }
  const stopHolding = isHeld.subscribe(() => USUAL.forEach((_, player) => send(player)));
  const types = ["keydown", "keyup", "blur"];
  for (const type of types) addEventListener(type, onKey, true);
  return () => {
    for (const type of types) removeEventListener(type, onKey, true);
    stopPolling();
    stopHolding();
    held.clear();
    padStates.fill(AT_REST);
    pairPads.value = [];
  };
}
