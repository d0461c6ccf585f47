// How much faster than real time the native tool verifies the whole campaign, one process for each replay.
import assert from "node:assert/strict";
import { join } from "node:path";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const [TARGET, ROUNDS] = [500, 3];
const folder = temporaryFolder();

const runs = runTool("gcc", ["levels", "--json"]).json.map(({ id }) => {
  const replay = join(folder, `${id}.json`);
  const { ticks } = runTool("gcc", ["run", id, "--bot", "expert", "--out", replay, "--json"]).json;
  return { id, replay, ridden: ticks / 60, spent: Infinity };
});

// The best round of each is the one that the rest of the machine disturbed least.
for (let round = 0; round < ROUNDS; round++) {
  for (const run of runs) {
    const start = performance.now();
    assert.equal(runTool("gcc", ["verify", run.replay, "--json"]).json.verdict, "verified");
    run.spent = Math.min(run.spent, (performance.now() - start) / 1000);
  }
}

const total = (key) => runs.reduce((sum, run) => sum + run[key], 0);
const pace = (run) => run.ridden / run.spent;
const slowest = runs.toSorted((a, b) => pace(a) - pace(b))[0];
console.log(
  `${runs.length} expert runs, ${total("ridden").toFixed(0)} s of riding, verified in ${total("spent").toFixed(2)} s`,
);
console.log(`${(total("ridden") / total("spent")).toFixed(0)}x real time (target: at least ${TARGET}x)`);
console.log(`the slowest is level ${slowest.id}, at ${pace(slowest).toFixed(0)}x`);
