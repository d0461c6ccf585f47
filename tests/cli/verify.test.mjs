// verify and compare: telling a sound replay from an edited one, a cut-off one and another version's.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf, freshPath, mashedKeys, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

const PLACED = /^.+:\d+:\d+: \S/;
const example = inRoot("tests/fixtures/example-level.json");
const sound = record("gcc", "01", ["--bot", "expert"]);

const verify = (contents, ...more) => runTool("sanitize", ["verify", fileOf(contents), "--json", ...more]);

function edited(edit, text = sound.text) {
  const replay = JSON.parse(text);
  edit(replay);
  return replay;
}

const withDigitChanged = (text, at) => text.slice(0, at) + (text[at] === "a" ? "b" : "a") + text.slice(at + 1);

/** A folder for --assets, in which one file is edited. */
function assetsWith(path, edit) {
  const folder = freshPath("assets");
  const file = JSON.parse(readFileSync(inRoot(`assets/${path}`), "utf8").replace(/^\s*\/\/.*$/gm, ""));
  edit(file);
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), JSON.stringify(file));
  return folder;
}

const slowerBike = assetsWith("vehicles/bike.json", (bike) => (bike.top_speed *= 0.8));

test("a sound replay verifies, with the result of its run", () => {
  const { status, json, stderr } = verify(sound.text);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.deepEqual(json, { ...sound.result, verdict: "verified", ranked: false, reason: "ridden by a bot" });
  const { format, sim, result } = JSON.parse(sound.text);
  assert.ok(format === 1 && Number.isInteger(sim));
  assert.deepEqual([result.ticks, result.score, result.hash], [json.ticks, json.score, json.hash]);
});

test("a replay survives any JSON tool's reformatting", () => {
  const sortKeys = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  for (const { text } of [sound, record("gcc", example, ["--bot", "casual", "--assets", slowerBike])]) {
    const pretty = JSON.stringify(JSON.parse(text), sortKeys, 4);
    assert.equal(verify(pretty).json.verdict, "verified");
    assert.equal(verify(Buffer.from(`\ufeff${pretty.replaceAll("\n", "\r\n")}`, "utf16le")).json.verdict, "verified");
  }
});

const firstTrick = JSON.parse(sound.text).tricks[0];
const EDITS = {
  "a digit in the middle of the inputs": [(r) => (r.inputs = withDigitChanged(r.inputs, r.inputs.length >> 1)), "some"],
  "the last digit of the inputs": [(r) => (r.inputs = withDigitChanged(r.inputs, r.inputs.length - 1))],
  "a digit added to the inputs": [(r) => (r.inputs += "A")],
  "emptied inputs": [(r) => (r.inputs = ""), "some"],
  "a digit in the middle of the path": [(r) => (r.path = withDigitChanged(r.path, r.path.length >> 1)), "some"],
  "the last digit of the path": [(r) => (r.path = withDigitChanged(r.path, r.path.length - 1))],
  "a periodic hash": [(r) => (r.hashes[4] = withDigitChanged(r.hashes[4], 3)), 150],
  "the hashes removed": [(r) => (r.hashes = []), 30],
  "a hash added": [(r) => r.hashes.push("00000000")],
  "a trick a tick later": [(r) => r.tricks[0].tick++, firstTrick.tick],
  "a trick a tick sooner": [(r) => r.tricks[0].tick--, firstTrick.tick - 1],
  "a trick renamed": [(r) => (r.tricks[0].name = "corkscrew"), firstTrick.tick],
  "a trick's count": [(r) => r.tricks[0].count++, firstTrick.tick],
  "a trick removed": [(r) => r.tricks.shift(), firstTrick.tick],
  "a trick added past the end": [(r) => r.tricks.push({ ...firstTrick, tick: r.result.ticks + 1 })],
  "a crash added": [(r) => r.crashes.unshift(7), 7],
  "a checkpoint's time": [(r) => r.checkpoints[0]--, "some"],
  "the score": [(r) => r.result.score++],
  "the coins": [(r) => r.result.coins++],
  "the faults": [(r) => r.result.faults++],
  "the peak of bullets": [(r) => r.result.peakBullets++],
  "whether it finished": [(r) => (r.result.finished = false)],
  "a shorter time": [(r) => r.result.ticks--],
  "a longer time": [(r) => r.result.ticks++],
  "the final hash": [(r) => (r.result.hash = withDigitChanged(r.result.hash, 0))],
  "the rider": [(r) => (r.rider = "player")],
  "a mark": [(r) => (r.marks = ["assisted"])],
  "the seal": [(r) => (r.seal = withDigitChanged(r.seal, 0))],
  "the path's grain": [(r) => (r.coarse = true)],
};

for (const [name, [edit, tick]] of Object.entries(EDITS)) {
  test(`an edit is a mismatch: ${name}`, () => {
    const { status, json, stderr } = runTool("gcc", ["verify", fileOf(edited(edit)), "--json"]);
    assert.deepEqual([status, json.verdict, json.ranked], [1, "mismatch", false]);
    assert.match(stderr, PLACED);
    if (tick === "some") assert.ok(json.firstBadTick >= 0 && json.firstBadTick <= sound.result.ticks);
    else if (tick) assert.equal(json.firstBadTick, tick);
  });
}

test("inputs swapped from some tick on are caught within a hash's interval of it", () => {
  const script = (steer) => ({
    ticks: 400,
    inputs: [
      { tick: 0, throttle: 1 },
      { tick: 200, steer },
    ],
  });
  const [straight, turning] = [0, 0.01].map((steer) => record("gcc", "01", script(steer)));
  const { json } = verify(edited((r) => (r.inputs = JSON.parse(turning.text).inputs), straight.text));
  assert.ok(json.firstBadTick > 200 && json.firstBadTick <= 230, `it named tick ${json.firstBadTick}`);
});

test("a cut-off replay is unreadable, and is said to be cut off", () => {
  for (const share of [0, 0.01, 0.2, 0.5, 0.9, 0.999]) {
    const { status, json, stderr } = verify(sound.text.trim().slice(0, Math.floor(sound.text.length * share)));
    assert.deepEqual([status, json.verdict, json.ranked], [2, "unreadable", false]);
    assert.match(stderr, /:\d+:\d+: the file is cut off/);
  }
});

test("a malformed replay is unreadable, with its place and cause", () => {
  const cases = [
    [(r) => delete r.path, /needs "path"/],
    [(r) => (r.inputs = 5), /"inputs" must be text/],
    [(r) => (r.inputs += "!"), /is not a letter/],
    [(r) => (r.result.ticks = 1e9), /"ticks" is 1000000000, but must be from 0 to/],
    [(r) => (r.result.hash = "xyz"), /hex digits/],
    [(r) => (r.format = 2), /newer version/],
    [(r) => (r.rider = "exprt"), /did you mean "expert"/],
    [(r) => (r.level = { format: 1, vehicle: "bike" }), /carries is refused.*"track"/],
    [(r) => (r.hashes = Array(10_000).fill("0")), /are allowed/],
  ];
  for (const [edit, cause] of cases) {
    const { status, json, stderr } = verify(edited(edit));
    assert.deepEqual([status, json.verdict], [2, "unreadable"]);
    assert.match(stderr, PLACED);
    assert.match(stderr, cause);
  }
  assert.match(verify(readFileSync(example)).stderr, /not a replay/);
  assert.equal(runTool("sanitize", ["verify", freshPath(), "--json"]).json.verdict, "unreadable");
});

test("another simulation's replay, or another level's, is of another version and keeps its result", () => {
  const edits = [(r) => r.sim++, (r) => (r.content = withDigitChanged(r.content, 0)), (r) => (r.level = "gone")];
  for (const edit of edits) {
    const { status, json } = verify(edited(edit));
    assert.deepEqual([status, json.verdict, json.ranked, json.score], [3, "other-version", false, sound.result.score]);
    assert.ok(json.reason);
  }
});

test("a retuning makes a replay another version's only if the run depends on it", () => {
  assert.equal(verify(sound.text, "--assets", slowerBike).status, 3);
  assert.equal(
    verify(
      sound.text,
      "--assets",
      assetsWith("vehicles/car.json", (car) => car.top_speed++),
    ).status,
    0,
  );
  assert.equal(
    verify(
      sound.text,
      "--assets",
      assetsWith("vehicles/bike.json", (bike) => (bike.paint = "#123456")),
    ).status,
    0,
  );
});

test("a replay carries its custom level and its tuned values, and no others", () => {
  const tuned = record("gcc", fileOf(readFileSync(example)), ["--bot", "casual", "--assets", slowerBike]);
  assert.deepEqual(Object.keys(JSON.parse(tuned.text).tuning), ["vehicles/bike.json"]);
  assert.equal(verify(tuned.text).json.hash, tuned.result.hash);
  assert.equal(verify(edited((r) => delete r.tuning, tuned.text)).status, 3);
  assert.equal(record("gcc", "01", ["--bot", "expert", "--assets", inRoot("assets")]).text, sound.text);
});

test("a replay and its link carry upgrades, which the run depends on, and paint, which it does not", () => {
  const upgraded = record("gcc", "01", ["--bot", "casual", "--upgrades", "3,0,1"]);
  assert.deepEqual(JSON.parse(upgraded.text).vehicles.bike, { name: "", engine: 3, grip: 0, suspension: 1, paint: 0 });
  assert.equal(verify(runTool("gcc", ["link", upgraded.path]).stdout).json.hash, upgraded.result.hash);
  assert.equal(verify(edited((r) => delete r.vehicles, upgraded.text)).status, 3);
  assert.equal(verify(edited((r) => (r.vehicles.bike.paint = 2), upgraded.text)).status, 0);
  assert.equal(verify(edited((r) => (r.vehicles.bike.engine = 4), upgraded.text)).status, 2);
});

test("an unfinished run and an empty one verify, unranked", () => {
  for (const ticks of [0, 1, 125]) {
    const { json } = verify(record("gcc", "01", mashedKeys(3, ticks)).text);
    assert.deepEqual([json.verdict, json.finished, json.ticks, json.ranked], ["verified", false, ticks, false]);
  }
});

test("a challenge code verifies inside a link or a wrapped message, but not cut off or damaged", () => {
  const link = runTool("sanitize", ["link", sound.path, "--url", "https://example.test/hr1.game/#old"]).stdout.trim();
  assert.match(link, /^https:\/\/example\.test\/hr1\.game\/#hr1\.[\w.-]+\w$/);
  assert.deepEqual(verify(link).json, verify(sound.text).json);
  assert.equal(verify(`Beat this: ${link.replace(/.{72}/g, "$&\n")}. Good luck!`).json.hash, sound.result.hash);
  assert.match(verify(link.slice(0, -3)).stderr, /cut off/);
  assert.match(verify(link.slice(0, 200)).stderr, /cut off/);
  assert.match(verify(withDigitChanged(link, 90)).stderr, /damaged/);
  assert.match(verify(link.replace("#hr1.", "#hr2.")).stderr, /newer version/);
});

test("compare finds nothing changed on the same physics, whatever version the replay names", () => {
  for (const replay of [sound.text, edited((r) => r.sim++)]) {
    const { status, json } = runTool("sanitize", ["compare", fileOf(replay), "--json"]);
    assert.deepEqual([status, json.lost, json.gained, json.moved], [0, [], [], []]);
  }
});

test("compare lists a trick as moved past two ticks, and those lost and gained", () => {
  const compare = (edit) => runTool("gcc", ["compare", fileOf(edited(edit)), "--json"]);
  assert.equal(compare((r) => (r.tricks[0].tick += 2)).status, 0);
  const moved = compare((r) => (r.tricks[0].tick -= 3));
  assert.equal(moved.status, 1);
  assert.deepEqual(moved.json.moved, [{ ...firstTrick, was: firstTrick.tick - 3, by: 3 }]);
  const { status, json } = compare((r) => (r.tricks[0].name = "corkscrew"));
  assert.deepEqual([status, json.lost, json.gained], [1, [{ ...firstTrick, name: "corkscrew" }], [firstTrick]]);
});

test("compare shows what a retuning does to a run", () => {
  const { status, json } = runTool("gcc", ["compare", sound.path, "--assets", slowerBike, "--json"]);
  assert.equal(status, 1);
  assert.ok(json.lost.length + json.moved.length > 0);
  assert.notEqual(json.after.hash, json.before.hash);
});
