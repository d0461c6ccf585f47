// Sends the bots round all 40 levels with `hailrider inspect`, and checks the campaign as a whole.
// A test of one level starts with its id: node --test-name-pattern '^10 ' tests/cli/campaign.test.mjs
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { has, levels, medalOf, median, onFoot, readAsset, runOf, sum } from "../support/campaign.mjs";
import { keyOfRide, withNamed } from "../support/ride-keys.mjs";
import { fileOf } from "../support/scripts.mjs";
import { askOnce, runTool } from "../support/tools.mjs";
import "./places.mjs";

const WORLDS = ["harbour", "canyon", "forest", "peak", "city"];
const stems = (folder) => readdirSync(inRoot(folder)).flatMap((file) => file.match(/^.*(?=\.(c|json)$)/)?.[0] ?? []);
const count = (wanted) => levels.filter(wanted).length;
const medalsFor = (author, ...more) => runTool("gcc", ["levels", "--author", author, ...more, "--json"]).json;
const MACHINES = ["hammer", "crusher", "saw", "launcher", "fan", "bridge", "explosive"];

/** The throttle, with one key down and up for these ticks in turn. */
function rhythm(control, down, up, ticks) {
  const presses = Array.from({ length: Math.floor(ticks / (down + up)) }, (_, i) => i * (down + up) + 1);
  const inputs = presses.flatMap((tick) => [
    { tick, [control]: 1 },
    { tick: tick + down, [control]: 0 },
  ]);
  return fileOf({ ticks, inputs: [{ tick: 0, throttle: 1 }, ...inputs] });
}

for (const level of levels) {
  test(`${level.id} ${level.name} is finishable in every vehicle, well paced, and has fair medals`, () => {
    const report = level.report;
    assert.deepEqual(report.problems, []);

    const { bronze, gold, author } = level.medals;
    const stale = "the medals are stale: run node tools/medals.mjs";
    const best = runOf(level, "author");
    assert.deepEqual([best.finished, best.faults, Math.round(1.02 * best.ticks)], [true, 0, author], stale);
    const clean = runOf(level, "expert", "--no-stunts");
    const uncut = level.file.uncut_run ? runOf(level, "uncut") : best;
    assert.deepEqual(
      level.medals,
      { ...medalsFor(Math.round(1.02 * uncut.ticks), "--clean", clean.ticks), author },
      stale,
    );
    assert.ok(report.firstSetback <= 5, "a miss at the first jump costs too much");
    assert.ok(level.file.target_score > 0 && has(level, "coin"));
    assert.ok(report.casual.filter((run) => run.finished && run.ticks <= bronze).length >= 5, "bronze is out of reach");
    assert.ok(gold >= 1.06 * author);
    if (has(level, "boss")) assert.ok(best.events.some(({ type, phase }) => type === "boss" && phase === -1));
    if (level.id <= "03") return;
    if (level.vehicles.some((vehicle) => vehicle === "bike" || vehicle === "kart"))
      assert.ok(clean.ticks > gold, "no stunts win gold");
    for (const [control, down, up] of [
      ["action", 45, 25],
      ["action", 20, 70],
      ["second", 50, 50],
      ["steer", 8, 40],
    ]) {
      const blind = askOnce(["run", level.id, "--inputs", rhythm(control, down, up, level.medals.silver)]);
      assert.ok(!blind.finished, `a blind rhythm of ${control} wins silver`);
    }
  });
}

test("the throttle alone wins little, and the casual bot usually bronze or silver", (t) => {
  const byThrottle = levels.filter(({ report, medals }) => medalOf(report.throttle, medals) > 0).map(({ id }) => id);
  const usual = levels.map(({ report, medals }) => median(report.casual.map((run) => medalOf(run, medals))));
  const golds = count(({ report, medals }) => report.casual.some((run) => medalOf(run, medals) === 3));
  const share = median(
    levels.map(({ report, medals }) => median(report.casual.map((run) => run.ticks)) / medals.author),
  );
  const tally = [0, 1, 2, 3].map((medal) => usual.filter((one) => one === medal).length);
  t.diagnostic(
    `throttle: ${byThrottle}; casual: ${tally} from none to gold, a gold on ${golds}, ${share.toFixed(2)}x the author`,
  );
  assert.ok(byThrottle.length <= 3 && golds <= 4 && tally[1] + tally[2] >= 36 && share >= 1.25);
});

test("the storm is on the road", (t) => {
  const near = (wanted) => levels.filter(wanted).map((level) => level.report.nearBullets);
  const figures = [
    median(near(() => true)),
    Math.min(...near((level) => has(level, "boss"))),
    Math.min(...near(onFoot)),
  ];
  t.diagnostic(`median, fewest with a boss, fewest on foot: ${figures.join(", ")}`);
  assert.ok(figures[0] >= 500 && figures[1] >= 2000 && figures[2] >= 100);
});

test("most levels have a machine, and each boss its own patterns", (t) => {
  const driven = levels.filter((level) => !onFoot(level));
  const withMachine = driven.filter((level) => MACHINES.some((machine) => has(level, machine))).length;
  t.diagnostic(`of ${driven.length} in a vehicle, ${withMachine} have a machine`);
  assert.ok(3 * withMachine >= 2 * driven.length);
  const bosses = levels.flatMap((level) => level.items.filter(({ item }) => item === "boss"));
  assert.equal(new Set(bosses.flatMap(({ who, first, second, third }) => [who, first, second, third])).size, 20);
});

test("what is kept of a ride depends on the files that the level needs, at any remove, and on no other level's", () => {
  const needed = withNamed(["assets/levels/02.json"]).map((path) => path.replace(/^assets\/|\.json$/g, ""));
  const base = readAsset("structures/sand-barge.json").base;
  for (const path of ["structures/leaf", "structures/sand-barge", `structures/${base}`])
    assert.ok(needed.includes(path), path);
  assert.ok(needed.some((path) => path.startsWith("bullets/")) && !needed.includes("structures/whale"));
  assert.notDeepEqual(keyOfRide(["inspect", "02"]).slice(0, 2), keyOfRide(["inspect", "03"]).slice(0, 2));
});

test("a medal time that falls on a half second is not rounded further", () => {
  assert.deepEqual(medalsFor(1500), { bronze: 2490, silver: 1950, gold: 1650, author: 1500 });
});

test("there are five worlds of eight, and each ends with a boss", () => {
  assert.equal(levels.length, 40);
  assert.equal(new Set(levels.map((level) => level.name)).size, 40);
  levels.forEach((level, index) => {
    assert.equal(level.file.world, WORLDS[Math.floor(index / 8)]);
    assert.equal(has(level, "boss"), index % 8 === 7);
  });
});

test("the mix of vehicles, relays, races and bullets is as promised", () => {
  for (const [vehicle, least] of Object.entries({ bike: 20, car: 6, kart: 6, runner: 5 }))
    assert.ok(count((level) => level.vehicles.includes(vehicle)) >= least, vehicle);
  const worldOf = (vehicle) => 1 + (levels.findIndex((level) => level.vehicles.includes(vehicle)) >> 3);
  assert.deepEqual(["bike", "car", "runner", "kart"].map(worldOf), [1, 2, 2, 3]);
  assert.deepEqual(
    levels.filter((level) => level.vehicles.length > 1).map(({ id }) => id),
    ["31", "39", "40"],
  );
  assert.ok(count((level) => level.file.rivals === 10) >= 4);
  assert.ok(count((level) => level.report.expert.peakBullets > 0) >= 30);
  assert.ok(count((level) => level.report.expert.peakBullets >= 10_000) >= 5);
});

test("everything is used by the campaign or Outrun, but for what only old levels and the editor have", () => {
  const blueprints = stems("assets/structures").map((name) => readAsset(`structures/${name}.json`));
  const parts = [
    ...levels.flatMap((level) => [...level.file.track, ...level.items]),
    ...readAsset("courses/stretches.json").stretches.flatMap(({ track }) => track.flatMap(({ items }) => items ?? [])),
    ...blueprints.flatMap((blueprint) => [blueprint, ...blueprint.parts]),
  ];
  const unused = (folder, ...keys) =>
    stems(folder).filter((name) => !parts.some((part) => keys.some((key) => part[key] === name)));
  assert.deepEqual(unused("assets/terrains", "terrain"), []);
  const old = `boss-bloom boss-gates boss-lances boulders hurdles master-anchor master-wake master-whirlpool queen-comb
    queen-sting queen-swarm sky-hail vulture-stoop vulture-talons vulture-wings wall waves yeti-icicles yeti-slide
    yeti-snowballs`;
  assert.deepEqual(unused("assets/patterns", "pattern", "first", "second", "third"), old.split(/\s+/));
  assert.deepEqual(unused("assets/structures", "kind", "base"), []);
  assert.deepEqual(unused("src/sim/pieces", "piece"), []);
  assert.deepEqual(unused("src/sim/items", "item"), ["border", "landmark"]);
  assert.deepEqual(new Set(levels.map((level) => level.file.weather ?? "dry")), new Set(["dry", "rain", "snow"]));
});

test("each vehicle's controls are taught in the first level that starts with it", () => {
  const lessons = {
    bike: ["steer", "backflip"],
    car: ["brake"],
    kart: ["drift"],
    runner: ["jump", "laser"],
  };
  for (const [vehicle, hints] of Object.entries(lessons)) {
    const taught = levels.find((level) => level.vehicles[0] === vehicle).items.map((item) => item.about);
    for (const hint of hints) assert.ok(taught.includes(hint), `${vehicle}: ${hint}`);
  }
});

test("no level places more than four hints, and the first three place two between them", () => {
  const counts = levels.map((level) => level.items.filter(({ item }) => item === "hint").length);
  assert.ok(Math.max(...counts) <= 4, `${counts}`);
  assert.equal(sum(counts.slice(0, 3)), 2);
});

test("the combo and perfect landings are taught in world 1, rolls and wheelies in world 2, and poses and slowed time in world 3", () => {
  const worldOf = (hint) => 1 + (levels.findIndex((level) => level.items.some(({ about }) => about === hint)) >> 3);
  assert.deepEqual(["combo", "perfect", "roll", "wheelie", "pose", "focus"].map(worldOf), [1, 1, 2, 2, 3, 3]);
});

test("the casual bot's faults rise from world to world", (t) => {
  const faults = WORLDS.map((world) =>
    sum(
      levels
        .filter((level) => level.file.world === world)
        .flatMap((level) => level.report.casual.map((run) => run.faults)),
    ),
  );
  t.diagnostic(`faults over ten seeds: ${faults.join(", ")}`);
  for (let world = 1; world < faults.length; world++) assert.ok(faults[world] > faults[world - 1], faults.join(", "));
});

test("at least 95% of the bullets that hit the casual bot could be seen coming", (t) => {
  const hits = sum(levels.map((level) => level.report.bulletHits));
  const fair = sum(levels.map((level) => level.report.fairHits));
  t.diagnostic(`${fair} of ${hits}`);
  assert.ok(hits > 100 && fair >= 0.95 * hits, `${fair} of ${hits}`);
});
