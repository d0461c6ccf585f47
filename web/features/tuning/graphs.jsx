// Live graphs of the player's telemetry, one for each field that the game lists.
import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call, wasm } from "../../bridge/bridge.js";
import { on } from "../../services/events.js";
import { wordsOf } from "../../services/text.js";
import { useWhileShown } from "../../ui/hooks.js";
import { labelOf } from "./controls.jsx";

const t = wordsOf("tuning");

const WINDOW_TICKS = 360;
const SAMPLE_TICKS = 3;
const [WIDTH, HEIGHT] = [100, 30]; // of each graph's own coordinates

/** @typedef {{ tick: number, values: number[] }} Sample */

/** @param {{ field: import("./controls.jsx").FieldInfo, index: number, samples: Sample[] }} props */
function Graph({ field: { name, min, max, unit }, index, samples }) {
  const last = samples[samples.length - 1];
  // The scale widens for whatever passes the usual range, such as a kart's cornering.
  const stretch = Math.max(1, ...samples.map(({ values }) => Math.abs(values[index]) / max));
  /** @param {number} level */
  const y = (level) => (HEIGHT * (1 - (level / stretch - min) / (max - min))).toFixed(1);
  const points = samples.map(
    ({ tick, values }) => `${(WIDTH * (1 - (last.tick - tick) / WINDOW_TICKS)).toFixed(1)} ${y(values[index])}`,
  );
  const reading = (last?.values[index] ?? 0).toFixed(max < 10 ? 2 : 0).replace(/^-(?=[0.]+$)/, "");
  return (
    <div id={`graph-${name}`}>
      <p class="muted truncate">{labelOf(name)}</p>
      <b class="truncate">{`${reading} ${unit}`}</b>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none">
        <path class="axis" d={`M0 ${y(0)}H${WIDTH}`} />
        {last && <path class="trace" d={`M${points.join(" ")}`} />}
      </svg>
    </div>
  );
}

export function Graphs() {
  const [fields] = useState(() => call("telemetry_fields"));
  const samples = useSignal(/** @type {Sample[]} */ ([]));
  useWhileShown(() =>
    on("frame", () => {
      const [tick, ...values] = new Float32Array(wasm.HEAPU8.buffer, wasm._telemetry_sample(), fields.length + 1);
      const lastTick = samples.value[samples.value.length - 1]?.tick ?? -Infinity;
      if (tick >= lastTick && tick < lastTick + SAMPLE_TICKS) return;
      samples.value = [
        ...samples.value.filter((one) => one.tick < tick && one.tick > tick - WINDOW_TICKS),
        { tick, values },
      ];
    }),
  );
  const graphs = fields.map((field, index) => <Graph {...{ field, index }} samples={samples.value} />);
  return <div id="telemetry" role="img" aria-label={t("telemetry")} children={graphs} />;
}
