// Covers and screenshots: moments of the author's runs.
import { readFileSync } from "node:fs";
import { inRoot } from "../paths.mjs";
import { branded } from "../web/bundle.mjs";
import { showMoment } from "../web/pictures.mjs";
import { authorRun, madeOnce, sizeOf } from "./studio.mjs";

/** @typedef {{ level: string, jump: number, before: number }} Moment Some ticks before one of the run's flips lands. */

/** @type {Moment} A flip over the avalanche, before the yeti. */
const COVER = { level: "32", jump: 1, before: 72 };

/** @type {Moment[]} */
const SCREENSHOTS = [
  { level: "01", jump: 0, before: 50 },
  { level: "19", jump: 0, before: -150 },
  { level: "24", jump: 1, before: 170 },
  { level: "32", jump: 1, before: 50 },
  { level: "40", jump: 1, before: -40 },
];
export const SCREENSHOT_COUNT = SCREENSHOTS.length;

// A small picture is drawn this tall and scaled down, which smooths its edges.
const LEAST_HEIGHT = 600;

/** @param {Moment} moment */
async function find({ level, jump, before }) {
  const { replay, landings } = await authorRun(level);
  return { replay, tick: landings[jump] - before };
}

/**
 * @param {Buffer} scene A PNG file.
 * @param {boolean} titled
 */
function poster(scene, titled) {
  const font = readFileSync(inRoot("node_modules/@fontsource/russo-one/files/russo-one-latin-400-normal.woff2"));
  return branded(`<style>
    @font-face { font-family: Title; src: url(data:font/woff2;base64,${font.toString("base64")}); }
    body { margin: 0; overflow: hidden; }
    img { width: 100vw; height: 100vh; display: block; filter: saturate(1.15) contrast(1.06); }
    h1 {
      position: fixed; inset: auto 0 4vh; margin: 0; text-align: center; text-transform: uppercase; white-space: nowrap;
      font: italic min(15vw, 19vh)/1 Title; color: #fff; rotate: -4deg;
      -webkit-text-stroke: 0.18em {{ink}}; paint-order: stroke; text-shadow: 0.04em 0.12em {{ink}};
    }
    b { color: {{accent}}; font-weight: inherit; }
    @media (min-aspect-ratio: 3/2) { h1 { text-align: right; right: 3vw; bottom: 7vh; } }
  </style><img src="data:image/png;base64,${scene.toString("base64")}">${titled ? "<h1>{{plain}}<b>{{accented}}</b></h1>" : ""}`);
}

/**
 * Resolves to the path of a JPEG file.
 * @param {import("./studio.mjs").Studio} studio
 * @param {string} shape as WIDTHxHEIGHT
 * @param {boolean} titled
 */
export function cover(studio, shape, titled) {
  const { width, height } = sizeOf(shape);
  const scale = Math.max(1, LEAST_HEIGHT / height);
  return madeOnce(`cover ${shape} ${titled} jpg`, (path) =>
    studio.withGame({ width: Math.round(width * scale), height: Math.round(height * scale) }, "high", async (game) => {
      await showMoment(game, { ...(await find(COVER)), poster: true });
      const scene = await game.screenshot();
      await game.goto("about:blank");
      await game.setViewportSize({ width, height });
      await game.setContent(poster(scene, titled));
      await game.evaluate("document.fonts.ready");
      await game.screenshot({ path, quality: 90 });
    }),
  );
}

/**
 * @param {import("./studio.mjs").Studio} studio
 * @param {number} index
 */
export const screenshot = (studio, index) =>
  madeOnce(`screenshot ${index} jpg`, (path) =>
    studio.withGame(sizeOf("1280x720"), "high", async (game) => {
      await showMoment(game, await find(SCREENSHOTS[index]));
      await game.screenshot({ path, quality: 90 });
    }),
  );
