// Two runs side by side in the viewer: their keys, and their speeds and gap along the track.
import { call } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { field, swatch } from "../../services/replays/ghosts.js";
import { createInputDisplay } from "./input-display.js";
import { gap, metres } from "../../ui/runs.js";
import { wordsOf } from "../../services/text.js";
import { h } from "../../ui/dom.js";
import { push } from "../../services/screens.js";

const t = wordsOf("compare");

/** @typedef {NonNullable<Reply<"viewer_compare">>} Comparison */

const [WIDTH, HEIGHT, SPEED_HEIGHT] = [960, 160, 96]; // of the plot's own pixels

/** @type {(comparison: Comparison, colour: string) => HTMLCanvasElement} */
function plot({ ours, theirs, step, losses }, colour) {
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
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
  pen.fillStyle = "#ff6b6b40";
  for (const { from, to } of losses) pen.fillRect(across(from), 0, across(to - from), HEIGHT);
  pen.fillStyle = "#ffffff50";
  pen.fillRect(0, gapDown(0) - 1, WIDTH, 2);
  speeds.forEach((values, i) =>
    line(values, (speed) => SPEED_HEIGHT - ((SPEED_HEIGHT - 4) * speed) / fastest, i ? "#fff" : colour),
  );
  line(gaps, gapDown, "#ffc61a");
  return canvas;
}

/**
 * Null if there is no ghost to compare with.
 * @param {import("./viewer.js").Run} run
 * @param {(tick: number) => void} seek
 */
export function createComparison(run, seek) {
  const comparison = call("viewer_compare");
  const rival = field().list.find(({ liveGap }) => liveGap !== undefined);
  if (!comparison || !rival) return null;
  const { ours, theirs, step } = comparison;
  const tickAt = (/** @type {number} */ point) => Math.round(ours[point] / run.stretch);
  const now = h("span", { class: "now" });
  const canvas = plot(comparison, rival.colour);
  const onclick = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = canvas.getBoundingClientRect();
    seek(tickAt(Math.round(((clientX - left) / width) * (ours.length - 1))) || 0);
  };
  const chart = h(
    "div",
    { class: "plot", id: "compare-plot", role: "img", "aria-label": t("plot"), onclick },
    canvas,
    h("span", {}, t("speed")),
    now,
  );
  const losses = comparison.losses.map(({ from, to, ticks }, i) => {
    const crashed = run.crashes.some((tick) => tick >= tickAt(from) && tick <= tickAt(to));
    const number = run.checkpoints.filter((tick) => tick <= tickAt((from + to) >> 1)).length + 1;
    const words = t(crashed ? "crash" : "place", { number, place: metres(Math.round(from * step)) });
    return h(
      "button",
      { type: "button", class: "button small", id: `loss-${i}`, onclick: () => seek(tickAt(from)) },
      h("span", {}, words),
      gap(Math.round(ticks)),
    );
  });
  const [ourKeys, theirKeys] = [createInputDisplay(), createInputDisplay()];
  theirKeys.element.style.setProperty("--accent", rival.colour);
  const element = h(
    "div",
    { class: "comparison" },
    h(
      "div",
      { class: "riders" },
      h("div", {}, h("bdi", {}, run.name || t("watched")), ourKeys.element),
      h(
        "button",
        { type: "button", id: "compare-with", onclick: () => push("ghosts") },
        h("span", {}, swatch(rival), h("bdi", {}, rival.label)),
        theirKeys.element,
      ),
    ),
    h("div", { class: "panel charts" }, chart, h("div", { class: "losses" }, losses.length > 0 ? losses : t("none"))),
  );
  return {
    element,
    /** @param {Record<typeof import("../../bridge/calls/constants.js").VIEWER_STATE[number], number>} state */
    show(state) {
      const point = Math.max(ours.filter((tick) => tick <= state.tick * run.stretch).length - 1, 0);
      chart.style.setProperty("--at", String(point / (ours.length - 1)));
      now.replaceChildren(t("gap"), " ", gap(Math.round(ours[point] - theirs[point])));
      ourKeys.show(state);
      theirKeys.show({
        throttle: state.theirThrottle,
        brake: state.theirBrake,
        steer: state.theirSteer,
        buttons: state.theirButtons,
      });
    },
  };
}
