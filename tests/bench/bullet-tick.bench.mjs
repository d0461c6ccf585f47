// The cost of a bullet in a tick, beside a bare SIMD loop that only moves as many: see src/cli/benches/bullets.c.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { freshPath, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

const RUNS = 5;
const BENCH = ["bench", "bullets", "--json", "--count"];

const [storm, trace] = [freshPath(), freshPath()];
runTool("gcc", ["run", "storm", "--bot", "expert", "--out", storm, "--trace", trace]);
// What verifying this takes is the start of node and the building of the level, which no bullet costs.
const instant = record("gcc", "storm", { ticks: 1, inputs: [] }).path;
const [header, ...rows] = readFileSync(trace, "utf8").trim().split("\n");
const column = header.split(",").indexOf("bullets");
const bulletTicks = rows.reduce((sum, row) => sum + Number(row.split(",")[column]), 0);

function verifyingMs(replay) {
  const start = performance.now();
  assert.equal(runTool("wasm", ["verify", replay, "--json"]).json.verdict, "verified");
  return performance.now() - start;
}

// They take turns. The best of each is the one that the rest of the machine disturbed least.
const runs = Array.from({ length: RUNS }, () => ({
  many: runTool("wasm", [...BENCH, 100_000]).json,
  few: runTool("wasm", [...BENCH, 10_000]).json,
  whole: verifyingMs(storm),
  start: verifyingMs(instant),
}));
const best = (figure) => Math.min(...runs.map(figure));
const floor = best(({ many }) => many.floorNsPerBullet);
const [tick, fewer] = [best(({ many }) => many.nsPerBullet), best(({ few }) => few.nsPerBullet)];

function report(title, ns, target) {
  console.log(
    `${title}: ${ns.toFixed(2)} ns a bullet, ${(ns / floor).toFixed(2)}x the bare loop (target: at most ${target})`,
  );
}

console.log(`the bare loop in wasm: ${floor.toFixed(2)} ns a bullet`);
report("verifying Storm", (1e6 * (best(({ whole }) => whole) - best(({ start }) => start))) / bulletTicks, 1.4);
report("bench bullets at 100,000", tick, 1.7);
console.log(`a bullet at 100,000 / at 10,000: ${(tick / fewer).toFixed(2)}x (target: at most 1.5)`);
const { many } = runs[0];
console.log(
  `the scene: ${(100 * many.shareNearTrack).toFixed(0)}% within 5 m of the track, ` +
    `${(100 * many.shareReplacedPerTick).toFixed(2)}% replaced a tick; in ${many.ticks} ticks, ` +
    `${many.targetHits} hits, ${many.grazes} grazes and ${many.worldHits} impacts on the track`,
);
