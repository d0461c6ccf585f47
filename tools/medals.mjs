// Sets the medal times and score targets of built-in levels, from a search over the expert bot's line and tricks.
// Usage, after ./build.sh build native: node tools/medals.mjs [LEVEL...]

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = join(root, "assets", "levels");
const tool = join(root, "build", "native", "hailrider");

/** How many of the expert's lines and styles are tried: the most only while the casual bot has a better time. */
const SEEDS = { least: 16, most: 48, casual: 10 };
/** The score target, as a share of the best score among those runs, and the figure that it is rounded to. */
const TARGET_SHARE = 0.5;
const TARGET_ROUNDING = 500;

/** @typedef {{seed: number, finished: boolean, ticks: number, faults: number, score: number}} Run */

/** @param {(string | number)[]} args */
function ask(...args) {
  return JSON.parse(execFileSync(tool, [...args.map(String), "--json"], { maxBuffer: 1 << 28 }).toString());
}

/** @type {(file: string, bot: "expert" | "casual", seed: number) => Run} */
const runBot = (file, bot, seed) => ({ ...ask("run", file, "--bot", bot, "--seed", seed), seed });

/**
 * The expert's faultless runs, the fastest first.
 * @param {string} file
 */
function search(file) {
  const casual = Array.from({ length: SEEDS.casual }, (_, index) => runBot(file, "casual", index + 1));
  const toBeat = Math.min(...casual.filter((run) => run.finished).map((run) => run.ticks));
  const runs = [];
  for (let seed = 0; seed < SEEDS.most; seed++) {
    const run = runBot(file, "expert", seed);
    if (run.finished && run.faults === 0) runs.push(run);
    if (seed + 1 >= SEEDS.least && runs.some(({ ticks }) => ticks < toBeat)) break;
  }
  return runs.sort((a, b) => a.ticks - b.ticks);
}

/** @param {string} file */
function setMedals(file) {
  const runs = search(file);
  const best = runs[0];
  if (!best) throw new Error(`${file}: the expert bot has no faultless run to go by`);

  const times = Object.entries(ask("levels", "--author", best.ticks)).map(([medal, ticks]) => `"${medal}": ${ticks}`);
  const bestScore = Math.max(...runs.map((run) => run.score));
  const target = Math.ceil((bestScore * TARGET_SHARE) / TARGET_ROUNDING) * TARGET_ROUNDING;
  const lines = [
    `"medals": {${times.join(", ")}}`,
    `"author_seed": ${best.seed}`,
    `"target_score": ${target}`,
    '"track":',
  ];
  // Edited as text, so that the file keeps its comments and layout.
  const text = readFileSync(file, "utf8").replace(/"(medals|author_seed|target_score)":\s*(\{[^}]*\}|\d+),\s*/g, "");
  writeFileSync(file, text.replace('"track":', lines.join(",\n  ")));
  console.log(`${basename(file)}: ${(best.ticks / 60).toFixed(2)} s, from seed ${best.seed}`);
}

const campaign = readdirSync(folder).filter((name) => /^\d\d\.json$/.test(name));
const names = process.argv.slice(2).map((name) => `${name}.json`);
for (const name of names.length > 0 ? names : campaign) setMedals(join(folder, name));
