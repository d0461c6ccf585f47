// Plays a stretch of the watched run frame by frame, with its sound, into the encoder.
import { call, wasm } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { fileStem } from "../../services/branding.js";
import { Download, FILES, requestModule } from "../../services/downloads.js";
import { canvas, isCanvasLent, isContextLost, runStatus } from "../../services/game.js";
import { toast, warn } from "../../services/messages.js";
import { catchUp } from "../../services/replays/watching.js";
import { fileNameOf, saveFile } from "../../services/save-file.js";
import { screenName } from "../../services/screens.js";
import { breathe } from "../../services/slices.js";
import { wordsOf } from "../../services/text.js";

const t = wordsOf("clip");

/** @typedef {{ from: number, to: number }} Cut In ticks. */
/** @typedef {{ shape: keyof typeof SIZES, hud: boolean, director: boolean }} Style */

const SIZES = { landscape: { width: 1280, height: 720 }, vertical: { width: 720, height: 1280 } };
const SOUND = { numberOfChannels: 2, sampleRate: 48000 }; // as page_clip_frame makes it
const MOST_FOCUS_SLOWING = 5; // as FOCUS_PLAY_RATE has it
const SAMPLES_IN_A_FRAME = (SOUND.numberOfChannels * SOUND.sampleRate) / TICKS_PER_SECOND;

/** @type {Download<typeof import("./encode-clip.js")>} */
export const encoder = new Download(FILES.clip, requestModule("encodeClip"));

/** @param {string} ending */
export const fileName = (ending) => `${fileNameOf(fileStem, runStatus().title).toLowerCase()}.${ending}`;

/** The event that says so comes later. */
const isLost = () => isContextLost.value || canvas.getContext("webgl2")?.isContextLost();

/**
 * Draws each frame on the canvas, and yields its sound.
 * @param {Cut} cut
 * @param {{ width: number, height: number }} size
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
async function* frames({ from, to }, { width, height }, signal, onProgress) {
  call("viewer_control", { playing: true });
  for (let tick = 0; tick < to; await breathe()) {
    signal.throwIfAborted();
    const at = wasm._page_clip_frame(width, height);
    if (isLost()) throw new Error("The graphics were reset, so the frame is black");
    tick = runStatus().tick;
    onProgress((tick - from) / (to - from));
    yield new Float32Array(wasm.HEAPU8.buffer, at, SAMPLES_IN_A_FRAME).slice();
  }
}

/** @type {(cut: Cut, style: Style, signal: AbortSignal, onProgress: (share: number) => void) => Promise<void>} */
export async function film(cut, { shape, hud, director }, signal, onProgress) {
  const cancelled = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const { encodeClip } = await /** @type {ReturnType<typeof encoder.get>} */ (Promise.race([encoder.get(), cancelled]));
  isCanvasLent.value = true;
  try {
    call("clip_tape", { loaded: true });
    call("set_view", { hud, ...(director && { camera: "film" }) });
    call("viewer_control", { seek: cut.from, speed: 1 });
    if (!(await catchUp(() => !signal.aborted))) return;
    const slowing = (call("viewer_describe")?.stretch ?? 1) * MOST_FOCUS_SLOWING;
    const mostSeconds = (slowing * (cut.to - cut.from)) / TICKS_PER_SECOND + 1;
    const format = {
      ...SIZES[shape],
      frameRate: TICKS_PER_SECOND,
      mostSeconds,
      sound: SOUND,
    };
    const clip = await encodeClip(canvas, format, frames(cut, SIZES[shape], signal, onProgress)).catch(() => null);
    if (signal.aborted) return;
    if (isLost()) return warn(t("lost"));
    if (!clip) return warn(t("failed"));
    saveFile(fileName("mp4"), clip.video);
    toast(t(clip.hasSound ? "saved" : "silent"), { problem: !clip.hasSound });
  } finally {
    call("clip_tape", { loaded: false });
    // A link or a file may have opened something else.
    if (screenName() === "clip") {
      call("viewer_control", { playing: false, speed: 1 });
      call("set_view", { hud: false, ...(director && { camera: "chase" }) });
    }
    isCanvasLent.value = false;
  }
}
