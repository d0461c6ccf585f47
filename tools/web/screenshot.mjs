// Pictures any ticks of any levels in one browser.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { PNG } from "pngjs";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "./browsers.mjs";
import { openForPictures, showMoment } from "./pictures.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

const USAGE = `usage: ./build.sh screenshot LEVEL[,LEVEL...] TICK... [OPTION...]

Pictures the expert bot's run, from build/web/ as last built. LEVEL is a campaign id or a replay file.

  --size WxH       default 960x540
  --quality TIER   low, medium or high (default)
  --query TEXT     more URL parameters, such as debug
  --out FOLDER     default build/screenshots
  --sheet COLUMNS  write one contact sheet in place of a file for each tick`;

/**
 * @param {Buffer[]} pictures PNG files of one size.
 * @param {number} columns
 */
function contactSheet(pictures, columns) {
  const tiles = pictures.map((picture) => PNG.sync.read(picture));
  const { width, height } = tiles[0];
  const sheet = new PNG({ width: width * columns, height: height * Math.ceil(tiles.length / columns) });
  tiles.forEach((tile, i) => {
    PNG.bitblt(tile, sheet, 0, 0, width, height, (i % columns) * width, Math.floor(i / columns) * height);
  });
  return PNG.sync.write(sheet);
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        size: { type: "string", default: "960x540" },
        quality: { type: "string", default: "high" },
        query: { type: "string", default: "" },
        out: { type: "string", default: "build/screenshots" },
        sheet: { type: "string", default: "0" },
      },
    });
    const [width, height] = values.size.split("x").map(Number);
    const ticks = positionals.slice(1).map(Number);
    if (ticks.length > 0 && ticks.every(Number.isInteger) && width > 0 && height > 0) {
      return { ...values, levels: positionals[0].split(","), ticks, viewport: { width, height } };
    }
  } catch {
    // An unknown option gets the usage too.
  }
  console.error(USAGE);
  return process.exit(process.argv.includes("--help") ? 0 : 2);
}

const { levels, ticks, viewport, quality, query, out, sheet } = readArguments();
const server = await startServer([folderHandler(inRoot("build/web"))]);
const browser = await launchChromium();
/** @type {Map<string, Buffer>} */
const pictures = new Map();
try {
  const page = await openForPictures(browser, `${server.url}?quality=${quality}&${query}`, viewport);
  for (const level of levels) {
    const source = level.endsWith(".json") ? { replay: readFileSync(level, "utf8") } : { level };
    for (const tick of ticks) {
      await showMoment(page, { ...source, tick });
      pictures.set(`${basename(level, ".json")}-${tick}.png`, await page.screenshot());
    }
  }
} finally {
  await browser.close();
  await server.close();
}
const files = Number(sheet) ? new Map([["sheet.png", contactSheet([...pictures.values()], Number(sheet))]]) : pictures;
mkdirSync(out, { recursive: true });
for (const [name, picture] of files) {
  writeFileSync(join(out, name), picture);
  console.log(join(out, name));
}
