// What is asked of every level: that the place is ridden, and that it has to be looked at.
// campaign.test.mjs runs these, so that no level is inspected twice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { has, inspectAll, levels, medalOf, median, onFoot, runOf, sum, traceOf } from "../support/campaign.mjs";

const LANES = [-5, -3, -1.5, -0.5, 0, 0.5, 1.5, 3, 5];
const SECOND = 60;
const LEAST_CUT = 40; // m

const harbour = levels.slice(0, 8);
const hasCut = (level) => level.items.some(({ item, to }) => item === "route" && to !== "carrot");
const isDefeat = ({ type, phase }) => type === "boss" && phase === -1;

/** The share of the expert's grounded time that is on structures, and its ticks on those that move. */
function footingOf(level) {
  const grounded = traceOf(level, "expert").filter(({ surface }) => surface !== "air");
  const ticksOn = (...surfaces) => grounded.filter(({ surface }) => surfaces.includes(surface)).length;
  return { id: level.id, share: ticksOn("structure", "moving") / grounded.length, moving: ticksOn("moving") };
}

const describeFooting = ({ share, moving }) => `${Math.round(100 * share)}%, ${(moving / SECOND).toFixed(1)} s`;

/** The blind bot in each lane. Once bronze is out of reach, only a boss is left for it to win. */
const blindRuns = (level) =>
  LANES.map((lane) =>
    runOf(level, "blind", `--lane=${lane}`, ...(has(level, "boss") ? [] : ["--ticks", level.medals.bronze])),
  );

/** The most metres of the main line that a run passes without once having its wheels on it. */
function longestAway(trace, line) {
  const isOnLine = (row) => {
    const there = line.find(({ distance }) => distance >= row.distance) ?? line.at(-1);
    return Math.hypot(row.x - there.x, row.y - there.y, row.z - there.z) < 5;
  };
  let [longest, left] = [0, 0];
  for (const row of trace.filter(({ surface }) => surface !== "air")) {
    if (isOnLine(row)) left = row.distance;
    else longest = Math.max(longest, row.distance - left);
  }
  return longest;
}

test("no level has a problem that the bots can find", async () => {
  const reports = await inspectAll();
  assert.deepEqual(
    levels.flatMap(({ id }, i) => reports[i].problems.map((problem) => `${id}: ${problem}`)),
    [],
  );
});

test("world 1 is all on the bike, and asks for no key but steering and the flip", () => {
  for (const level of harbour) {
    assert.deepEqual(level.vehicles, ["bike"]);
    for (const { about } of level.items.filter(({ item }) => item === "hint"))
      assert.match(about, /^(steer|backflip|perfect|dodge|graze|combo|shockwave)$/, level.id);
  }
});

test("the wheels are mostly on structures, and on something that moves", (t) => {
  const rides = levels.filter((level) => !onFoot(level)).map(footingOf);
  t.diagnostic(rides.map((ride) => `${ride.id}: ${describeFooting(ride)}`).join("; "));
  assert.ok(median(rides.map(({ share }) => share)) >= 0.5);
  assert.ok(3 * rides.filter(({ moving }) => moving >= SECOND).length >= 2 * rides.length);
});

test("the throttle alone finishes the first level for bronze at best, at most one other, and no boss", (t) => {
  const [first, ...others] = levels.filter((level) => level.report.throttle.finished);
  const run = first.report.throttle;
  t.diagnostic(
    `${first.id} in ${(run.ticks / SECOND).toFixed(1)} s; also ${others.map(({ id }) => id).join() || "none"}`,
  );
  assert.ok(first.id === "01" && run.ticks < 30 * SECOND && medalOf(run, first.medals) <= 1);
  assert.ok(others.length <= 1 && !others.some((level) => has(level, "boss")));
});

test("a rider who sees nothing wins few medals, in any lane", (t) => {
  const medalled = levels.filter((level) => blindRuns(level).some(({ medal }) => medal !== "none"));
  t.diagnostic(`a medal on ${medalled.map(({ id }) => id).join() || "none"}`);
  assert.ok(4 * medalled.length <= levels.length);
});

test("in world 1 the casual bot usually has at most one fault, and sees its hits coming", (t) => {
  const reports = harbour.map((level) => level.report);
  const faults = reports.map(({ casual }) => casual.map((run) => run.faults));
  const [hits, fair] = ["bulletHits", "fairHits"].map((key) => sum(reports.map((report) => report[key])));
  t.diagnostic(
    `medians ${faults.map(median)}; most ${Math.max(...faults.flat())}; ${fair} of ${hits} hits seen coming`,
  );
  assert.ok(faults.every((runs) => median(runs) <= 1 && Math.max(...runs) <= 8));
  assert.ok(hits > 0 && fair >= 0.95 * hits);
});

test("in world 5 the casual bot usually has 2 to 6 faults on every level", (t) => {
  const medians = levels.slice(32).map(({ report }) => median(report.casual.map((run) => run.faults)));
  t.diagnostic(`medians ${medians}`);
  assert.ok(medians.every((faults) => faults >= 2 && faults <= 6));
});

test("a dozen levels or more have a cut", (t) => {
  const cut = levels.filter(hasCut).map(({ id }) => id);
  t.diagnostic(cut.join());
  assert.ok(cut.length >= 12);
});

for (const level of levels) {
  test(`${level.id} has no mere picture to ride through, and a rider who sees nothing wins no silver and no boss`, (t) => {
    const runs = blindRuns(level);
    const faults = level.report.casual.map((run) => run.faults);
    t.diagnostic(
      `on structures, and moving: ${describeFooting(footingOf(level))}; blind: ${runs.map((run) => run.medal)}`,
    );
    t.diagnostic(`casual faults: ${faults}; hits seen coming: ${level.report.fairHits} of ${level.report.bulletHits}`);
    t.diagnostic(`nearBullets: ${level.report.nearBullets}; the throttle finishes: ${level.report.throttle.finished}`);
    assert.ok(has(level, "structure") && !has(level, "landmark") && !runs.some(({ events }) => events.some(isDefeat)));
    if (level.id > "03") for (const { medal } of runs) assert.match(medal, /none|bronze/);
  });

  test(`${level.id} sends a rider back 8 s at most`, () => {
    assert.ok(level.report.longestSection <= 8 * SECOND, `${level.report.longestSection} ticks between checkpoints`);
  });

  test(`${level.id} hides a carrot that a stored run takes, and its gold needs stunts`, () => {
    const carrots = ({ events }) => events.filter(({ type }) => type === "secret").length;
    const secret = runOf(level, "secret");
    assert.ok(secret.finished && carrots(secret) === 1 && carrots(runOf(level, "expert")) === 0);
    assert.ok(runOf(level, "expert", "--no-stunts").ticks > level.medals.gold);
  });
}

for (const level of levels.filter(onFoot)) {
  test(`${level.id} is run more than it is flown, and uses the laser, a switch and something that moves`, (t) => {
    const trace = traceOf(level, "author");
    const air = trace.filter(({ surface }) => surface === "air").length / trace.length;
    t.diagnostic(`the author is in the air for ${Math.round(100 * air)}% of the time`);
    assert.ok(air <= 0.6 && footingOf(level).moving >= SECOND);
    assert.ok(has(level, "switch") && runOf(level, "author").events.some(({ type }) => type === "laser"));
  });
}

for (const level of levels.filter(hasCut)) {
  test(`${level.id} has a cut, which the author takes and gold does without`, () => {
    const uncut = runOf(level, "uncut");
    assert.ok(uncut.finished && uncut.ticks <= level.medals.gold && uncut.ticks > level.medals.author);
    const line = traceOf(level, "uncut");
    assert.ok(longestAway(traceOf(level, "author"), line) >= LEAST_CUT);
  });
}

for (const level of levels.filter((each) => has(each, "boss"))) {
  test(`${level.id} ends within 3 s of its boss's fall`, () => {
    for (const run of [runOf(level, "author"), runOf(level, "expert"), runOf(level, "casual", "--seed=1")])
      assert.ok(run.finished && run.ticks - run.events.find(isDefeat).tick <= 3 * SECOND);
  });
}
