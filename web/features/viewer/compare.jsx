// Two runs side by side in the viewer: their keys, and their speeds and gap along the track.
import { useLayoutEffect, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { formatMetres } from "../../services/format.js";
import { race } from "../../services/replays/ghosts.js";
import { push } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { Swatch } from "../../ui/ghost-gaps.jsx";
import { Gap } from "../../ui/runs.jsx";
import { InputDisplay } from "./input-display.jsx";
import { control, playback } from "./playback.js";

const t = wordsOf("compare");

/** @typedef {NonNullable<Reply<"viewer_compare">>} Compared */

const [WIDTH, HEIGHT, SPEED_HEIGHT] = [960, 160, 96]; // of the plot's own pixels

/** @type {(canvas: HTMLCanvasElement, comparison: Compared, colour: string) => void} */
function plot(canvas, { ours, theirs, step, losses }, colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const last = ours.length - 1;
  const across = (/** @type {number} */ point) => (point * WIDTH) / last;
  /** @type {(values: number[], down: (value: number) => number, style: string) => void} */
  const line = (values, down, style) => {
    pen.beginPath();
    values.forEach((value, i) => pen.lineTo(across(i), down(value)));
    Object.assign(pen, { strokeStyle: style, lineWidth: 4, lineJoin: "round" }).stroke();
  };
  const speeds = [theirs, ours].map((ticks) =>
    ticks.map((_, i) => {
      const [from, to] = [Math.max(i - 1, 0), Math.min(i + 1, last)];
      return (step * (to - from) * TICKS_PER_SECOND) / Math.max(ticks[to] - ticks[from], 1);
    }),
  );
  const gaps = ours.map((tick, i) => tick - theirs[i]);
  const [fastest, most, least] = [Math.max(...speeds.flat(), 1), Math.max(...gaps, 6), Math.min(...gaps, -6)];
  const gapDown = (/** @type {number} */ ticks) =>
    HEIGHT - 4 - ((HEIGHT - SPEED_HEIGHT - 10) * (ticks - least)) / (most - least);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#ff6b6b40";
  for (const { from, to } of losses) pen.fillRect(across(from), 0, across(to - from), HEIGHT);
  pen.fillStyle = "#ffffff50";
  pen.fillRect(0, gapDown(0) - 1, WIDTH, 2);
  speeds.forEach((values, i) =>
    line(values, (speed) => SPEED_HEIGHT - ((SPEED_HEIGHT - 4) * speed) / fastest, i ? "#fff" : colour),
  );
  line(gaps, gapDown, "#ffc61a");
}

/** @typedef {{ run: import("./playback.js").Run, comparison: Compared }} ComparisonProps */

/** @type {(props: ComparisonProps, point: number) => number} */
const tickAt = ({ run, comparison }, point) => Math.round(comparison.ours[point] / run.stretch) || 0;

/** @param {ComparisonProps & { colour: string }} props */
function Chart(props) {
  const { run, comparison, colour } = props;
  const { ours, theirs } = comparison;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => void (canvas.current && plot(canvas.current, comparison, colour)), [comparison, colour]);
  const point = Math.max(ours.filter((tick) => tick <= playback.value.tick * run.stretch).length - 1, 0);
  /** @param {import("preact").TargetedMouseEvent<HTMLElement>} event */
  function seek({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    control({ seek: tickAt(props, Math.round(((clientX - left) / width) * (ours.length - 1))) });
  }
  const style = `--at: ${point / (ours.length - 1)}`;
  return (
    <div class="plot" id="compare-plot" role="img" aria-label={t("plot")} style={style} onClick={seek}>
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} />
      <span>{t("speed")}</span>
      <span class="now">{[t("gap"), " ", <Gap ticks={Math.round(ours[point] - theirs[point])} />]}</span>
    </div>
  );
}

/** @param {ComparisonProps} props */
function Losses(props) {
  const { run, comparison } = props;
  const losses = comparison.losses.map(({ from, to, ticks }, i) => {
    const [start, middle, end] = [from, (from + to) >> 1, to].map((point) => tickAt(props, point));
    const crashed = run.crashes.some((tick) => tick >= start && tick <= end);
    const number = run.checkpoints.filter((tick) => tick <= middle).length + 1;
    const label = t(crashed ? "crash" : "place", { number, place: formatMetres(Math.round(from * comparison.step)) });
    const gap = <Gap ticks={Math.round(ticks)} />;
    return <Button id={`loss-${i}`} label={label} small onClick={() => control({ seek: start })} children={gap} />;
  });
  return <div class="losses line tight stacked">{losses.length > 0 ? losses : t("none")}</div>;
}

/** @param {{ name: string, rival: import("../../services/replays/ghosts.js").Ghost }} props */
function Riders({ name, rival }) {
  const { theirThrottle: throttle, theirBrake: brake, theirSteer: steer, theirButtons: buttons } = playback.value;
  return (
    <div class="riders">
      <div>
        <bdi class="truncate">{name || t("watched")}</bdi>
        <InputDisplay {...playback.value} />
      </div>
      <button type="button" id="compare-with" style={`--accent: ${rival.colour}`} onClick={() => push("ghosts")}>
        <span class="line tight truncate" children={[<Swatch colour={rival.colour} />, <bdi>{rival.label}</bdi>]} />
        <InputDisplay {...{ throttle, brake, steer, buttons }} />
      </button>
    </div>
  );
}

/** @param {ComparisonProps} props */
export function Comparison(props) {
  const rival = race().list.find(({ liveGap }) => liveGap !== undefined);
  if (!rival) return null;
  return (
    <div class="comparison">
      <Riders name={props.run.name} rival={rival} />
      <div class="panel charts row tight">
        <Chart {...props} colour={rival.colour} />
        <Losses {...props} />
      </div>
    </div>
  );
}
