// Measures the starter car as anyone could: with input scripts on a wide straight, reading the tool's traces.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRoot } from "../paths.mjs";

const TICKS_PER_SECOND = 60;
const GRAVITY = 9.81;
const KMH = 1 / 3.6;

/** @typedef {{ seconds: number, x: number, z: number, speed: number, course: number }} Sample */
/** @typedef {{ terrain: string, weather?: string, assets?: string }} Ground `assets` is a folder of extra files */

/**
 * @param {Ground} ground
 * @param {number} ticks
 * @param {object[]} inputs
 * @returns {Sample[]} one for each tick
 */
function drive({ terrain, weather = "dry", assets }, ticks, inputs) {
  const folder = mkdtempSync(join(tmpdir(), "hailrider-"));
  const [level, script, trace] = ["pad.json", "inputs.json", "trace.csv"].map((name) => join(folder, name));
  try {
    const track = [{ piece: "straight", length: 2000, width: 1000, terrain }];
    writeFileSync(level, JSON.stringify({ format: 1, sim: 2, vehicle: "car", weather, track }));
    writeFileSync(script, JSON.stringify({ ticks, inputs }));
    const options = ["--inputs", script, "--trace", trace, ...(assets ? ["--assets", assets] : [])];
    execFileSync(inRoot("build/native/hailrider"), ["run", level, ...options]);
    const [names, ...rows] = readFileSync(trace, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return rows.map((row) => {
      const [tick, x, z, vx, vz] = ["tick", "x", "z", "vx", "vz"].map((name) => Number(row[names.indexOf(name)]));
      return { seconds: tick / TICKS_PER_SECOND, x, z, speed: Math.hypot(vx, vz), course: Math.atan2(vz, vx) };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The sideways acceleration in g, on average over some samples.
 * @param {Sample[]} samples
 */
function cornering(samples) {
  const turns = samples.slice(1).map(({ course, speed }, i) => Math.sin(course - samples[i].course) * speed);
  return (turns.reduce((sum, turn) => sum + turn) * TICKS_PER_SECOND) / turns.length / GRAVITY;
}

/**
 * Times are in seconds, and NaN for a speed that the car does not reach in 40 s.
 * @param {Ground} ground
 */
export function measure(ground) {
  const go = { tick: 0, throttle: 1 };
  const launch = drive(ground, 40 * TICKS_PER_SECOND, [go]);
  /** @param {number} speed */
  const timeTo = (speed) => launch.find((sample) => sample.speed >= speed)?.seconds ?? NaN;
  const [to50, to100] = [timeTo(50 * KMH), timeTo(100 * KMH)];

  const turnTick = Math.round(to50 * TICKS_PER_SECOND);
  const turn = drive(ground, turnTick + 4 * TICKS_PER_SECOND, [go, { tick: turnTick, throttle: 0.4, steer: 1 }]);

  let stopping = NaN;
  if (to100) {
    const tick = Math.round(to100 * TICKS_PER_SECOND);
    const stop = drive(ground, tick + 25 * TICKS_PER_SECOND, [go, { tick, throttle: 0, brake: 1 }]).slice(tick);
    stopping = Math.max(...stop.map(({ x }) => x)) - stop[0].x;
  }
  const corner = turn.slice(turnTick);
  return { to50, to100, stopping, cornering: cornering(corner.slice(-2 * TICKS_PER_SECOND)), launch, corner };
}
