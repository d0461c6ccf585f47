// The whole bullet tick beside a bare SIMD loop that only moves the same number of bullets. Both run in one process,
// turn about: see src/cli/benches/bullets.c.
import { runTool } from "../support/tools.mjs";

const RUNS = 3;

/** The best of each time, which is the one that the rest of the machine disturbed least. */
function measure(build, count) {
  const runs = Array.from(
    { length: RUNS },
    () => runTool(build, ["bench", "bullets", "--count", count, "--json"]).json,
  );
  const best = (key) => Math.min(...runs.map((run) => run[key]));
  return { ...runs[0], tick: best("nsPerBullet"), floor: best("floorNsPerBullet") };
}

function report(name, { count, tick, floor }) {
  const ratio = (tick / floor).toFixed(2);
  console.log(`${name}, ${count} bullets: ${tick.toFixed(2)} ns each; bare loop ${floor.toFixed(2)} ns; ${ratio}x`);
}

const [many, few] = [measure("wasm", 100_000), measure("wasm", 10_000)];
report("wasm", many);
report("wasm", few);
report("native", measure("gcc", 100_000));
console.log(`whole tick / bare loop at 100,000, in wasm: ${(many.tick / many.floor).toFixed(2)}x (target: at most 5)`);
console.log(`a bullet at 100,000 / at 10,000: ${(many.tick / few.tick).toFixed(2)}x (target: at most 1.5)`);
console.log(
  `the scene: ${(100 * many.shareNearTrack).toFixed(0)}% within 5 m of the track, ` +
    `${(100 * many.shareReplacedPerTick).toFixed(2)}% replaced a tick; in ${many.ticks} ticks, ` +
    `${many.targetHits} hits, ${many.grazes} grazes and ${many.worldHits} impacts on the track`,
);
