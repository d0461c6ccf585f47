// The daily course, by the name that the page gives it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { askOnce, runTool } from "../support/tools.mjs";

// Day 0 is a Monday, and the first on the present stretches.
const dayName = (day) => `daily-${new Date(Date.UTC(2027, 0, 4 + day)).toISOString().slice(0, 10)}`;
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

const MEDALS = ["none", "bronze", "silver", "gold"];
const CAR_DAYS = [1, 5];
const KART_DAY = 3;
const rank = ({ medal }) => MEDALS.indexOf(medal);
const casualRanks = (day) =>
  [0, 1, 2, 3, 4].map((seed) => rank(askOnce(["run", dayName(day), "--bot", "casual", "--seed", seed])));
const fortnight = Array.from({ length: 14 }, (_, day) => day);

test("on each day of a fortnight the expert wins silver or better, and the casual bot usually a medal but not gold", () => {
  for (const day of fortnight) {
    const usual = MEDALS[casualRanks(day).sort()[2]];
    assert.ok(rank(askOnce(ride(day))) >= MEDALS.indexOf("silver"), dayName(day));
    assert.ok(["bronze", "silver"].includes(usual), `${dayName(day)}: ${usual}`);
  }
});

test("the casual bot's medals are no better on car days than on bike days", (t) => {
  const car = fortnight.filter((day) => CAR_DAYS.includes(day % 7)).flatMap(casualRanks);
  const bike = fortnight.filter((day) => ![...CAR_DAYS, KART_DAY].includes(day % 7)).flatMap(casualRanks);
  for (const medal of MEDALS.slice(1)) {
    const share = (ranks) => ranks.filter((won) => won >= MEDALS.indexOf(medal)).length / ranks.length;
    const figures = `${medal} or better: ${share(car)} of car runs, and ${share(bike)} of bike runs`;
    t.diagnostic(figures);
    assert.ok(share(car) <= share(bike), figures);
  }
});
