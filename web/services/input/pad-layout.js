// Reads any pad, wheel or pedals as a pad of the standard layout, through the controls that the player set for it.
import { setSetting, storedSettings } from "../store/store.js";

/** @typedef {import("./bindings.js").Action} Action */
/** @typedef {string} Source A button, as "b7", or one way of an axis, as "a0-". */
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
const CENTRED_MS = 500;

export const PAD_ACTIONS = /** @type {Action[]} */ (Object.keys(STANDARD));

/** @type {Map<string, { rests: number[], centredSince: number[] }>} */
const seen = new Map();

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
  const swapped = Object.entries(old).map(([other, its]) => [other, its === source ? (old[action] ?? "") : its]);
  setSetting(settingOf(pad), { ...Object.fromEntries(swapped), [action]: source });
}

/** @param {Gamepad} pad */
export const resetPad = (pad) => setSetting(settingOf(pad), {});

/**
 * A button's name, or "" for an axis.
 * @type {(pad: Gamepad, source: Source) => string}
 */
export function buttonName(pad, source) {
  const index = parseInt(source.slice(1));
  return source[0] === "b" ? (pad.mapping === "standard" && STANDARD_NAMES[index]) || String(index + 1) : "";
}

/**
 * How far each source is pushed, from 0 to 1. An axis counts from where it rested when it was first seen: pedals rest
 * at one end. A stick that was held over just then gets its centre back once it has stood there.
 * @param {Gamepad} pad
 * @param {number} now ms
 * @returns {Record<Source, number>}
 */
export function readSources(pad, now) {
  const key = `${pad.index} ${pad.id}`;
  const { rests, centredSince } = seen.get(key) ?? {
    rests: pad.axes.map((value) => (Math.abs(value) > 0.5 ? value : 0)),
    centredSince: [],
  };
  seen.set(key, { rests, centredSince });
  const axes = pad.axes.flatMap((value, i) => {
    centredSince[i] = Math.abs(value) < 0.15 ? Math.min(centredSince[i] ?? now, now) : Infinity;
    if (now - centredSince[i] > CENTRED_MS) rests[i] = 0;
    const push = (value - rests[i]) / (1 + Math.abs(rests[i]));
    return [
      [`a${i}-`, Math.max(-push, 0)],
      [`a${i}+`, Math.max(push, 0)],
    ];
  });
  return Object.fromEntries([
    ...pad.buttons.map(({ value, pressed }, i) => [`b${i}`, value || Number(pressed)]),
    ...axes,
  ]);
}

/**
 * @param {Gamepad} pad
 * @param {Record<Source, number>} sources
 * @param {boolean} inMenu There a standard pad keeps the buttons that everyone knows.
 */
export function standardState(pad, sources, inMenu) {
  const isStandard = pad.mapping === "standard";
  const layout = inMenu && isStandard ? STANDARD : layoutOf(pad);
  const amount = (/** @type {Action} */ action) => sources[layout[action] ?? ""] ?? 0;
  let buttons = 0;
  for (let i = 0; i < BUTTON_COUNT; i++) {
    const action = PAD_ACTIONS.find((one) => STANDARD[one] === `b${i}`);
    const isSpare = isStandard && !Object.values(layout).includes(`b${i}`);
    if (action ? amount(action) > 0.1 : isSpare && sources[`b${i}`] > 0.1) buttons |= 1 << i;
  }
  // Any other works a menu with its pedals for up and down, and its second button for Back.
  if (inMenu && !isStandard && amount("second") > 0.1) buttons |= 1 << 1;
  const y = isStandard ? sources["a1+"] - sources["a1-"] || 0 : inMenu ? amount("brake") - amount("throttle") : 0;
  return { x: amount("right") - amount("left"), y, left: amount("brake"), right: amount("throttle"), buttons };
}
