// Sets the medal times of built-in levels from the expert bot's run on each.
// Usage, after ./build.sh build native: node tools/medals.mjs [LEVEL...]

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = join(root, "assets", "levels");
const tool = join(root, "build", "native", "hailrider");

/** Each medal's time, as a share of the author's. */
const SHARES = { bronze: 1.65, silver: 1.3, gold: 1.1 };
/** Medals are rounded up to half a second, which reads better on the HUD. */
const ROUNDING_TICKS = 30;

/** @param {string} file */
function setMedals(file) {
  const output = execFileSync(tool, ["run", file, "--bot", "expert", "--json"], { maxBuffer: 1 << 28 });
  /** @type {{finished: boolean, ticks: number, faults: number}} */
  const run = JSON.parse(output.toString());
  if (!run.finished || run.faults > 0) throw new Error(`${file}: the expert bot has no faultless run to go by`);

  const times = Object.entries(SHARES).map(
    ([medal, share]) => `"${medal}": ${Math.ceil((run.ticks * share) / ROUNDING_TICKS) * ROUNDING_TICKS}`,
  );
  const line = `"medals": {${times.join(", ")}, "author": ${run.ticks}},\n  `;
  // Edited as text, so that the file keeps its comments and layout.
  const text = readFileSync(file, "utf8").replace(/"medals":\s*\{[^}]*\},\s*/, "");
  writeFileSync(file, text.replace('"track":', `${line}"track":`));
  console.log(`${basename(file)}: ${(run.ticks / 60).toFixed(2)} s`);
}

const names = process.argv.slice(2).map((name) => `${name}.json`);
for (const name of names.length > 0 ? names : readdirSync(folder)) setMedals(join(folder, name));
