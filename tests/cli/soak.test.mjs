// Seeded random input on a sample of levels. tests/bench/soak.bench.mjs takes all of them, for a million ticks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInLevels, isSampled } from "../support/scripts.mjs";
import { soaks } from "../support/soak.mjs";
import { runTool } from "../support/tools.mjs";

const sample = builtInLevels().filter(({ id }) => isSampled(id));

for (const args of soaks(sample, 30_000)) {
  test(`no NaN, fall through the deck or failed respawn, and the same hash in wasm: ${args[1]}`, () => {
    const native = runTool("gcc", args).json;
    assert.equal(native.problem, undefined, `hailrider ${args.join(" ")}: ${native.problem}`);
    assert.ok(native.ticks >= args.at(-2));
    assert.deepEqual(runTool("wasm", args).json, native);
  });
}

test("a fall down the tear of a fork is not one through the deck", () => {
  const args = "soak assets/sim2/levels/05.json --vehicle bison --seed 4 --ticks 21740 --json".split(" ");
  const { problem, ticks } = runTool("gcc", args).json;
  assert.deepEqual([problem, ticks >= 21740], [undefined, true]);
});

test("simulation 3 soaks too, with the same hash in wasm", () => {
  const args = "soak tests/fixtures/rules-3.json --seed 1 --ticks 10000 --json".split(" ");
  const native = runTool("gcc", args).json;
  assert.deepEqual([native.problem, native.ticks >= 10000], [undefined, true]);
  assert.deepEqual(runTool("wasm", args).json, native);
});
