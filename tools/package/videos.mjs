// Preview videos: the author's runs, filmed a frame at a time by the director of clips, and encoded by ffmpeg.
/* global document, window */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { findProgram } from "../web/browsers.mjs";
import { showMoment } from "../web/pictures.mjs";
import { authorRun, madeOnce, sizeOf } from "./studio.mjs";

/**
 * @typedef {object} Video
 * @property {string} size As WIDTHxHEIGHT.
 * @property {number} fps
 * @property {number} seconds
 * @property {number} scenes How many of SCENES it cuts between.
 */

/** Each starts a while before one of the run's flips lands. */
const SCENES = [
  { level: "16", jump: 1, before: 125 },
  { level: "01", jump: 0, before: 190 },
  { level: "25", jump: 0, before: 170 },
  { level: "40", jump: 1, before: 150 },
];

// Without a GPU, each frame takes about a second a megapixel. So the shorter side is drawn at most this long.
const MOST_DRAWN = 720;
const BAR_WIDTH = 30;

/** @type {(name: string, share: number) => void} */
function showProgress(name, share) {
  const done = Math.round(share * BAR_WIDTH);
  const line = `${name} [${"#".repeat(done).padEnd(BAR_WIDTH, "-")}] ${Math.round(100 * share)}%`;
  process.stderr.write(process.stderr.isTTY && share < 1 ? `${line}\r` : `${line}\n`);
}

/**
 * Runs in the page. The picture is read in the task that drew it.
 * @param {number} seconds
 */
function filmFrame(seconds) {
  /** @type {any} */ (window).hailrider.film(seconds);
  return /** @type {HTMLCanvasElement} */ (document.getElementById("canvas")).toDataURL("image/jpeg", 0.95);
}

/**
 * Resolves to the path of a silent H.264 file.
 * @param {import("./studio.mjs").Studio} studio
 * @param {Video} video
 */
export function video(studio, { size, fps, seconds, scenes }) {
  const { width, height } = sizeOf(size);
  const scale = Math.min(1, MOST_DRAWN / Math.min(width, height));
  const sceneFrames = Math.round((fps * seconds) / scenes);
  const frames = sceneFrames * scenes;

  /** @type {(path: string, game: import("playwright-core").Page) => Promise<void>} */
  async function shoot(path, game) {
    const input = ["-v", "error", "-y", "-f", "image2pipe", "-c:v", "mjpeg", "-framerate", String(fps), "-i", "-"];
    const filter = `scale=${width}:${height}:flags=lanczos:out_range=tv,format=yuv420p`;
    const output = [
      "-vf",
      filter,
      "-c:v",
      "libx264",
      "-preset",
      "fast",
      "-crf",
      "21",
      "-an",
      "-movflags",
      "+faststart",
      path,
    ];
    const encoder = spawn(findProgram("HAILRIDER_FFMPEG", ["ffmpeg"]), [...input, ...output], {
      stdio: ["pipe", "inherit", "inherit"],
    });
    const exit = once(encoder, "exit");
    for (let frame = 0; frame < frames; frame++) {
      if (frame % sceneFrames === 0) {
        const { level, jump, before } = SCENES[frame / sceneFrames];
        const { replay, landings } = await authorRun(level);
        await showMoment(game, { replay, tick: Math.max(landings[jump] - before, 0), hud: false });
        // The page would otherwise draw its held picture again and again.
        await game.evaluate("window.requestAnimationFrame = () => 0");
      }
      const picture = await game.evaluate(filmFrame, 1 / fps);
      await new Promise((written) => encoder.stdin.write(Buffer.from(picture.split(",")[1], "base64"), written));
      if (process.stderr.isTTY || (frame + 1) % sceneFrames === 0) showProgress(`video ${size}`, (frame + 1) / frames);
    }
    encoder.stdin.end();
    if ((await exit)[0] !== 0) throw new Error(`ffmpeg could not write ${path}`);
  }

  return madeOnce(`video ${size} ${fps} ${seconds} ${scenes} mp4`, (path) =>
    studio.withGame({ width: Math.round(width * scale), height: Math.round(height * scale) }, "medium", (game) =>
      shoot(path, game),
    ),
  );
}
