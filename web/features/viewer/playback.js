// The state of the watched run, as signals that follow each frame, and the viewer's controls over it.
import { signal } from "@preact/signals";
import { call, change, noteChange, wasm } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND, VIEWER_STATE } from "../../bridge/calls/constants.js";

/** @typedef {NonNullable<Reply<"viewer_describe">>} Run */
/** @typedef {Record<typeof VIEWER_STATE[number], number>} State */

const SPEEDS = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];
const CAMERAS = /** @type {const} */ (["chase", "side", "free"]);
const SKIP_TICKS = 2 * TICKS_PER_SECOND;

export const playback = signal(/** @type {State} */ (Object.fromEntries(VIEWER_STATE.map((name) => [name, 0]))));

/** It carries over from one replay to the next. */
export const camera = signal(/** @type {typeof CAMERAS[number]} */ ("chase"));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Call after each frame. It makes nothing new unless something has changed. */
export function followPlayback() {
  const at = wasm._viewer_state() / Int32Array.BYTES_PER_ELEMENT;
  const before = playback.peek();
  if (VIEWER_STATE.every((name, i) => before[name] === wasm.HEAP32[at + i])) return;
  playback.value = /** @type {State} */ (
    Object.fromEntries(VIEWER_STATE.map((name, i) => [name, wasm.HEAP32[at + i]]))
  );
  // The run's description then has the reason.
  if (playback.peek().fromPath !== before.fromPath) noteChange();
}

/** @param {Arguments<"viewer_control">} changes */
export function control(changes) {
  (changes.speed ? change : call)("viewer_control", changes);
  followPlayback();
}

export const togglePlaying = () => control({ playing: !playback.value.playing });

/** @param {number} way */
export const skip = (way) => control({ seek: playback.value.tick + way * SKIP_TICKS });

/** @param {number} way */
export function changeSpeed(way) {
  const index = SPEEDS.indexOf(call("viewer_describe")?.speed ?? 1);
  control({ speed: SPEEDS[clamp(index + way, 0, SPEEDS.length - 1)] });
}

export const cycleCamera = () => (camera.value = CAMERAS[(CAMERAS.indexOf(camera.value) + 1) % CAMERAS.length]);
