// The daily course, by the name that the page gives it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { askOnce, runTool } from "../support/tools.mjs";

const dayName = (day) => `daily-${new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)}`;
const ride = (day) => ["run", dayName(day), "--bot", "expert"];

test("the expert finishes 28 different daily courses in a row, with no fault, in 25 to 90 s", () => {
  const hashes = new Set();
  for (let day = 0; day < 28; day++) {
    const { finished, faults, ticks, hash } = askOnce(ride(day));
    assert.deepEqual({ finished, faults }, { finished: true, faults: 0 }, dayName(day));
    assert.ok(ticks >= 25 * 60 && ticks <= 90 * 60, `${dayName(day)} takes ${ticks} ticks`);
    hashes.add(hash);
  }
  assert.equal(hashes.size, 28);
});

test("a day's course is the same for everyone", () => {
  assert.deepEqual(runTool("wasm", [...ride(0), "--json"]).json, askOnce(ride(0)));
});

test("on each day of a week the expert wins silver or better, and the casual bot usually a medal but not gold", () => {
  for (let day = 0; day < 7; day++) {
    const { medals, casual } = askOnce(["inspect", dayName(day)]);
    const usual = casual.map(({ ticks }) => ticks).sort((a, b) => a - b)[5];
    assert.ok(askOnce(ride(day)).ticks <= medals.silver && usual > medals.gold && usual <= medals.bronze, dayName(day));
  }
});
