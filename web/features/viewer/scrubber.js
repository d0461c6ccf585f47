// The viewer's scrub bar, marked with the run's tricks, crashes and checkpoints.
import { trickWords } from "../../services/hud-words.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { wordsOf, formatTime } from "../../services/text.js";
import { h } from "../../ui/dom.js";

const t = wordsOf("scrubber");

const MOST_MARKS = 400;
// A trick is listed when it lands, so a jump to its mark goes to its run-up.
const RUN_UP_TICKS = 2.5 * TICKS_PER_SECOND;

/** @typedef {{ tick: number, kind: "flip" | "trick" | "crash" | "checkpoint", words: string }} Mark */

/** @type {(trick: import("./viewer.js").Run["tricks"][number]) => Mark} */
function trickMark({ tick, name, count }) {
  const isFlip = name.endsWith("flip");
  const trick = trickWords(name);
  return { tick, kind: isFlip ? "flip" : "trick", words: isFlip && count > 1 ? t("times", { trick, count }) : trick };
}

/** @type {(run: import("./viewer.js").Run) => Mark[]} */
const marksOf = ({ tricks, crashes, checkpoints, ticks }) =>
  /** @type {Mark[]} */ ([
    ...crashes.map((tick) => ({ tick, kind: "crash", words: t("crash") })),
    ...checkpoints.map((tick, i) => ({ tick, kind: "checkpoint", words: t("checkpoint", { number: i + 1 }) })),
    ...tricks.map(trickMark),
  ])
    .filter(({ tick }) => tick <= ticks)
    .slice(0, MOST_MARKS);

/**
 * @param {import("./viewer.js").Run} run
 * @param {{ onSeek: (tick: number, scrubbing: boolean) => void, onGrab: (held: boolean) => void }} listeners
 */
export function createScrubber(run, { onSeek, onGrab }) {
  const marks = marksOf(run);
  const share = (/** @type {number} */ tick) => String(tick / Math.max(run.ticks, 1));
  const approach = (/** @type {Mark} */ { tick, kind }) =>
    Math.max(tick - (kind === "checkpoint" ? 0 : RUN_UP_TICKS), 0);
  let isHeld = false;
  const hold = (/** @type {boolean} */ held) => held !== isHeld && onGrab((isHeld = held));

  const slider = h("input", {
    type: "range",
    id: "replay-position",
    min: "0",
    max: String(run.ticks),
    value: "0",
    "aria-label": t("label"),
    oninput: () => onSeek(slider.valueAsNumber, isHeld),
    onpointerdown: () => hold(true),
    onpointerup: () => hold(false),
    onpointercancel: () => hold(false),
    onblur: () => hold(false),
  });
  const pins = marks.map((mark) => {
    const title = t("at", { what: mark.words, time: formatTime(mark.tick) });
    const pin = h("i", { class: `mark ${mark.kind}`, title, onclick: () => onSeek(approach(mark), false) });
    pin.style.setProperty("--at", share(mark.tick));
    return pin;
  });
  const element = h("div", { class: "scrubber" }, slider, pins);

  return {
    element,
    slider,
    /** @param {number} tick */
    show(tick) {
      if (!isHeld) slider.valueAsNumber = tick;
      slider.setAttribute("aria-valuetext", formatTime(tick));
      element.style.setProperty("--played", share(tick));
    },
    /** @type {(tick: number, direction: number) => number} The run-up to the next mark, or the one before. */
    neighbour(tick, direction) {
      const stops = [0, ...marks.map(approach), run.ticks].sort((a, b) => (a - b) * direction);
      // While the run plays, a step back must pass the mark that it has only just left.
      const from = direction < 0 ? tick - TICKS_PER_SECOND / 2 : tick;
      return stops.find((stop) => (stop - from) * direction > 0) ?? stops[stops.length - 1];
    },
  };
}
