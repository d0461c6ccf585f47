// Thumbnails: a moment of the expert bot's run, under the game's name.
import { readFileSync } from "node:fs";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "../web/browsers.mjs";
import { openForPictures, showMoment } from "../web/pictures.mjs";
import { folderHandler, startServer } from "../web/static-server.mjs";
import { LISTING } from "./listing.mjs";

// A wheelie under the first arches of bullets.
const MOMENT = { level: "01", tick: 260, poster: true };
// A small picture is drawn this tall and scaled down, which smooths its edges.
const LEAST_HEIGHT = 600;

/** @param {Buffer} scene A PNG file. */
function poster(scene) {
  const font = readFileSync(inRoot("node_modules/@fontsource/russo-one/files/russo-one-latin-400-normal.woff2"));
  return `<style>
    @font-face { font-family: Title; src: url(data:font/woff2;base64,${font.toString("base64")}); }
    body { margin: 0; overflow: hidden; }
    img { width: 100vw; height: 100vh; object-fit: cover; display: block; }
    h1 {
      position: fixed; inset: 3vh 0 auto; margin: 0; text-align: center; text-transform: uppercase;
      font: italic min(14.5vw, 22vh) Title; color: #ffc933; rotate: -3deg;
      -webkit-text-stroke: 0.16em #101328; paint-order: stroke; text-shadow: 0.04em 0.12em #101328;
    }
  </style><img src="data:image/png;base64,${scene.toString("base64")}"><h1>${LISTING.title}</h1>`;
}

/**
 * JPEG files from build/web/, by size.
 * @param {string[]} sizes Each as WIDTHxHEIGHT.
 */
export async function renderThumbnails(sizes) {
  const server = await startServer([folderHandler(inRoot("build/web"))]);
  const browser = await launchChromium();
  try {
    const game = await openForPictures(browser, `${server.url}?quality=high`, { width: 320, height: 180 });
    await showMoment(game, MOMENT);
    const page = await browser.newPage();
    /** @type {Map<string, Buffer>} */
    const pictures = new Map();
    for (const size of sizes) {
      const [width, height] = size.split("x").map(Number);
      const scale = Math.max(1, LEAST_HEIGHT / height);
      await game.setViewportSize({ width: Math.round(width * scale), height: Math.round(height * scale) });
      // The game hears of its new size with the next frame.
      await game.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
      await showMoment(game, MOMENT);
      await page.setViewportSize({ width, height });
      await page.setContent(poster(await game.screenshot()));
      await page.evaluate("document.fonts.ready");
      pictures.set(size, await page.screenshot({ type: "jpeg", quality: 90, timeout: 0 }));
    }
    return pictures;
  } finally {
    await browser.close();
    await server.close();
  }
}
