// Pictures the campaign, from build/web and build/native as last built.
//   node tools/web/contact-sheet.mjs            remakes docs/images/campaign.jpg and the level cards' pictures
//   node tools/web/contact-sheet.mjs 09 10 11   writes those levels' filmstrips to build/screenshots/filmstrip.jpg
/* global document, Image */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PLACES, PLACE_COLUMNS } from "../../web/features/campaign/places.js";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "./browsers.mjs";
import { openForPictures, showMoment } from "./pictures.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

const VIEWPORT = { width: 480, height: 270 };
const TILE_WIDTH = 320;
const SHEET_COLUMNS = 5;
const STRIP_FRAMES = 6;
const CARD = { width: 192, height: 108, quality: 0.5 };

/** @type {Record<string, number | undefined>} The metres along each level at which it looks most like itself. */
const VIEWS = {
  "01": 40,
  "02": 78,
  "03": 680,
  "04": 96,
  "05": 30,
  "06": 20,
  "07": 200,
  "08": 330,
  "09": 70,
  10: 30,
  11: 44,
  12: 70,
  13: 70,
  14: 70,
  15: 44,
  16: 320,
  17: 380,
  18: 50,
  19: 30,
  20: 40,
  21: 24,
  22: 60,
  23: 170,
  24: 380,
  25: 34,
  26: 30,
  27: 60,
  28: 150,
  29: 52,
  30: 70,
  31: 60,
  32: 300,
  33: 60,
  34: 70,
  35: 50,
  36: 40,
  37: 52,
  38: 70,
  39: 50,
  40: 500,
  storm: 300,
};
const USUAL_VIEW = 60;

const folder = inRoot("build/screenshots");

/** @param {string[]} args */
function runTool(args) {
  return execFileSync(inRoot("build/native/hailrider"), args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/**
 * The expert's run: its replay, and the metres that it has covered on each tick.
 * @param {string} level
 */
function ride(level) {
  const [replayFile, traceFile] = [`${folder}/run.json`, `${folder}/run.csv`];
  runTool(["run", level, "--bot", "expert", "--out", replayFile, "--trace", traceFile]);
  const [header, ...rows] = readFileSync(traceFile, "utf8").trim().split("\n");
  const column = header.split(",").indexOf("distance");
  return { replay: readFileSync(replayFile, "utf8"), distances: rows.map((row) => Number(row.split(",")[column])) };
}

/**
 * Runs in a page. Draws pictures side by side, and resolves to that as WebP in base 64.
 * @param {{ pictures: string[], columns: number, card: typeof CARD }} sheet
 */
async function joinCards({ pictures, columns, card: { width, height, quality } }) {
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
  return canvas.toDataURL("image/webp", quality).split(",")[1];
}

const asked = process.argv.slice(2);
const strips = asked.length > 0;
/** @type {{id: string, name: string}[]} */
const levels = JSON.parse(runTool(["levels", "--all", "--json"]));
const output = strips ? `${folder}/filmstrip.jpg` : inRoot("docs/images/campaign.jpg");

mkdirSync(folder, { recursive: true });
const server = await startServer([folderHandler(inRoot("build/web"))]);
const browser = await launchChromium();
try {
  const game = await openForPictures(browser, `${server.url}?quality=${strips ? "low" : "high"}`, VIEWPORT);
  const tiles = [];
  const pictures = [];
  for (const id of strips ? asked : PLACES) {
    const { replay, distances } = ride(id);
    const ticks = strips
      ? Array.from({ length: STRIP_FRAMES }, (_, i) => Math.round((distances.length * (i + 0.6)) / STRIP_FRAMES))
      : [distances.findIndex((distance) => distance >= (VIEWS[id] ?? USUAL_VIEW))];
    for (const tick of ticks) {
      await showMoment(game, { replay, tick, hud: strips });
      pictures.push(`data:image/png;base64,${(await game.screenshot()).toString("base64")}`);
      const name = levels.find((level) => level.id === id)?.name;
      if (strips || Number(id) > 0)
        tiles.push(`<div><img width="${TILE_WIDTH}" src="${pictures.at(-1)}"><br>${id} ${name}</div>`);
    }
  }
  await game.close();

  const columns = strips ? STRIP_FRAMES : SHEET_COLUMNS;
  const sheet = await browser.newPage({ viewport: { width: columns * (TILE_WIDTH + 4), height: 100 } });
  const style = `margin:2px;display:grid;grid-template-columns:repeat(${columns},1fr);gap:4px;background:#12142b;color:#fff;font:bold 13px sans-serif`;
  await sheet.setContent(`<body style="${style}">${tiles.join("")}</body>`);
  await sheet.screenshot({ path: output, fullPage: true, quality: 78 });
  console.log(output);
  if (!strips) {
    const cards = await sheet.evaluate(joinCards, { pictures, columns: PLACE_COLUMNS, card: CARD });
    writeFileSync(inRoot("web/features/campaign/places.webp"), Buffer.from(cards, "base64"));
  }
} finally {
  await browser.close();
  await server.close();
}
