// Pictures the campaign, from build/web and build/native as last built.
//   node tools/web/contact-sheet.mjs            remakes docs/images/campaign.jpg
//   node tools/web/contact-sheet.mjs 09 10 11   writes those levels' filmstrips to build/screenshots/filmstrip.jpg
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "./browsers.mjs";
import { openForPictures, showMoment } from "./pictures.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

const VIEWPORT = { width: 480, height: 270 };
const TILE_WIDTH = 320;
const SHEET_COLUMNS = 5;
const STRIP_FRAMES = 6;

const folder = inRoot("build/screenshots");

/** @param {string[]} args */
function runTool(args) {
  return execFileSync(inRoot("build/native/hailrider"), args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/**
 * The expert's run: its replay, and the live bullets on each tick.
 * @param {string} level
 */
function ride(level) {
  const [replayFile, traceFile] = [`${folder}/run.json`, `${folder}/run.csv`];
  runTool(["run", level, "--bot", "expert", "--out", replayFile, "--trace", traceFile]);
  const [header, ...rows] = readFileSync(traceFile, "utf8").trim().split("\n");
  const column = header.split(",").indexOf("bullets");
  return { replay: readFileSync(replayFile, "utf8"), bullets: rows.map((row) => Number(row.split(",")[column])) };
}

/**
 * A tick early in the level's heaviest storm, while most of it is still ahead of the rider.
 * @param {number[]} bullets
 */
function setPiece(bullets) {
  const peak = Math.max(...bullets);
  let [first, last] = [bullets.indexOf(peak), bullets.indexOf(peak)];
  while (bullets[first - 1] >= 0.6 * peak) first--;
  while (bullets[last + 1] >= 0.6 * peak) last++;
  return Math.round(first + 0.33 * (last - first));
}

const asked = process.argv.slice(2);
const strips = asked.length > 0;
/** @type {{id: string, name: string}[]} */
const campaign = JSON.parse(runTool(["levels", "--json"]));
const output = strips ? `${folder}/filmstrip.jpg` : inRoot("docs/images/campaign.jpg");

mkdirSync(folder, { recursive: true });
const server = await startServer([folderHandler(inRoot("build/web"))]);
const browser = await launchChromium();
try {
  const game = await openForPictures(browser, `${server.url}?quality=${strips ? "low" : "high"}`, VIEWPORT);
  const tiles = [];
  for (const { id, name } of campaign.filter((level) => !strips || asked.includes(level.id))) {
    const { replay, bullets } = ride(id);
    const ticks = strips
      ? Array.from({ length: STRIP_FRAMES }, (_, i) => Math.round((bullets.length * (i + 0.6)) / STRIP_FRAMES))
      : [setPiece(bullets)];
    for (const tick of ticks) {
      await showMoment(game, { replay, tick });
      const picture = (await game.screenshot()).toString("base64");
      tiles.push(`<div><img width="${TILE_WIDTH}" src="data:image/png;base64,${picture}"><br>${id} ${name}</div>`);
    }
  }
  await game.close();

  const columns = strips ? STRIP_FRAMES : SHEET_COLUMNS;
  const sheet = await browser.newPage({ viewport: { width: columns * (TILE_WIDTH + 4), height: 100 } });
  const style = `margin:2px;display:grid;grid-template-columns:repeat(${columns},1fr);gap:4px;background:#12142b;color:#fff;font:bold 13px sans-serif`;
  await sheet.setContent(`<body style="${style}">${tiles.join("")}</body>`);
  await sheet.screenshot({ path: output, fullPage: true, quality: 78 });
  console.log(output);
} finally {
  await browser.close();
  await server.close();
}
