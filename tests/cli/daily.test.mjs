// The daily course, by the name that the page gives it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { askOnce, runTool } from "../support/tools.mjs";

const dayName = (day) => `daily-${new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)}`;
const ride = (day) => ["run", dayName(day), "--bot", "expert"];

test("the expert finishes 60 different daily courses in a row, with no fault, in 25 to 90 s", () => {
  const hashes = new Set();
  for (let day = 0; day < 60; day++) {
    const { finished, faults, ticks, hash } = askOnce(ride(day));
    assert.deepEqual({ finished, faults }, { finished: true, faults: 0 }, dayName(day));
    assert.ok(ticks >= 25 * 60 && ticks <= 90 * 60, `${dayName(day)} takes ${ticks} ticks`);
    hashes.add(hash);
  }
  assert.equal(hashes.size, 60);
});

test("a day's course is the same for everyone", () => {
  assert.deepEqual(runTool("wasm", [...ride(0), "--json"]).json, askOnce(ride(0)));
});
