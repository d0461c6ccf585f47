// A short, seeded run of every fuzz target. tests/fuzz/long.mjs runs them for longer.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { SEEDS, buildFuzzer, fuzz } from "./fuzzer.mjs";

const RUNS = { json: 5000, challenge: 20 }; // the quickest reader, and the slowest

before(buildFuzzer);

for (const target of Object.keys(SEEDS)) {
  test(`the ${target} reader survives its seeds and their mutations`, () => {
    const { status, stderr } = fuzz(target, ["-seed=1", `-runs=${RUNS[target] ?? 100}`]);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /number_of_executed_units: [1-9]/);
  });
}
