// Live graphs of the player's telemetry, one for each field that the game lists.
import { call, wasm } from "../../bridge/bridge.js";
import { h } from "../../ui/dom.js";
import { labelOf, t } from "./words.js";

const WINDOW_TICKS = 360;
const SAMPLE_TICKS = 3;
const [WIDTH, HEIGHT] = [100, 30]; // of each graph's own coordinates
const SVG = "http://www.w3.org/2000/svg";

/** @param {import("./controls.js").FieldInfo} field */
function createGraph({ name, min, max, unit }) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  svg.setAttribute("preserveAspectRatio", "none");
  const [axis, line] = ["axis", "trace"].map((kind) => {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", kind);
    return path;
  });
  const reading = h("b");
  /** @type {{ tick: number, value: number }[]} */
  let samples = [];

  /**
   * @param {number} tick
   * @param {number} value
   */
  const add = (tick, value) => {
    samples = samples.filter((sample) => sample.tick < tick && sample.tick > tick - WINDOW_TICKS);
    samples.push({ tick, value });
    // The scale widens for whatever passes the usual range, such as a kart's cornering.
    const stretch = Math.max(1, ...samples.map((sample) => Math.abs(sample.value) / max));
    /** @param {number} level */
    const y = (level) => (HEIGHT * (1 - (level / stretch - min) / (max - min))).toFixed(1);
    const points = samples.map(
      (one) => `${(WIDTH * (1 - (tick - one.tick) / WINDOW_TICKS)).toFixed(1)} ${y(one.value)}`,
    );
    axis.setAttribute("d", `M0 ${y(0)}H${WIDTH}`);
    line.setAttribute("d", `M${points.join(" ")}`);
    reading.textContent = `${value.toFixed(max < 10 ? 2 : 0).replace(/^-(?=[0.]+$)/, "")} ${unit}`;
  };
  return { element: h("div", { id: `graph-${name}` }, h("p", {}, h("span", {}, labelOf(name)), reading), svg), add };
}

/** Returns the graphs' element, and a function to call after each frame. */
export function createGraphs() {
  const graphs = call("telemetry_fields").map(createGraph);
  let lastTick = -Infinity;
  const update = () => {
    const [tick, ...values] = new Float32Array(wasm.HEAPU8.buffer, wasm._telemetry_sample(), graphs.length + 1);
    if (tick >= lastTick && tick < lastTick + SAMPLE_TICKS) return;
    lastTick = tick;
    graphs.forEach((graph, i) => graph.add(tick, values[i]));
  };
  const parts = graphs.map(({ element }) => element);
  return { element: h("div", { id: "telemetry", role: "img", "aria-label": t("telemetry") }, parts), update };
}
