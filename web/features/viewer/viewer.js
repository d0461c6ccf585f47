// The replay viewer: a bar of controls under the live scene.
import { call, wasm } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND, VIEWER_STATE } from "../../bridge/calls/constants.js";
import { ride, safeArea } from "../../services/game.js";
import { on } from "../../services/events.js";
import { replayText } from "../../services/store/replays.js";
import { wordsOf, formatTime, translateProblem } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { back, defineScreen, push, refresh, screenName } from "../../services/screens.js";
import { canMakeClips, saveStill } from "./clip.js";
import { createComparison } from "./compare.js";
import { catchUp } from "../../services/replays/practice.js";
import { shareOwnRun } from "../racing/challenge.js";
import { raceOwnRun } from "../../services/replays/ghosts.js";
import { createInputDisplay } from "./input-display.js";
import { clamp, createOrbit } from "./orbit.js";
import { createScrubber } from "./scrubber.js";
import { attempt } from "../../services/slices.js";

const t = wordsOf("viewer");

/** @typedef {NonNullable<Reply<"viewer_describe">>} Run */

const SPEEDS = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];
const SPEED_NAMES = ["1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"];
const CAMERAS = /** @type {const} */ (["chase", "side", "free"]);
const SKIP_TICKS = 2 * TICKS_PER_SECOND;

/** @type {typeof CAMERAS[number]} It carries over from one replay to the next. */
let camera = "chase";
let isComparing = false;
/**
 * @typedef {object} Viewer
 * @property {HTMLElement} element
 * @property {() => void} update
 * @property {(event: KeyboardEvent) => boolean} onKey
 * @property {(name: import("../../services/screens.js").PadButton) => boolean} onPad
 * @property {() => void} close
 */
/** @type {Viewer | undefined} */
let viewer;

function readState() {
  const at = wasm._viewer_state() / Int32Array.BYTES_PER_ELEMENT;
  const members = VIEWER_STATE.map((name, i) => [name, wasm.HEAP32[at + i]]);
  return /** @type {Record<typeof VIEWER_STATE[number], number>} */ (Object.fromEntries(members));
}

/** @param {Arguments<"viewer_control">} changes */
function control(changes) {
  call("viewer_control", changes);
  viewer?.update();
}

const togglePlaying = () => control({ playing: !readState().playing });
const skip = (/** @type {number} */ ticks) => control({ seek: readState().tick + ticks });

function takeOver() {
  if (!readState().canTakeOver) return;
  const asked = viewer;
  void attempt(async () => {
    if (!(await catchUp(() => viewer === asked))) return;
    call("viewer_take_over");
    ride();
  });
}

function leave() {
  call("viewer_close");
  back();
}

const makeClip = () => canMakeClips() && push("clip", { from: readState().tick });

function toggleComparing() {
  isComparing = !isComparing;
  if (isComparing && !call("viewer_compare")) push("ghosts");
  else refresh();
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} id
 * @param {import("../../ui/icons.js").IconName} [name] without an icon, the style sheet draws its face
 */
const tool = (label, action, id, name) =>
  button(label, action, { id: `replay-${id}`, icon: name, iconOnly: true, small: true });

/** @type {(element: HTMLElement, label: string) => void} */
function relabel(element, label) {
  element.title = label;
  element.setAttribute("aria-label", label);
}

/** @param {Run} run */
function createSpeedControl(run) {
  let index = SPEEDS.indexOf(run.speed);
  const name = h("output", { id: "replay-speed" }, SPEED_NAMES[index]);
  const change = (/** @type {number} */ by) => {
    index = clamp(index + by, 0, SPEEDS.length - 1);
    name.textContent = SPEED_NAMES[index];
    control({ speed: SPEEDS[index] });
  };
  const slower = tool(t("slower"), () => change(-1), "slower");
  const faster = tool(t("faster"), () => change(1), "faster");
  return { element: h("div", { class: "group speed" }, slower, name, faster), change };
}

function createCameraControl() {
  const use = (/** @type {typeof camera} */ next) => {
    camera = next;
    call("set_view", { camera });
    element.querySelector("span")?.replaceChildren(t(camera));
    element.ariaLabel = t(camera);
  };
  const cycle = () => use(CAMERAS[(CAMERAS.indexOf(camera) + 1) % CAMERAS.length]);
  const element = button("", cycle, { id: "replay-camera", icon: "camera", small: true });
  element.title = t("camera");
  use(camera);
  return { element, use, cycle };
}

/** @param {Run} run */
function createBar(run) {
  let playOnRelease = false;
  const scrubber = createScrubber(run, {
    onSeek: (seek, scrubbing) => control({ seek, scrubbing }),
    onGrab(held) {
      const { playing, tick } = readState();
      if (held) playOnRelease = Boolean(playing);
      control(held ? { playing: false } : { seek: tick, playing: playOnRelease && tick < run.ticks });
    },
  });
  const speed = createSpeedControl(run);
  const cameras = createCameraControl();
  const time = h("span", { id: "replay-time" });
  const play = button(t("pause"), togglePlaying, {
    id: "replay-play",
    icon: "pause",
    iconOnly: true,
    small: true,
    primary: true,
  });
  const taker = button(t("takeOver"), takeOver, { id: "replay-take-over", icon: "bolt", small: true });
  const comparer = tool(t("compare"), toggleComparing, "compare", "chart");
  comparer.setAttribute("aria-pressed", String(isComparing));
  relabel(taker, t("takeOverHelp"));

  const element = h(
    "div",
    { class: "panel bar" },
    h(
      "div",
      { class: "timeline" },
      time,
      scrubber.element,
      h("span", { class: "muted" }, formatTime(Math.round(run.ticks * run.stretch))),
    ),
    h(
      "div",
      { class: "tools" },
      tool(t("back"), leave, "back", "close"),
      h(
        "div",
        { class: "group" },
        tool(t("stepBack"), () => control({ step: -1 }), "step-back", "back"),
        play,
        tool(t("stepOn"), () => control({ step: 1 }), "step-on", "forward"),
      ),
      speed.element,
      cameras.element,
      h(
        "div",
        { class: "group extras" },
        taker,
        tool(t("race"), () => raceOwnRun("watched", t("racedRun")), "race", "ghost"),
        tool(t("share"), shareOwnRun, "share", "link"),
        comparer,
        tool(t("still"), saveStill, "still", "photo"),
        canMakeClips() && tool(t("clip"), makeClip, "clip", "scissors"),
      ),
    ),
  );

  /** @param {ReturnType<typeof readState>} state */
  function show({ tick, playing, canTakeOver }) {
    time.textContent = formatTime(Math.round(tick * run.stretch));
    scrubber.show(tick);
    taker.disabled = !canTakeOver;
    // A click is lost if the icon under the pointer is replaced between press and release.
    if (play.title === t(playing ? "pause" : "play")) return;
    relabel(play, t(playing ? "pause" : "play"));
    play.replaceChildren(icon(playing ? "pause" : "play"));
  }
  return { element, show, scrubber, speed, cameras };
}

/** @param {Run} run */
function createViewer(run) {
  const bar = createBar(run);
  const orbit = createOrbit({ onMove: () => bar.cameras.use("free"), onTap: togglePlaying });
  const inputs = createInputDisplay();
  const comparison = isComparing ? createComparison(run, (seek) => control({ seek })) : null;
  const notice = h("p", { class: "notice", id: "replay-notice", role: "status", dir: "auto" });
  const dock = h("div", { class: "dock" }, notice, comparison?.element ?? inputs.element, bar.element);
  const element = h("section", { class: "viewer", "aria-label": t("title") }, orbit.element, dock);
  let shown = "";

  function update() {
    const state = readState();
    const outline = Object.values(state).join();
    if (outline === shown) return;
    shown = outline;
    if (state.fromPath && !run.pathReason) run.pathReason = call("viewer_describe")?.pathReason ?? null;
    bar.show(state);
    inputs.show(state);
    comparison?.show(state);
    const words = run.pathReason ? t("fromPath", { reason: translateProblem(run.pathReason) }) : run.name;
    if (notice.textContent !== words) notice.textContent = words;
    element.classList.toggle("seeking", Boolean(state.seeking));
  }

  const toMark = (/** @type {number} */ way) => control({ seek: bar.scrubber.neighbour(readState().tick, way) });
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    Space: togglePlaying,
    KeyP: togglePlaying,
    ArrowLeft: () => skip(-SKIP_TICKS),
    ArrowRight: () => skip(SKIP_TICKS),
    ArrowDown: () => bar.speed.change(-1),
    ArrowUp: () => bar.speed.change(1),
    Comma: () => control({ step: -1 }),
    Period: () => control({ step: 1 }),
    BracketLeft: () => toMark(-1),
    BracketRight: () => toMark(1),
    Home: () => control({ seek: 0 }),
    End: () => control({ seek: run.ticks }),
    KeyC: bar.cameras.cycle,
    KeyT: takeOver,
    KeyV: makeClip,
    KeyI: saveStill,
    KeyG: toggleComparing,
  };

  const sizes = new ResizeObserver(() => {
    const { top } = (element.querySelector(".charts") ?? bar.element).getBoundingClientRect();
    call("set_inset", { ...safeArea(), bottom: innerHeight - top, docked: true });
  });
  sizes.observe(bar.element);
  const stopFrames = on("frame", update);
  update();

  return {
    element,
    update,
    /** @param {KeyboardEvent} event */
    onKey({ code, repeat }) {
      if (!(repeat && /^(Space|Key)/.test(code))) keys[code]?.();
      return code in keys || orbit.onKey(code);
    },
    /** @param {import("../../services/screens.js").PadButton} name */
    onPad(name) {
      const scrubs = document.activeElement === bar.scrubber.slider && (name === "left" || name === "right");
      if (scrubs) skip(name === "left" ? -SKIP_TICKS : SKIP_TICKS);
      if (name === "pause") togglePlaying();
      return scrubs || name === "pause";
    },
    close() {
      stopFrames();
      sizes.disconnect();
    },
  };
}

defineScreen("replay", {
  build() {
    const run = call("viewer_describe");
    // A screen on top of this one may have ended the watching.
    if (!run) queueMicrotask(back);
    viewer = run ? createViewer(run) : undefined;
    return viewer?.element ?? h("div");
  },
  live: true,
  hud: true,
  onBack: leave,
  onKey: (event) => viewer?.onKey(event),
  onPad: (name) => viewer?.onPad(name),
  onLeave() {
    viewer?.close();
    viewer = undefined;
  },
});

/** @type {(which: Arguments<"viewer_open">, text?: string) => Promise<boolean>} */
const watch = (which, text) =>
  attempt(() => {
    call("viewer_open", which, text);
    isComparing = false;
    if (screenName() === "replay") refresh();
    else push("replay");
  });

/** @param {string} text a replay file's, or a challenge code */
export const watchReplay = (text) => watch({}, text);

/** Watches the run that has just been ridden. */
export const watchOwnRun = () => watch({ own: true });

/** @param {number} index among the ghosts that are racing */
export const watchGhost = (index) => watch({ ghost: index });

/** @param {string} id of a replay in the library */
export function watchStored(id) {
  const text = replayText(id);
  return text === null ? toast(t("gone"), { problem: true }) : watchReplay(text);
}
