// The solver, and what it proves about the rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileOf, freshPath } from "../support/scripts.mjs";
import { askOnce, runTool } from "../support/tools.mjs";

const levelOf = (vehicle, track, sim = 2) => fileOf({ format: 1, sim, vehicle, track });
const solve = (...args) => runTool("gcc", ["solve", ...args, "--json"]);
const THROTTLE = fileOf({ ticks: 3000, inputs: [{ tick: 0, throttle: 1 }] });
const JUMP = [
  { piece: "straight", length: 100, width: 20 },
  { piece: "ramp", length: 16, rise: 3.5 },
  { piece: "gap", length: 5, rise: -3.5 },
  { piece: "straight", length: 200 },
];

test("a seed gives one run on every build, which shows its progress, verifies unranked and lands perfectly", () => {
  const [level, out] = [levelOf("bike", JUMP), freshPath()];
  const { json, stderr } = solve(level, "--passes", 1, "--seed", 7, "--out", out);
  assert.match(stderr, new RegExp(`pass 1: .*best ${json.ticks} ticks`));
  assert.equal(runTool("wasm", ["solve", level, "--passes", 1, "--seed", 7, "--json"]).json.hash, json.hash);
  const { verdict, ranked, hash } = runTool("gcc", ["verify", out, "--json"]).json;
  assert.deepEqual([verdict, ranked, hash], ["verified", false, json.hash]);
  assert.ok(json.events.some((event) => event.quality === "perfect"));
  assert.ok(solve(level, "--passes", 1, "--seed", 8, "--from", out).json.ticks <= json.ticks);
});

test("a search that is stopped long before its first pass ends still returns the run that it started from", () => {
  const out = freshPath();
  const author = runTool("gcc", ["run", "07", "--bot", "author", "--out", out, "--json"]).json;
  const { finished, ticks } = solve("07", "--seconds", 1, "--from", out).json;
  assert.ok(finished && ticks <= author.ticks);
});

test("hands could play its runs: every key is down or up, for 100 ms or more", () => {
  for (const level of ["20", "10"]) {
    const [out, trace] = [freshPath(), freshPath("trace.csv")];
    assert.ok(solve(level, "--passes", 1, "--out", out).json.finished);
    runTool("gcc", ["compare", out, "--trace", trace]);
    const [head, ...rows] = readFileSync(trace, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    for (const control of ["throttle", "brake", "steer", "action", "second"]) {
      const values = rows.map((row) => Number(row[head.indexOf(control)]));
      assert.ok(
        values.every((value) => [-1, 0, 1].includes(value)),
        control,
      );
      const changes = values.flatMap((value, tick) => (tick > 0 && value !== values[tick - 1] ? [tick] : []));
      assert.ok(
        changes.every((tick, i) => i === 0 || tick - changes[i - 1] >= 6),
        control,
      );
    }
  }
});

for (const vehicle of ["bike", "car", "kart"]) {
  test(`on an empty straight, nothing that it finds beats the ${vehicle}'s throttle by 2%`, () => {
    const level = levelOf(vehicle, [{ piece: "straight", length: 400, width: 15 }]);
    const plain = runTool("gcc", ["run", level, "--inputs", THROTTLE, "--json"]).json;
    const { finished, ticks } = solve(level, "--passes", 3).json;
    assert.ok(finished && ticks >= 0.98 * plain.ticks, `${ticks} against ${plain.ticks}`);
  });
}

for (const pattern of ["tunnel", "river"]) {
  test(`through a ${pattern}, the best grazing line beats the best safe one by 5%`, (t) => {
    const items = [{ item: "turret", at: 110, side: -8, pattern }];
    const level = levelOf("bike", [{ piece: "straight", length: 330, width: 12, items }]);
    const [brave, safe] = [[], ["--safe"]].map((flags) => solve(level, "--passes", 3, ...flags).json);
    t.diagnostic(`${brave.ticks} ticks against ${safe.ticks}`);
    assert.ok(brave.finished && safe.finished && !safe.events.some(({ type }) => type === "graze"));
    assert.ok(brave.ticks <= 0.95 * safe.ticks, `${brave.ticks} against ${safe.ticks}`);
  });
}

test("a level follows its own sim key, which is 1 if left out, unless --sim says otherwise", () => {
  const ride = (level, ...flags) => runTool("gcc", ["run", level, "--bot", "expert", ...flags, "--json"]).json.hash;
  const [unnamed, first, second] = [
    fileOf({ format: 1, vehicle: "bike", track: JUMP }),
    levelOf("bike", JUMP, 1),
    levelOf("bike", JUMP),
  ];
  assert.notEqual(ride(first), ride(second));
  assert.deepEqual([ride(unnamed), ride(second, "--sim", 1)], [ride(first), ride(first)]);
  const out = freshPath();
  assert.equal(ride(unnamed, "--sim", 2, "--out", out), ride(second));
  assert.equal(runTool("gcc", ["verify", out, "--json"]).json.verdict, "verified");
  assert.match(runTool("gcc", ["check", levelOf("bike", JUMP, 4)]).stderr, /"sim" is 4, but must be from 1 to 3/);
  const [{ medals }] = runTool("gcc", ["levels", "--sim", 1, "--json"]).json;
  assert.equal(askOnce(["run", "01", "--sim", 1, "--bot", "author"]).ticks, medals.author);
});

test("cuts finds the drop from a hairpin's upper arm to its lower, and nothing on a straight", () => {
  const best = freshPath();
  const cutsOf = (track) => {
    const [level, out] = [fileOf({ format: 1, sim: 3, vehicle: "bike", ground: 40, track }), freshPath()];
    runTool("gcc", ["run", level, "--bot", "expert", "--no-stunts", "--out", out]);
    assert.match(runTool("gcc", ["cuts", level]).stderr, /no author's run/);
    return runTool("gcc", ["cuts", level, "--from", out, "--out", best, "--json"]).json.cuts;
  };
  const arm = { piece: "straight", length: 120, width: 30 };
  const [cut] = cutsOf([arm, { piece: "curve", angle: 180, radius: 20, rise: -6 }, arm]);
  assert.ok(cut.angle > 0 && cut.from < 120 && cut.to > 183 && cut.saved >= 45, JSON.stringify(cut));
  assert.equal(runTool("gcc", ["verify", best, "--json"]).json.verdict, "verified");
  assert.deepEqual(cutsOf([arm, arm]), []);
});
