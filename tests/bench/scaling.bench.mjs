// Time and memory at ten times a usual level and replay. Linear is a ratio of 10.
import { CAP_MB, coil, runCapped } from "../support/capped.mjs";
import { fileOf, record } from "../support/scripts.mjs";

const ROUNDS = 5;

/** The least CPU time, and the least cap on memory under which the command works. */
function cost(args) {
  const ms = Math.min(...Array.from({ length: ROUNDS }, () => runCapped(args).seconds)) * 1000;
  let [low, high] = [0, CAP_MB];
  while (high - low > 1 / 16) {
    const middle = (low + high) / 2;
    if (runCapped(args, middle).status === 0) high = middle;
    else low = middle;
  }
  return { ms, mb: high };
}

function report(title, [least, usual, tenfold]) {
  const [floor, one, ten] = [least, usual, tenfold].map(cost);
  const above = (run, key) => run[key] - floor[key];
  const line = (key, unit) =>
    `${above(one, key).toFixed(1)} ${unit} and ${above(ten, key).toFixed(1)} ${unit}, a ratio of ${(above(ten, key) / above(one, key)).toFixed(1)}`;
  console.log(`${title}, above the ${floor.ms.toFixed(0)} ms and ${floor.mb.toFixed(0)} MB of the least one`);
  console.log(`  time:   ${line("ms", "ms")}\n  memory: ${line("mb", "MB")}`);
}

const level = (scale) => fileOf(coil({ pieces: 40 * scale, metres: 1900 * scale, coins: 3 }));
report(
  "Building a level of 1.9 km, 40 pieces and 120 items, and ten times that",
  [0.025, 1, 10].map((scale) => ["check", level(scale)]),
);

const pad = fileOf({ format: 1, vehicle: "bike", track: [{ piece: "straight", length: 2000, width: 1000 }] });
const circling = (ticks) => ({
  ticks,
  inputs: [
    { tick: 0, throttle: 1 },
    { tick: 600, steer: 0.5 },
  ],
});
const verifying = (ticks) => ["verify", record("gcc", pad, circling(ticks)).path];
report("Verifying a replay of 90 s, and of 15 minutes", [1, 5400, 54_000].map(verifying));
// The first of those fits in memory that the allocator holds anyway, which makes its ratio too high.
report("The same for 6 minutes, and for an hour", [1, 21_600, 216_000].map(verifying));
