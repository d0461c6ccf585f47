// The frame loop, and the steps of a run that screens ask for: open, ride, restart and hold.
import { computed, effect, signal } from "@preact/signals";
import { call, change, noteChange, read, wasm } from "../bridge/bridge.js";
import { NEWS } from "../bridge/calls/constants.js";
import { ads, portal } from "./ads/portal.js";
import { emit, on } from "./events.js";
import { attempt, dismissMessage, toast, warn } from "./messages.js";
import { currentScreen, go, screensAreLive, withLater } from "./screens.js";
import { settings } from "./settings.js";
import { wordsOf } from "./text.js";

const t = wordsOf("game");

// A held picture changes only by a setting or a tool, so it need not keep the GPU busy.
const HELD_FRAME_MS = 500;

/** @typedef {Reply<"status">} RunStatus */

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

export const isContextLost = signal(false);
/** Something else plays and draws, at its own pace and size. */
export const isCanvasLent = signal(false);
/** @type {import("@preact/signals").Signal<unknown>} The error after which the game cannot go on. */
export const failure = signal();

/** Whether something outside the screens, such as an ad, has stopped the game and its input. */
export const isHeld = computed(
  () => ads.held.value || portal.paused.value || isContextLost.value || failure.value !== undefined,
);
export const isPaused = () => isHeld.value || !screensAreLive();

const size = { width: 1, height: 1 }; // of the canvas, in CSS px
/** @type {number | null} When the last frame ran, unless the game was held then. */
let lastRunAt = null;
let lastDrawnAt = -Infinity;
let breakPending = false;

export const runStatus = () => read("status");

/** Draws the next frame even if the game is paused. */
export function redraw() {
  lastDrawnAt = -Infinity;
}

function reportPlaying() {
  if (!currentScreen()?.rides && call("note_pause")) toast(t("manyPauses"));
  ads.setPlaying(Boolean(currentScreen()?.rides) && screensAreLive() && runStatus().state === "riding");
}

/** @param {number} news */
function spread(news) {
  const status = runStatus();
  noteChange();
  reportPlaying();
  // A party's runs have only each other's ghosts.
  if (news & NEWS.cut && status.state === "ready" && !currentScreen()?.standsFor) emit("open");
  emit("change", status);
  if (news & NEWS.finish) (currentScreen()?.controls.onFinish ?? showResults)();
}

function showResults() {
  const result = change("record_run");
  ads.noteFinish(result.triumph);
  go("results", { result });
  emit("finish", result);
}

/**
 * Runs and draws one frame now.
 * @param {number} [seconds] of real time to play
 */
export function drawFrame(seconds = 0) {
  if (isContextLost.value || isCanvasLent.value) return;
  const news = wasm._page_frame(seconds, size.width, size.height, devicePixelRatio);
  if (news) spread(news);
  emit("frame");
}

/** @param {number} now ms */
function onAnimationFrame(now) {
  const request = requestAnimationFrame(onAnimationFrame);
  const paused = isPaused();
  const seconds = paused || lastRunAt === null ? 0 : Math.max(now - lastRunAt, 0) / 1000;
  lastRunAt = paused ? null : now;
  if (!currentScreen() || (paused && now - lastDrawnAt < HELD_FRAME_MS)) return;
  lastDrawnAt = now;
  try {
    drawFrame(seconds);
  } catch (error) {
    // After a trap the wasm's memory cannot be trusted. Any other mistake costs only this frame.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    cancelAnimationFrame(request);
    failure.value = error;
  }
}

function watchCanvas() {
  const measure = () => {
    const { width, height } = canvas.getBoundingClientRect();
    Object.assign(size, { width, height });
    redraw();
  };
  measure();
  new ResizeObserver(measure).observe(canvas);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or the browser never restores it
    isContextLost.value = true;
    warn(t("contextLost"));
  });
  canvas.addEventListener("webglcontextrestored", () => {
    call("restore_context");
    dismissMessage();
    isContextLost.value = false;
  });
}

export function startGame() {
  ads.start();
  watchCanvas();
  on("screen", ({ hud = false, camera, rides }) => {
    if (rides) void ads.atBreak(false);
    call("set_view", { hud, camera });
    reportPlaying();
    redraw();
  });
  for (const cause of [isHeld, settings, isCanvasLent]) cause.subscribe(redraw);
  isHeld.subscribe(reportPlaying);
  effect(() => void canvas.classList.toggle("lent", isCanvasLent.value));
  document.addEventListener("visibilitychange", () => (lastRunAt = null));
  requestAnimationFrame(onAnimationFrame);
}

/**
 * Opens a built-in level, without changing the screen.
 * @param {string} level
 */
export const openLevel = (level) => void change("open_level", { level });

/** Goes to the play screen, with whatever is open. */
export const ride = () => go("play");

/**
 * Waits out an ad if one is due, opens a run and rides it. A second choice made during the break is dropped.
 * @param {() => unknown} open
 */
export async function rideAfterBreak(open) {
  if (breakPending) return;
  breakPending = true;
  await ads.atBreak(true);
  breakPending = false;
  if (attempt(open)) ride();
}

/** @param {string} level */
export const playLevel = (level) => withLater(() => rideAfterBreak(() => openLevel(level)));

export const retry = () => rideAfterBreak(() => change("restart"));

/** Starts this level again at once, with no break. */
export function restart() {
  change("restart");
  ride();
  drawFrame(); // or an input before the next frame would start the run before anything had heard of its opening
}
