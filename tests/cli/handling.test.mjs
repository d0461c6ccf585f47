import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { measure } from "../../tools/handling/measure.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const known = new Map();
const on = (terrain) => known.get(terrain) ?? known.set(terrain, measure({ terrain })).get(terrain);

function assertNear(value, wanted, share) {
  assert.ok(Math.abs(value / wanted - 1) <= share, `${value} is not within ${share * 100}% of ${wanted}`);
}

for (const [terrain, to50, cornering, stopping] of [
  ["asphalt", 3, 1, 39],
  ["grass", 4.5, 0.5, 61],
  ["sand", 6, 0.3, 82],
  ["snow", 8, 0.2, 140],
]) {
  test(`on ${terrain} the car takes ${to50} s to 50 km/h, corners at ${cornering} g and stops in ${stopping} m`, () => {
    assertNear(on(terrain).to50, to50, 0.15);
    assertNear(on(terrain).cornering, cornering, terrain === "asphalt" ? 0.2 : 0.25);
    assertNear(on(terrain).stopping, stopping, 0.2);
  });
}

test("gravel lies between asphalt and grass, and mud is worse than grass", () => {
  const order = ["asphalt", "gravel", "grass", "mud"].map(on);
  for (let i = 1; i < order.length; i++) {
    assert.ok(order[i].to50 > order[i - 1].to50);
    assert.ok(order[i].cornering < order[i - 1].cornering);
  }
});

test("0-100 km/h takes 1.5 to 2 times as long on grass as on asphalt", () => {
  assertNear(on("grass").to100 / on("asphalt").to100, 1.75, 0.25 / 1.75);
});

test("the car tops out at 45 m/s", () => {
  assertNear(on("asphalt").launch.at(-1).speed, 45, 0.02);
});

test("rain lengthens a stop and widens a turn, and snowfall does more so", () => {
  const order = [on("asphalt"), ...["rain", "snow"].map((weather) => measure({ terrain: "asphalt", weather }))];
  for (let i = 1; i < order.length; i++) {
    assert.ok(order[i].stopping > 1.1 * order[i - 1].stopping);
    assert.ok(order[i].cornering < 0.9 * order[i - 1].cornering);
  }
});

test("a seventh terrain, added as a file alone, changes the handling", () => {
  const assets = temporaryFolder();
  mkdirSync(join(assets, "terrains"));
  writeFileSync(join(assets, "terrains/ice.json"), JSON.stringify({ format: 1, id: 40, friction: 0.13, lateral: 0.1 }));
  const ice = measure({ terrain: "ice", assets });
  assertNear(ice.cornering, 0.1, 0.25);
  assert.ok(ice.to50 > 1.3 * on("snow").to50);
  assert.equal(measure({ terrain: "snow", assets }).to50, on("snow").to50);
});

test("an 11-car race in the rain, run natively, verifies in wasm, and the other way round", () => {
  const replay = join(temporaryFolder(), "race.json");
  for (const [runner, checker] of [
    ["gcc", "wasm"],
    ["wasm", "gcc"],
  ]) {
    const run = runTool(runner, ["run", "rain-rally", "--bot", "casual", "--seed", 5, "--out", replay, "--json"]).json;
    assert.ok(
      run.events.find(({ type }) => type === "finish").racers === 11 && run.events.some(({ type }) => type === "bump"),
    );
    const { verdict, hash } = runTool(checker, ["verify", replay, "--json"]).json;
    assert.deepEqual([verdict, hash], ["verified", run.hash]);
  }
});

test("bench cars keeps every car driving on its 32,768 triangles", () => {
  const { count, nsPerCar, triangles, grounded, meanSpeed } = runTool("gcc", [
    "bench",
    "cars",
    "--count",
    30,
    "--json",
  ]).json;
  assert.deepEqual([count, triangles, grounded], [30, 32768, 30]);
  assert.ok(nsPerCar > 0 && meanSpeed > 10);
});
