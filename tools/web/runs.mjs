// Runs to take pictures of, from build/native as last built.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { inRoot } from "../paths.mjs";

export const SCRATCH = inRoot("build/screenshots");
mkdirSync(SCRATCH, { recursive: true });

/** @param {string[]} args */
export function runTool(args) {
  return execFileSync(inRoot("build/native/hailrider"), args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/**
 * A run's replay, and the metres that it has covered on each tick.
 * @param {string} level
 * @param {string[]} rider The options of `hailrider run` that say who rides.
 */
export function recordRun(level, rider) {
  const [replayFile, traceFile] = [`${SCRATCH}/run.json`, `${SCRATCH}/run.csv`];
  runTool(["run", level, ...rider, "--out", replayFile, "--trace", traceFile]);
  const [header, ...rows] = readFileSync(traceFile, "utf8").trim().split("\n");
  const column = header.split(",").indexOf("distance");
  return { replay: readFileSync(replayFile, "utf8"), distances: rows.map((row) => Number(row.split(",")[column])) };
}
