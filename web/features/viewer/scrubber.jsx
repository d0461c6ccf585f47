// The viewer's scrub bar, marked with the run's tricks, crashes and checkpoints.
import { useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { formatTime } from "../../services/format.js";
import { trickWords } from "../../services/hud-words.js";
import { wordsOf } from "../../services/text.js";
import { control, playback } from "./playback.js";

const t = wordsOf("scrubber");

const MOST_MARKS = 400;
// A trick is listed when it lands, so a jump to its mark goes to its run-up.
const RUN_UP_TICKS = 2.5 * TICKS_PER_SECOND;

/** @typedef {import("./playback.js").Run} Run */
/** @typedef {{ tick: number, kind: "flip" | "trick" | "crash" | "checkpoint", words: string }} Mark */

/** @type {(trick: Run["tricks"][number]) => Mark} */
function trickMark({ tick, name, count }) {
  const isFlip = name.endsWith("flip");
  const trick = trickWords(name);
  return { tick, kind: isFlip ? "flip" : "trick", words: isFlip && count > 1 ? t("times", { trick, count }) : trick };
}

/** @type {(run: Run) => Mark[]} */
const marksOf = ({ tricks, crashes, checkpoints, ticks }) =>
  /** @type {Mark[]} */ ([
    ...crashes.map((tick) => ({ tick, kind: "crash", words: t("crash") })),
    ...checkpoints.map((tick, i) => ({ tick, kind: "checkpoint", words: t("checkpoint", { number: i + 1 }) })),
    ...tricks.map(trickMark),
  ])
    .filter(({ tick }) => tick <= ticks)
    .slice(0, MOST_MARKS);

/** @param {Mark} mark */
const approach = ({ tick, kind }) => Math.max(tick - (kind === "checkpoint" ? 0 : RUN_UP_TICKS), 0);

/** @type {(run: Run, tick: number, way: number) => number} The run-up to the next mark, or the one before. */
export function neighbouringMark(run, tick, way) {
  const stops = [0, ...marksOf(run).map(approach), run.ticks].sort((a, b) => (a - b) * way);
  // While the run plays, a step back must pass the mark that it has only just left.
  const from = way < 0 ? tick - TICKS_PER_SECOND / 2 : tick;
  return stops.find((stop) => (stop - from) * way > 0) ?? stops[stops.length - 1];
}

/** @param {{ run: Run }} props */
const Marks = ({ run }) =>
  marksOf(run).map((mark) => (
    <i
      class={`mark ${mark.kind}`}
      title={t("at", { what: mark.words, time: formatTime(mark.tick) })}
      style={`--at: ${mark.tick / Math.max(run.ticks, 1)}`}
      onClick={() => control({ seek: approach(mark) })}
    />
  ));

/** @param {{ run: Run }} props */
export function Scrubber({ run }) {
  const { tick } = playback.value;
  // While the thumb is held: where it is, and whether the run was playing.
  const grip = useRef(/** @type {{ tick: number, playing: boolean } | null} */ (null));
  function grab() {
    grip.current ??= { tick, playing: Boolean(playback.value.playing) };
    control({ playing: false });
  }
  /** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
  function slide({ currentTarget: { valueAsNumber: seek } }) {
    if (grip.current) grip.current.tick = seek;
    control({ seek, scrubbing: grip.current !== null });
  }
  function release() {
    const held = grip.current;
    grip.current = null;
    if (held) control({ seek: held.tick, playing: held.playing && held.tick < run.ticks });
  }
  const listeners = {
    onInput: slide,
    onPointerDown: grab,
    onPointerUp: release,
    onPointerCancel: release,
    onBlur: release,
  };
  const names = { id: "replay-position", "aria-label": t("label"), "aria-valuetext": formatTime(tick) };
  return (
    <div class="scrubber" style={`--from: 0; --to: ${tick / Math.max(run.ticks, 1)}`}>
      <input type="range" class="filled" max={run.ticks} value={grip.current?.tick ?? tick} {...names} {...listeners} />
      <Marks run={run} />
    </div>
  );
}
