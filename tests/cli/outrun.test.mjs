// Outrun, and the stretches that its courses are made of.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf, record } from "../support/scripts.mjs";
import { askOnce, runTool, temporaryFolder } from "../support/tools.mjs";

const asset = (path) => JSON.parse(readFileSync(inRoot("assets", path), "utf8").replace(/\s\/\/.*$|^\/\/.*$/gm, ""));
const { sim, altitude, stretches } = asset("courses/stretches.json");
const ride = (seed, ...how) => askOnce(["run", `outrun-${seed}`, "--bot", ...how]);

/** Of an even number of values. */
function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[values.length / 2 - 1] + sorted[values.length / 2]) / 2;
}

test("on 100 seeds the storm catches the casual bot, all but rarely after 45 to 150 s", (t) => {
  const runs = Array.from({ length: 100 }, (_, seed) => ride(seed, "casual"));
  const seconds = runs.map(({ ticks }) => Math.round(ticks / 60)).sort((a, b) => a - b);
  t.diagnostic(`${seconds[0]}, ${seconds[5]}, ${seconds[50]}, ${seconds[99]} s: least, 5%, median and most`);
  assert.ok(runs.every(({ finished, distance, peakBullets }) => finished && distance > 500 && peakBullets > 20000));
  assert.equal(new Set(runs.map(({ hash }) => hash)).size, 100);
  assert.ok(seconds[5] >= 45 && seconds[99] <= 150, seconds.join(" "));
});

test("on the median of 20 seeds stunts take the expert 1.5 times as far, and nobody reaches the end", (t) => {
  const [casual, plain, expert] = [["casual"], ["expert", "--no-stunts"], ["expert"]].map((how) =>
    Array.from({ length: 20 }, (_, i) => ride(i + 1, ...how).distance),
  );
  const gains = expert.map((distance, i) => distance / plain[i]);
  t.diagnostic(`median m: casual ${median(casual)}; no stunts ${median(plain)}; expert ${median(expert)}`);
  const [least, usual, most] = [Math.min(...gains), median(gains), Math.max(...gains)].map((gain) => gain.toFixed(2));
  t.diagnostic(`stunts go ${least}, ${usual}, ${most} times as far: least, median and most`);
  assert.ok(median(gains) >= 1.5 && median(expert) >= 2 * median(casual) && Math.max(...expert) < 11500);
});

for (const vehicle of ["bike", "car", "kart"]) {
  const own = stretches.filter(({ vehicles }) => vehicles.includes(vehicle));
  // A day's course starts with this much road, which is the least that any stretch has before it.
  const start = { piece: "straight", length: 16, width: 12, rails: "both" };
  const level = (track) => fileOf({ format: 1, sim, vehicle, sea: altitude, track: [start, ...track] });
  const assertClean = (what, ...args) => {
    const { finished, faults } = runTool("gcc", ["run", ...args, "--bot", "expert", "--no-stunts", "--json"]).json;
    assert.deepEqual([finished, faults], [true, 0], what);
  };

  test(`the ${vehicle} rides every stretch from the start, and at every speed up to a full combo's`, () => {
    for (const { name, track } of own) assertClean(name, level(track));
    const file = asset(`vehicles/${vehicle}.json`);
    const folder = temporaryFolder();
    mkdirSync(join(folder, "vehicles"));
    for (const share of [1, 1.2, 1.4]) {
      const faster = { ...file, top_speed: share * file.top_speed };
      writeFileSync(join(folder, `vehicles/${vehicle}.json`), JSON.stringify(faster));
      assertClean(`${share}x`, level(own.flatMap(({ track }) => track)), "--assets", folder);
    }
  });
}

/** The options that lay a file of stretches over the built-in one. */
function withStretches(contents) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "courses"));
  writeFileSync(
    join(folder, "courses/stretches.json"),
    typeof contents === "string" ? contents : JSON.stringify({ format: 1, stretches: contents }, null, 1),
  );
  return ["--assets", folder];
}

const plain = (...track) => ({ tier: 0, vehicles: ["bike", "car", "kart"], track });
const STRAIGHT = { piece: "straight", length: 90 };

test("edited stretches change Outrun and the daily course, and travel in the replay", () => {
  const assets = withStretches([plain(STRAIGHT, { piece: "loop", radius: 9 }, STRAIGHT)]);
  const script = ["--inputs", fileOf({ ticks: 300, inputs: [{ tick: 0, throttle: 1 }] })];
  for (const level of ["outrun-1", "daily-2027-03-14"]) {
    const [usual, edited] = [script, [...script, ...assets]].map((how) => record("gcc", level, how));
    assert.notEqual(JSON.parse(edited.text).content, JSON.parse(usual.text).content);
    assert.deepEqual(Object.keys(JSON.parse(edited.text).tuning), ["courses/stretches.json"]);
    assert.equal(runTool("gcc", ["verify", edited.path, "--json"]).json.verdict, "verified");
  }
});

test("stretches that no course can be made of are refused, with the place and the cause", () => {
  for (const [contents, cause] of [
    ["", /1:1: the file is cut off/],
    ["[]", /1:1: .*must be an object/],
    ['{"format": 1}', /1:1: the file needs "stretches"/],
    [[], /the bike has no stretch for tier 0/],
    [[plain(STRAIGHT)], /the bike has no stretch for tier 2/],
    [[{ ...plain(STRAIGHT, STRAIGHT), vehicles: ["bike", "car"] }], /the kart has no stretch for tier 0/],
    [[{ ...plain(STRAIGHT, STRAIGHT), worlds: ["peak"] }], /the bike has no stretch for tier 0/],
    [[{ ...plain(STRAIGHT, STRAIGHT), worlds: ["moon"] }], /moon/],
    [[{ ...plain(STRAIGHT), tier: 4 }], /"tier" is 4, but must be from 0 to 3/],
    [[plain({ piece: "stright" })], /13:\d+: unknown piece "stright"/],
    [[plain({ ...STRAIGHT, items: [{ item: "coin", at: 91 }] }, STRAIGHT)], /:16:\d+: "at" is 91/],
    [[plain(...Array(65).fill(STRAIGHT))], /at most 64 pieces/],
    [Array(65).fill(plain(STRAIGHT)), /65 entries; 64 are allowed/],
  ]) {
    const assets = withStretches(contents);
    const { status, stderr } = runTool("sanitize", ["run", "outrun-1", "--bot", "casual", ...assets]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, /courses\/stretches\.json:\d+:\d+: /);
    assert.match(stderr, cause);
    if (Array.isArray(contents))
      assert.match(runTool("gcc", ["check", join(assets[1], "courses/stretches.json")]).stderr, cause);
  }
});

test("a run is an ordinary replay, which verifies from its link in wasm", () => {
  const { path, result } = record("gcc", "outrun-20270314", ["--bot", "casual"]);
  const code = runTool("gcc", ["link", path]).stdout;
  const { verdict, distance } = runTool("wasm", ["verify", fileOf(code), "--json"]).json;
  assert.deepEqual([verdict, distance], ["verified", result.distance]);
});
