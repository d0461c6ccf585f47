// The self-test of `?debug`: a minute of the heaviest rides at each tier, and a report to paste into a bug.
import wasmUrl from "#game-wasm";
import { call, wasm } from "../../bridge/bridge.js";
import { openLevel, runStatus } from "../../services/game.js";
import { addMenuItem } from "../../services/events.js";
import { HEAVY_MOMENTS, RIDDEN_TICKS } from "./heavy-moments.js";
import { copy } from "../racing/challenge.js";
import { QUALITIES, applySettings, isDebug, settings } from "../../services/settings.js";
import { saveProblem, saveState } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { button, byId, h, toast } from "../../ui/dom.js";
import { defineScreen, go, screenName, sheet } from "../../services/screens.js";

const t = wordsOf("selfTest");

const [SETTLING_MS, TIMED_MS] = [500, 5500]; // within RIDDEN_TICKS

const nextFrame = () => new Promise(requestAnimationFrame);
const isRunning = () => screenName() === "self-test-ride";

function describeDevice() {
  const gl = /** @type {WebGL2RenderingContext} */ (
    /** @type {HTMLCanvasElement} */ (byId("canvas")).getContext("webgl2")
  );
  const unmasked = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  return [
    `build: ${wasmUrl}`,
    `browser: ${navigator.userAgent}`,
    `window: ${innerWidth}x${innerHeight} at ${devicePixelRatio}x, ${navigator.hardwareConcurrency} cores`,
    `GPU: ${gl.getParameter(unmasked ?? gl.RENDERER)}`,
    `mediump: ${gl.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, gl.MEDIUM_FLOAT)?.precision} bits`,
    `largest point: ${gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)[1]} px`,
    `extensions: ${gl.getSupportedExtensions()?.join(" ")}`,
  ];
}

async function describeStorage() {
  const isKept = await navigator.storage?.persisted?.().catch(() => undefined);
  return `storage: ${saveProblem() ?? saveState()}, persistent: ${isKept ?? "unknown"}`;
}

/**
 * The times between frames, from the shortest up.
 * @param {number} ms for how long
 */
async function timeFrames(ms) {
  const times = [];
  for (let last = await nextFrame(), end = last + ms; last < end && isRunning();) {
    const now = await nextFrame();
    times.push(now - last);
    last = now;
  }
  return times.sort((a, b) => a - b);
}

/** @param {number[]} times */
function describeFrames(times) {
  const at = (/** @type {number} */ share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  const { width, height } = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  return `${width}x${height}, ms a frame: median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)}`;
}

/** Resolves to the report's lines, or to null if the player has left. */
async function measure() {
  const lines = describeDevice();
  let step = 0;
  for (const { level, tick, hash } of HEAVY_MOMENTS) {
    call("show", { level, tick: tick + RIDDEN_TICKS });
    const got = call("viewer_describe")?.hash;
    lines.push(`${level}: ${got === hash ? "the same bits as elsewhere" : `DIFFERENT BITS: ${got}, not ${hash}`}`);
    for (const quality of QUALITIES) {
      toast(t("progress", { step: ++step, steps: HEAVY_MOMENTS.length * QUALITIES.length }));
      call("set_settings", { ...settings, quality, debug: false });
      call("show", { level, tick });
      call("viewer_control", { playing: true });
      await timeFrames(SETTLING_MS);
      const times = await timeFrames(TIMED_MS);
      if (!isRunning()) return null;
      lines.push(`  ${quality}: ${describeFrames(times)}`);
    }
  }
  return [...lines, `memory: ${Math.round(wasm.HEAPU8.length / 1e6)} MB`, await describeStorage()];
}

async function run() {
  const { level } = runStatus();
  go("self-test-ride");
  const lines = await measure();
  applySettings();
  openLevel(level || "01");
  if (lines) go("self-test", lines.join("\n"));
}

/** @param {string} report */
function buildReport(report) {
  const box = h("textarea", { id: "report", class: "code", readonly: true, rows: 8, "aria-label": t("title") }, report);
  return sheet(
    { title: t("title"), wide: true },
    h("p", { class: "prose" }, t("about")),
    box,
    button(t("copy"), () => copy(box), { id: "copy-report", icon: "copy", primary: true }),
  );
}

export function start() {
  if (!isDebug) return;
  defineScreen("self-test-ride", { build: () => h("div"), live: true, hud: true, camera: "chase" });
  defineScreen("self-test", { build: buildReport, live: false });
  addMenuItem("settings", () => button(t("title"), run, { id: "self-test", icon: "sliders" }), 9);
}
