// The self-test of `?debug`: a minute of the heaviest rides at each tier, and a report to paste into a bug.
import wasmUrl from "#game-wasm";
import { call, change, wasm } from "../../bridge/bridge.js";
import { canvas } from "../../services/game.js";
import { dismissMessage, toast } from "../../services/messages.js";
import { go, screenName } from "../../services/screens.js";
import { QUALITIES, testedQuality } from "../../services/settings.js";
import { saveProblem, saveState } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { CodeBox, copy } from "../../ui/sharing.jsx";
import { HEAVY_MOMENTS, RIDDEN_TICKS } from "./heavy-moments.js";

const t = wordsOf("selfTest");

const [SETTLING_MS, TIMED_MS] = [500, 5500]; // within RIDDEN_TICKS

const nextFrame = () => new Promise(requestAnimationFrame);
const isRunning = () => screenName() === "self-test-ride";

function describeDevice() {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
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
  return `storage: ${saveProblem.value ?? saveState.value}, persistent: ${isKept ?? "unknown"}`;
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
  const { width, height } = canvas;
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
      testedQuality.value = quality;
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
  const lines = await measure();
  testedQuality.value = "";
  dismissMessage();
  if (!lines) return;
  change("viewer_close");
  go("self-test", { report: lines.join("\n") });
}

export function SelfTestRide() {
  useWhileShown(() => queueMicrotask(run));
  return null;
}

/** @param {{ report: string }} props */
export const SelfTestReport = ({ report }) => (
  <Sheet title={t("title")} wide>
    <p class="prose">{t("about")}</p>
    <CodeBox id="report" readonly rows={8} aria-label={t("title")} value={report} />
    <Button id="copy-report" label={t("copy")} icon="copy" primary onClick={() => copy(report)} />
  </Sheet>
);
