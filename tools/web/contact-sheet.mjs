// Remakes docs/images/campaign.jpg and the level map's pictures, from build/web and build/native as last built.
/* global document, Image */
import { execFileSync } from "node:child_process";
import { PLACES, PLACE_COLUMNS } from "../../web/features/campaign/places.js";
import { inRoot } from "../paths.mjs";
import { findProgram, launchChromium } from "./browsers.mjs";
import { openForPictures, showMoment, writeSheet } from "./pictures.mjs";
import { recordRun, runTool } from "./runs.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

const VIEWPORT = { width: 480, height: 270 };
const TILE_WIDTH = 320;
const SHEET_COLUMNS = 5;
const CARD = { width: 192, height: 108 };
// With colour at full resolution, this is as true to the picture as WebP at quality 50, in two thirds of the bytes.
const AVIF = [
  "-vf scale=out_color_matrix=bt709:out_range=pc,format=yuv444p",
  "-color_range pc -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1",
  "-c:v libaom-av1 -still-picture 1 -crf 44 -cpu-used 3",
].flatMap((options) => options.split(" "));

/** @type {Record<string, number | undefined>} The metres along each level at which it looks most like itself. */
const VIEWS = {
  "01": 12,
  "02": 315,
  "03": 530,
  "04": 400,
  "05": 1140,
  "06": 345,
  "07": 186,
  "08": 1200,
  "09": 223,
  10: 440,
  11: 1000,
  12: 125,
  13: 68,
  14: 238,
  15: 950,
  16: 646,
  17: 765,
  18: 646,
  19: 709,
  20: 296,
  21: 149,
  22: 205,
  23: 95,
  24: 440,
  25: 1235,
  26: 333,
  27: 135,
  28: 822,
  29: 155,
  30: 530,
  31: 806,
  32: 350,
  33: 580,
  34: 258,
  35: 1160,
  36: 500,
  37: 298,
  38: 569,
  39: 846,
  40: 100,
  storm: 300,
};
const USUAL_VIEW = 60;

/**
 * Runs in a page. Draws pictures side by side, and resolves to that as PNG in base 64.
 * @param {{ pictures: string[], columns: number, card: typeof CARD }} sheet
 */
async function joinCards({ pictures, columns, card: { width, height } }) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: columns * width,
    height: Math.ceil(pictures.length / columns) * height,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  for (const [i, picture] of pictures.entries()) {
    const image = Object.assign(new Image(), { src: picture });
    await image.decode();
    // The upper middle, where the place is.
    const [x, y] = [(i % columns) * width, Math.floor(i / columns) * height];
    pen.drawImage(image, 0.12 * image.width, 0, 0.76 * image.width, 0.76 * image.height, x, y, width, height);
  }
  return canvas.toDataURL("image/png").split(",")[1];
}

/** @type {{id: string, name: string}[]} */
const levels = JSON.parse(runTool(["levels", "--all", "--json"]));
const server = await startServer([folderHandler(inRoot("build/web"))]);
const browser = await launchChromium();
try {
  const game = await openForPictures(browser, `${server.url}?quality=high`, VIEWPORT);
  const tiles = [];
  for (const id of PLACES) {
    const { replay, distances } = recordRun(id, ["--bot", "expert"]);
    const tick = distances.findIndex((distance) => distance >= (VIEWS[id] ?? USUAL_VIEW));
    await showMoment(game, { replay, tick, hud: false });
    const name = levels.find((level) => level.id === id)?.name;
    tiles.push({ id, picture: await game.screenshot(), caption: `${id} ${name}` });
  }
  await game.close();

  const campaign = tiles.filter(({ id }) => Number(id) > 0);
  await writeSheet(browser, campaign, {
    path: inRoot("docs/images/campaign.jpg"),
    columns: SHEET_COLUMNS,
    width: TILE_WIDTH,
  });
  const pictures = tiles.map(({ picture }) => `data:image/png;base64,${picture.toString("base64")}`);
  const cards = await (await browser.newPage()).evaluate(joinCards, { pictures, columns: PLACE_COLUMNS, card: CARD });
  const args = ["-v", "error", "-y", "-i", "-", ...AVIF, inRoot("web/features/campaign/places.avif")];
  execFileSync(findProgram("HAILRIDER_FFMPEG", ["ffmpeg"]), args, { input: Buffer.from(cards, "base64") });
} finally {
  await browser.close();
  await server.close();
}
