// Seeded input scripts, and files for the tool to read.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTool, temporaryFolder } from "./tools.mjs";

/** Returns a function that gives the same numbers from 0 to 1 for the same seed. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x7feb352d) >>> 0) / 2 ** 32;
  };
}

function randomScript(seed, ticks, controls) {
  const random = seededRandom(seed);
  const inputs = [];
  for (let tick = 0; tick < ticks; tick += 1 + Math.floor(random() * 16)) {
    const press = (chance) => Number(random() < chance);
    const buttons = { action: press(0.25), second: press(0.12), focus: press(0.1), respawn: press(0.004) };
    inputs.push({ tick, ...controls(random, press), ...buttons });
  }
  return { ticks, inputs };
}

/** Every key pressed or let go at random, about seven times a second. */
export const mashedKeys = (seed, ticks) =>
  randomScript(seed, ticks, (_, press) => ({
    throttle: press(0.85),
    brake: press(0.06),
    steer: press(0.25) - press(0.2),
  }));

/** The same with a pad's stick and triggers. */
export const waggledStick = (seed, ticks) =>
  randomScript(seed, ticks, (random, press) => ({
    throttle: Math.sqrt(random()),
    brake: press(0.1) * random(),
    steer: (random() * 2 - 1.1) ** 3 / 1.4,
  }));

const folder = temporaryFolder();
let files = 0;

/** A path that nothing has used yet. */
export const freshPath = (name = "file.json") => join(folder, `${files++}-${name}`);

/** Writes text, bytes or a JSON value to a new file, and returns its path. */
export function fileOf(contents, name) {
  const path = freshPath(name);
  writeFileSync(
    path,
    typeof contents === "string" || contents instanceof Uint8Array ? contents : JSON.stringify(contents),
  );
  return path;
}

/** Records a run. `driver` is a script, or the tool's arguments. Returns {path, text, result}. */
export function record(build, level, driver) {
  const path = freshPath("replay.json");
  const how = Array.isArray(driver) ? driver : ["--inputs", fileOf(driver)];
  const run = runTool(build, ["run", level, ...how, "--out", path, "--json"]);
  assert.equal(run.status, 0, run.stderr);
  return { path, text: readFileSync(path, "utf8"), result: run.json };
}

let levels;

/** What `levels --all` lists. */
export const builtInLevels = () => (levels ??= runTool("gcc", ["levels", "--all", "--json"]).json);

/** Every level outside the campaign, which between them have all that the simulation does, and the campaign's ends. */
export const isSampled = (id) => !/^\d\d$/.test(id) || id === "01" || id === "40";

/** A run of random input on each of these levels, and on the sampled ones the casual bot's whole run too. */
export function runsOn(levels, seed) {
  return levels.flatMap(({ id }, index) => [
    ...(isSampled(id) ? [{ name: `${id}, casual bot`, level: id, driver: ["--bot", "casual", "--seed", seed] }] : []),
    { name: `${id}, random input`, level: id, driver: (index % 2 ? mashedKeys : waggledStick)(seed + index, 900) },
  ]);
}
