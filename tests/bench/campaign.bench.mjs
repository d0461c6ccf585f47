// How much faster than real time the native tool verifies the whole campaign, one process for each replay.
import assert from "node:assert/strict";
import { join } from "node:path";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const TARGET = 200;
const folder = temporaryFolder();

const runs = runTool("gcc", ["levels", "--json"]).json.map(({ id }) => {
  const replay = join(folder, `${id}.json`);
  runTool("gcc", ["run", id, "--bot", "expert", "--out", replay]);
  const start = performance.now();
  const { verdict, ticks } = runTool("gcc", ["verify", replay, "--json"]).json;
  assert.equal(verdict, "verified");
  return { id, ridden: ticks / 60, spent: (performance.now() - start) / 1000 };
});

const total = (key) => runs.reduce((sum, run) => sum + run[key], 0);
const pace = (run) => run.ridden / run.spent;
const slowest = runs.toSorted((a, b) => pace(a) - pace(b))[0];
console.log(
  `${runs.length} expert runs, ${total("ridden").toFixed(0)} s of riding, verified in ${total("spent").toFixed(2)} s`,
);
console.log(`${(total("ridden") / total("spent")).toFixed(0)}x real time (target: at least ${TARGET}x)`);
console.log(`the slowest is level ${slowest.id}, at ${pace(slowest).toFixed(0)}x`);
