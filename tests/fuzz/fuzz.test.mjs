// A short, seeded run of every fuzz target. tests/fuzz/long.mjs runs them for longer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { SEEDS, fuzz } from "./fuzzer.mjs";

const RUNS = { json: 5000, room: 1000, poses: 5000, challenge: 20 }; // the quickest readers, and the slowest

for (const target of Object.keys(SEEDS)) {
  test(`the ${target} reader survives its seeds and their mutations`, () => {
    // This build gives no coverage, so every seed would seem a copy of the first, and be dropped.
    const flags = ["-seed=1", "-keep_seed=1", `-runs=${RUNS[target] ?? 100}`];
    const { status, stderr } = fuzz(inRoot("build/sanitize"), target, flags);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /number_of_executed_units: [1-9]/);
  });
}
