// The frame loop, and the steps of a run that screens ask for: open, ride, restart and hold.
import { createAds, said } from "./ads/portal.js";
import { Refusal, call, wasm } from "./bridge.js";
import { NEWS } from "./calls/constants.js";
import { emit, on } from "./hooks.js";
import { withLater } from "./later.js";
import { showFailure } from "./loading.js";
import { defineText } from "./text.js";
import { byId, toast } from "./ui/dom.js";
import { currentScreen, focusScreen, go, screensAreLive } from "./ui/screens.js";

const t = defineText("game", {
  contextLost: "The graphics were reset. The game goes on when they are back.",
  manyPauses: "More than ten pauses: this run sets no record.",
});

// A held picture changes only by a setting or a tool, so it need not keep the GPU busy.
const HELD_FRAME_MS = 500;

/** @typedef {Reply<"status">} RunStatus */

/** @type {ReturnType<typeof createAds>} */
export let ads;

/** @type {Set<string>} */
const holds = new Set();
const size = { width: 1, height: 1 }; // of the canvas, in CSS px
/** @type {number | null} When the last frame ran, unless the game was held then. */
let lastRunAt = null;
let lastDrawnAt = -Infinity;
let breakPending = false;
let isCanvasLent = false;

export const runStatus = () => call("status");

/** Whether something outside the screens, such as an ad, has stopped the game and its input. */
export const isHeld = () => holds.size > 0;
export const isPaused = () => isHeld() || !screensAreLive();
export const isSilenced = () => ads.isShowing() || said.muted || said.paused || document.hidden;

/**
 * Stops the game for a reason, until it is let go for that reason.
 * @param {string} reason
 * @param {boolean} held
 */
export function hold(reason, held) {
  if (held) holds.add(reason);
  else holds.delete(reason);
  reportPlaying();
  emit("hold");
}

/** @param {boolean} lent whether something else plays and draws, at its own pace and size */
export function lendCanvas(lent) {
  isCanvasLent = lent;
  byId("canvas").classList.toggle("lent", lent);
}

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
  reportPlaying();
  if (news & NEWS.cut && status.state === "ready") emit("open", status);
  emit("change", status);
  if (news & NEWS.finish) (currentScreen()?.onFinish ?? showResults)();
}

function showResults() {
  const result = call("record_run");
  ads.noteFinish(result.triumph);
  go("results", result);
  emit("finish", result);
}

/**
 * Runs and draws one frame now.
 * @param {number} [seconds] of real time to play
 */
export function drawFrame(seconds = 0) {
  if (holds.has("context") || isCanvasLent) return;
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
    hold("failure", true);
    showFailure(error);
  }
}

function watchCanvas() {
  const canvas = byId("canvas");
  const measure = () => {
    const { width, height } = canvas.getBoundingClientRect();
    Object.assign(size, { width, height });
    redraw();
  };
  measure();
  new ResizeObserver(measure).observe(canvas);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or the browser never restores it
    hold("context", true);
    toast(t("contextLost"), { problem: true });
  });
  canvas.addEventListener("webglcontextrestored", () => {
    call("restore_context");
    byId("toasts").replaceChildren();
    hold("context", false);
    redraw();
  });
}

export function startGame() {
  ads = createAds((held) => {
    hold("ad", held);
    if (!held) focusScreen();
  });
  if (said.paused) holds.add("portal");
  on("portal", () => {
    hold("portal", said.paused);
    redraw();
  });
  watchCanvas();
  on("screen-change", ({ hud = false, camera, rides }) => {
    if (rides) void ads.atBreak(false);
    call("set_view", { hud, camera });
    call("set_inset", safeArea());
    reportPlaying();
    redraw();
  });
  on("settings", redraw);
  document.addEventListener("visibilitychange", () => (lastRunAt = null));
  requestAnimationFrame(onAnimationFrame);
}

/** The CSS pixels that notches and rounded corners take from each edge. */
export function safeArea() {
  const style = getComputedStyle(byId("screen"));
  const [top, right, bottom, left] = ["top", "right", "bottom", "left"].map(
    (edge) => parseFloat(style.getPropertyValue(`scroll-margin-${edge}`)) || 0,
  );
  return { top, right, bottom, left };
}

/**
 * Opens a built-in level, without changing the screen.
 * @param {string} level
 */
export const openLevel = (level) => void call("open_level", { level });

/** Goes to the play screen, with whatever is open. */
export const ride = () => go("play");

/** Waits out an ad, if one is due. Call it before a run that the player chose from a menu. */
export const atBreak = () => ads.atBreak(true);

/**
 * Takes a break, opens a run and rides it. A second choice made during the break is dropped.
 * @param {() => void} open
 */
export async function rideAfterBreak(open) {
  if (breakPending) return;
  breakPending = true;
  try {
    await atBreak();
    open();
    ride();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { problem: true });
  } finally {
    breakPending = false;
  }
}

/** @param {string} level */
export const playLevel = (level) => withLater(() => rideAfterBreak(() => openLevel(level)));

/** Starts this level again at once, with no break. */
export function restart() {
  call("restart");
  ride();
  drawFrame(); // or an input before the next frame would start the run before anything had heard of its opening
}
