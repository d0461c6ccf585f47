// Choosing a clip of the watched run, and saving a still picture.
import { fileStem } from "../../services/branding.js";
import { call } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { sideMenu } from "../../ui/side-menu.js";
import { drawFrame, lendCanvas, redraw, runStatus, safeArea } from "../../services/game.js";
import { attempt } from "../../services/slices.js";
import { download } from "../../services/save-file.js";
import { wordsOf, formatTime } from "../../services/text.js";
import { button, byId, choice, h, slider, toast, toggle } from "../../ui/dom.js";
import { back, defineScreen, push, refresh, screenName } from "../../services/screens.js";
import { catchUp } from "../../services/replays/practice.js";

const t = wordsOf("clip");

const BEST_TICKS = 10 * TICKS_PER_SECOND;
const SHORTEST_TICKS = TICKS_PER_SECOND / 2;
const LONGEST_TICKS = 120 * TICKS_PER_SECOND; // a clip is held in memory
const SIZES = { landscape: { width: 1280, height: 720 }, vertical: { width: 720, height: 1280 } };

/** They carry over from one clip to the next. */
const style = {
  shape: /** @type {keyof SIZES} */ (innerWidth < innerHeight ? "vertical" : "landscape"),
  hud: true,
  director: true,
};

/**
 * @typedef {object} Cut
 * @property {number} from
 * @property {number} [to]
 * @property {boolean} [opened] the run is watched for the clip alone
 * @property {AbortController} [making]
 */

/** @type {Cut} */
let shown = { from: 0 };
const progress = h("progress", { id: "clip-progress", class: "checking", max: "1", value: "0" });

export const canMakeClips = () => "VideoEncoder" in window;

/** @param {string} ending */
const fileName = (ending) =>
  `${[fileStem, runStatus().title]
    .join("-")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")}.${ending}`;

export function saveStill() {
  const name = fileName("png");
  call("set_view", { hud: false });
  drawFrame();
  /** @type {HTMLCanvasElement} */ (byId("canvas")).toBlob((picture) => picture && download(name, picture));
  call("set_view", { hud: true });
  drawFrame();
}

const runTicks = () => call("viewer_describe")?.ticks ?? 0;

function bestCut() {
  const from = call("viewer_best_start", { ticks: BEST_TICKS });
  return { from, to: Math.min(from + BEST_TICKS, runTicks()) };
}

/** @type {(cut: Cut, signal: AbortSignal) => Promise<void>} */
async function film({ from, to = from }, signal) {
  const { encodeClip } = await import("./encode-clip.js");
  if (signal.aborted) return;
  lendCanvas(true);
  try {
    call("clip_tape", { loaded: true });
    call("set_view", { hud: style.hud, ...(style.director && { camera: "film" }) });
    call("set_inset", { top: 0, right: 0, bottom: 0, left: 0 });
    call("viewer_control", { seek: from, speed: 1 });
    if (!(await catchUp(() => !signal.aborted))) return;
    const onTick = (/** @type {number} */ tick) => (progress.value = (tick - from) / (to - from));
    const video = await encodeClip({ ...SIZES[style.shape], to, signal, onTick }).catch(() => null);
    if (signal.aborted) return;
    if (video) download(fileName("mp4"), video);
    toast(t(video ? "saved" : "failed"), { problem: !video });
  } finally {
    call("clip_tape", { loaded: false });
    call("viewer_control", { playing: false, speed: 1 });
    call("set_view", { hud: false, ...(style.director && { camera: "chase" }) });
    call("set_inset", safeArea());
    lendCanvas(false);
    redraw();
  }
}

/** @param {Cut} cut */
async function make(cut) {
  if (cut.making) return;
  const { signal } = (cut.making = new AbortController());
  progress.value = 0;
  refresh();
  await attempt(() => film(cut, signal));
  cut.making = undefined;
  if (screenName() === "clip") refresh();
}

/** @param {Cut} cut */
function rangeSliders(cut) {
  const max = runTicks();
  const sliders = /** @type {const} */ (["from", "to"]).map((end) =>
    slider("", { id: `clip-${end}`, value: 0, max, step: 1 }, (tick) => {
      const [other, way] = end === "from" ? [cut.to ?? 0, 1] : [cut.from, -1];
      const length = Math.min(Math.max(way * (other - tick), SHORTEST_TICKS), LONGEST_TICKS);
      cut.from = Math.max(Math.min(end === "from" ? tick : tick - length, max - length), 0);
      cut.to = Math.min(cut.from + length, max);
      call("viewer_control", { seek: tick, scrubbing: true });
      label();
    }),
  );
  const label = () =>
    [cut.from, cut.to ?? 0].forEach((tick, i) => {
      sliders[i].firstElementChild?.replaceChildren(t(i ? "end" : "start", { time: formatTime(tick) }));
      /** @type {HTMLInputElement} */ (sliders[i].querySelector("input")).valueAsNumber = tick;
    });
  label();
  return sliders;
}

/** @param {Cut} cut */
function build(cut) {
  shown = cut;
  call("viewer_control", { playing: false });
  if (cut.making) {
    progress.setAttribute("aria-label", t("making"));
    return sideMenu(t("making"), progress, button(t("cancel"), leave, { id: "clip-cancel", icon: "close" }));
  }
  cut.from = Math.max(Math.min(cut.from, runTicks() - SHORTEST_TICKS), 0);
  cut.to ??= Math.min(cut.from + BEST_TICKS, runTicks());
  const pickBest = () => {
    call("viewer_control", { seek: Object.assign(cut, bestCut()).from });
    refresh();
  };
  const options = /** @type {const} */ (["landscape", "vertical"]).map(
    (shape) => /** @type {[keyof SIZES, string]} */ ([shape, t(shape)]),
  );
  return sideMenu(
    t("title"),
    h(
      "div",
      { class: "tiles" },
      button(t("make"), () => make(cut), { id: "clip-make", icon: "download", primary: true, small: true }),
      button(t("best"), pickBest, { id: "clip-best", icon: "star", small: true }),
    ),
    rangeSliders(cut),
    choice(t("shape"), { id: "clip-shape", value: style.shape, options }, (shape) => (style.shape = shape)),
    /** @type {const} */ (["hud", "director"]).map((key) =>
      toggle(t(key), { id: `clip-${key}`, value: style[key] }, (on) => (style[key] = on)),
    ),
  );
}

function leave() {
  if (shown.making) return shown.making.abort();
  if (shown.opened) call("viewer_close");
  back();
}

defineScreen("clip", { early: true, build, live: true, onBack: leave });

/** From the results, one click makes a clip of the best ten seconds. */
export function clipButton() {
  const onclick = () =>
    attempt(() => {
      call("viewer_open", { own: true });
      push("clip", { ...bestCut(), opened: true });
      return make(shown);
    });
  return canMakeClips() && button(t("title"), onclick, { id: "clip", icon: "scissors", small: true });
}
