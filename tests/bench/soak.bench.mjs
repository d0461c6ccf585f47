// A million ticks of seeded random input over all levels and vehicles, natively and in wasm.
import { isDeepStrictEqual } from "node:util";
import { builtInLevels } from "../support/scripts.mjs";
import { soaks } from "../support/soak.mjs";
import { runTool } from "../support/tools.mjs";

const all = soaks(builtInLevels(), 1_000_000);
const totals = { ticks: 0, respawns: 0, problems: 0, differences: 0 };
for (const args of all) {
  const native = runTool("gcc", args).json;
  const same = isDeepStrictEqual(native, runTool("wasm", args).json);
  totals.ticks += native.ticks;
  totals.respawns += native.respawns;
  totals.problems += Number(Boolean(native.problem));
  totals.differences += Number(!same);
  if (native.problem || !same) console.log(`hailrider ${args.join(" ")}: ${native.problem ?? "wasm differs"}`);
}
console.log(`${totals.ticks} ticks and ${totals.respawns} respawns on ${all.length} levels`);
console.log(`levels with a problem: ${totals.problems}; where wasm differs: ${totals.differences} (target: none)`);
if (totals.problems + totals.differences > 0) process.exitCode = 1;
