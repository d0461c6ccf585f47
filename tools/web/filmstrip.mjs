// Pictures a bot's run through a level from start to finish, on one sheet.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "./browsers.mjs";
import { openForPictures, showMoment, writeSheet } from "./pictures.mjs";
import { SCRATCH, recordRun } from "./runs.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

const USAGE = `usage: node tools/web/filmstrip.mjs LEVEL... [OPTION...]

Writes build/screenshots/filmstrip-LEVEL.jpg, from build/web and build/native as last built.

  --bot NAME       who rides; default expert
  --seed N         the bot's
  --frames N       spread evenly over the run; default 16
  --at M,M...      frames at these metres along the main line instead
  --ticks T,T...   or at these ticks
  --orbit Y,P,D    from Y degrees round the rider, P degrees above and D metres away
  --bare           with no scenery, landmarks or HUD
  --width PIXELS   of a frame; default 400
  --quality TIER   default low`;
const SHEET_WIDTH = 1600;
const DEGREES = Math.PI / 180;

const { values, positionals: levels } = parseArgs({
  allowPositionals: true,
  options: {
    bot: { type: "string", default: "expert" },
    seed: { type: "string" },
    frames: { type: "string", default: "16" },
    at: { type: "string" },
    ticks: { type: "string" },
    orbit: { type: "string" },
    bare: { type: "boolean", default: false },
    width: { type: "string", default: "400" },
    quality: { type: "string", default: "low" },
    help: { type: "boolean" },
  },
});
if (levels.length === 0) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

/** @param {string} list */
const numbers = (list) => list.split(",").map(Number);

/**
 * The path of a copy of a built-in level that has no landmarks.
 * @param {string} id
 */
function withoutLandmarks(id) {
  const text = readFileSync(inRoot("assets/levels", `${id}.json`), "utf8");
  writeFileSync(`${SCRATCH}/bare.json`, text.replace(/\{"item": "landmark"[^}]*\},?/g, ""));
  return `${SCRATCH}/bare.json`;
}

/** @param {number[]} distances */
function ticksToShow(distances) {
  if (values.ticks) return numbers(values.ticks);
  if (values.at)
    return numbers(values.at).map((metres) => {
      const tick = distances.findIndex((distance) => distance >= metres);
      return tick < 0 ? distances.length : tick;
    });
  const count = Number(values.frames);
  return Array.from({ length: count }, (_, i) => Math.round((distances.length * (i + 0.8)) / count));
}

const width = Number(values.width);
const [yaw, pitch, distance] = numbers(values.orbit ?? "");
const orbit = values.orbit ? { yaw: yaw * DEGREES, pitch: pitch * DEGREES, distance } : undefined;
const rider = ["--bot", values.bot, ...(values.seed ? ["--seed", values.seed] : [])];
const server = await startServer([folderHandler(inRoot("build/web"))]);
const browser = await launchChromium();
try {
  const viewport = { width, height: Math.round((width * 9) / 16) };
  const game = await openForPictures(browser, `${server.url}?quality=${values.quality}`, viewport);
  for (const id of levels) {
    const { replay, distances } = recordRun(values.bare ? withoutLandmarks(id) : id, rider);
    const tiles = [];
    for (const tick of ticksToShow(distances)) {
      await showMoment(game, { replay, tick, orbit, hud: !values.bare && !orbit, scenery: !values.bare });
      const metres = Math.round(distances[Math.min(tick, distances.length - 1)]);
      tiles.push({ picture: await game.screenshot(), caption: `tick ${tick}, ${metres} m` });
    }
    const columns = Math.max(Math.floor(SHEET_WIDTH / width), 1);
    await writeSheet(browser, tiles, { path: `${SCRATCH}/filmstrip-${id}.jpg`, columns, width });
  }
} finally {
  await browser.close();
  await server.close();
}
