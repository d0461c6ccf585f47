// What a player may do next, as fast-check commands. Each step is followed by a check of every rule.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { inRoot } from "../../../tools/paths.mjs";
import { fileOf, record } from "../../support/scripts.mjs";
import { TIMEOUT_MS, clearToasts, status } from "../support/harness.mjs";
import { codeOf } from "../support/replays.mjs";
import { frames } from "../support/riding.mjs";
import { coinsFile, finishesFile } from "../support/storage.mjs";
import { RULES, isUpToDate } from "./rules.mjs";

const THROTTLE = (tick) => ({ ticks: 4000, inputs: [{ tick, throttle: 1 }] });
const SWIFT = record("gcc", "01", ["--bot", "casual", "--vehicle", "swift", "--upgrades", "3"]);
const SLOW = record("gcc", "01", THROTTLE(120));
const TRACK = {
  format: 1,
  sim: 2,
  name: "Dash",
  vehicle: "bike",
  track: [{ piece: "straight", length: 40, items: [{ item: "coin", at: 20 }] }],
};
const fixture = (path) => readFileSync(inRoot("tests/fixtures", path), "utf8");

const LINKS = {
  "a challenge on a Swift": `#${codeOf(SWIFT.path)}`,
  "a Watch link of a Swift": `?watch#${codeOf(SWIFT.path)}`,
  "a slow challenge": `#${codeOf(SLOW.path)}`,
  "a track with a ghost": `#${fixture("tracks/format-1-ghost.txt").trim().replace(/^.*#/, "")}`,
  "level 01": "?level=01",
};
const FILES = {
  coins: coinsFile(1, 900),
  "three finishes": finishesFile(["01", "02", "03"]),
  "another device's progress": fixture("release-2/career/export.json"),
  "a Swift's replay": SWIFT.text,
  "a slow replay": SLOW.text,
  "a track": JSON.stringify(TRACK),
};

/** The controls that only look, by their ids. */
const LOOKING =
  /^(back|more|pinning|levels|settings|keys|sectors|ghosts|replays|tracks|bin|calendar|missions|challenge|enter-code|keep-trying|skip|watch-.*|ghost-watch-\d|replay-(?!take-over|race).*|replays-.*|month-.*|clip-.*|garage-(next|previous|bike|car|kart|riders|short|engine|grip|suspension))$/;
const WAYS_OUT = ["home", "pause", "replay-back", "editor-back", "test-edit", "keep-trying", "back", "more"];
/** For each place, the controls that lead there, the nearest first. The first of them arrives. */
const ROUTES = {
  "level 01": ["level-01", "levels"],
  practice: ["practice", "pause", "play"],
  "a replay": ["watch-", "replays"],
  "a ghost": ["ghost-watch-", "ghost-add-bronze", "ghosts", "pause", "play"],
  "a purchase": ["garage-buy", "garage-next", "garage"],
  "an upgrade": ["garage-buy", "garage-engine", "garage"],
  "a deletion": ["delete-", "replays"],
  "a track's deletion": ["delete-", "editor"],
  "the bin": ["confirm-delete", "empty-bin", "bin", "replays"],
  "a slower speed": ["speed-0.8", "settings"],
  "full speed": ["speed-1", "settings"],
  Outrun: ["outrun-today", "outrun"],
};

/** Takes one step, and checks the rules. `act` may resolve to more that is to be known of the step. */
async function take(model, walker, facts, act) {
  const before = model.seen;
  const step = { ...facts, ...(await act()) };
  await walker.settle();
  let after = await walker.look();
  for (const end = Date.now() + TIMEOUT_MS; !isUpToDate(after); after = await walker.look())
    assert.ok(Date.now() < end, `the screen never caught up with the save: ${JSON.stringify(after.page)}`);
  const ride = model.rides.get(walker.page) ?? { ticks: 0, pauses: 0 };
  model.rides.set(walker.page, ride);
  for (const rule of RULES) await rule({ step, before, after, ride, walker });
  if (after.run.state === "ready" && after.run.tick === 0 && after.run.screen === "play")
    Object.assign(ride, { ticks: 0, pauses: 0, wasSlowed: false, toBeat: after.page.toBeat });
  model.seen = after;
  model.tally.steps++;
  model.tally.finishes += Number(Boolean(step.finishes));
  model.tally.screens.add(after.run.screen);
  assert.deepEqual(walker.errors.flat(), [], "the page reported errors");
}

function press(model, walker, control) {
  const { run, page } = model.seen;
  const triesPaint = control.startsWith("garage-paint") && !page.isVehicleInUse;
  // After a run the garage takes the scene, so only from the title does it merely look.
  const onlyLooks = LOOKING.test(control) || triesPaint || (control === "garage" && run.screen === "title");
  return take(model, walker, { control, onlyLooks: onlyLooks && !page.isPinning }, () => walker.click(control));
}

async function follow(model, walker, route) {
  for (let presses = 0; presses < 11; presses++) {
    const ids = (await walker.controls()).flat();
    const matches = (wanted) => (id) => (wanted.endsWith("-") ? id.startsWith(wanted) : id === wanted);
    const control = [...route, ...WAYS_OUT].map((wanted) => ids.find(matches(wanted))).find(Boolean);
    if (control) await press(model, walker, control);
    if (!control || matches(route[0])(control)) return;
  }
}

/** Holds the throttle, with a pause after each of the first few frames. */
async function holdThrottle(model, { page }, seconds, pauses) {
  const ride = model.rides.get(page);
  let now = await status(page);
  await page.keyboard.down("ArrowUp");
  for (let frame = 0; frame < 4 * seconds && now.screen === "play";) {
    const count = frame < pauses ? 1 : Math.min(8, 4 * seconds - frame);
    const before = now;
    now = await frames(page, count, 250);
    ride.ticks += now.tick - before.tick;
    ride.wasSlowed ||= model.seen.store.speed < 1 && now.tick > before.tick;
    if ((frame += count) > pauses || now.screen !== "play") continue;
    for (const key of ["KeyP", "KeyP"]) await page.keyboard.press(key);
    ride.pauses += Number(now.tick > before.tick);
  }
  await page.keyboard.up("ArrowUp");
  return { finishes: now.screen === "results" };
}

async function rideFor(model, walker, seconds, pauses) {
  const ids = (await walker.controls()).flat();
  const start = ["resume", "retry", "ghosts-ride", "replay-race"].find((id) => ids.includes(id));
  if (model.seen.run.screen !== "play") await follow(model, walker, start ? [start] : ROUTES["level 01"]);
  if (model.seen.run.screen === "play")
    await take(model, walker, {}, () => holdThrottle(model, walker, seconds, pauses));
}

async function bring({ page }, text) {
  await clearToasts(page);
  await page.setInputFiles("#import-file", fileOf(text));
  await page.locator(".toast").waitFor({ state: "attached" });
}

async function openInPlace({ page }, fragment) {
  await clearToasts(page);
  const isNew = await page.evaluate((hash) => location.hash !== hash && Boolean((location.hash = hash)), fragment);
  if (isNew) await page.locator(".toast").waitFor({ state: "attached" });
}

async function goBack(walker) {
  const before = (await status(walker.page)).screen;
  // Anywhere else, Back would leave the game.
  if (before === "title" || (await walker.page.evaluate(() => history.state)) !== "menu") return;
  await walker.page.evaluate(
    () => new Promise((done) => (addEventListener("popstate", done, { once: true }), history.back())),
  );
}

/** A command whose name is worked out as it runs is shown by that name in a failure's route. */
const command = (name, run) => ({
  name,
  check: () => true,
  run(model, walker) {
    return run(model, walker, (told) => (this.name = told));
  },
  toString() {
    return this.name;
  },
});
const step = (name, facts, act) =>
  command(name, (model, walker) => take(model, walker, facts, () => act(walker, model)));
const oneOf = (table) => fc.constantFrom(...Object.keys(table));

const anyControl = fc.tuple(fc.nat(999), fc.nat(999)).map(([kind, member]) =>
  command("press nothing", async (model, walker, tell) => {
    const kinds = await walker.controls();
    const ids = kinds[kind % kinds.length] ?? [];
    if (ids.length === 0) return;
    tell(`press #${ids[member % ids.length]}`);
    await press(model, walker, ids[member % ids.length]);
  }),
);

const STEPS = [
  [14, anyControl],
  [5, oneOf(ROUTES).map((place) => command(`go to ${place}`, (model, walker) => follow(model, walker, ROUTES[place])))],
  [
    5,
    fc
      .tuple(fc.constantFrom(50, 50, 2), fc.constantFrom(0, 0, 0, 4, 12))
      .map(([seconds, pauses]) =>
        command(`ride ${seconds} s, ${pauses} pauses`, (model, walker) => rideFor(model, walker, seconds, pauses)),
      ),
  ],
  [
    2,
    fc
      .constantFrom("Escape", "KeyT", "KeyV", "KeyG")
      .map((key) => step(`key ${key}`, { onlyLooks: key === "Escape" }, ({ page }) => page.keyboard.press(key))),
  ],
  [1, fc.constant(0).map(() => step("the browser's Back", { onlyLooks: true }, goBack))],
  [1, fc.constant(0).map(() => step("reload", {}, (walker) => walker.visit()))],
  [1, oneOf(LINKS).map((name) => step(`open ${name}`, {}, (walker) => walker.visit(LINKS[name])))],
  [
    1,
    oneOf(LINKS)
      .filter((name) => LINKS[name].startsWith("#"))
      .map((name) => step(`paste ${name} in the address`, {}, (walker) => openInPlace(walker, LINKS[name]))),
  ],
  [2, oneOf(FILES).map((name) => step(`import ${name}`, { imports: true }, (walker) => bring(walker, FILES[name])))],
  [
    1,
    fc
      .constant(0)
      .map(() =>
        step(
          "back up",
          { onlyLooks: true },
          async (walker, model) => void (model.backup = { text: await walker.backUp(), holds: model.seen.store.live }),
        ),
      ),
  ],
  [
    1,
    fc
      .constant(0)
      .map(() =>
        step(
          "import the backup",
          { imports: true },
          async (walker, { backup }) => backup && (await bring(walker, backup.text), { restores: backup.holds }),
        ),
      ),
  ],
  [1, fc.constant(0).map(() => step("change tabs", {}, (walker) => walker.switchTab()))],
  [
    1,
    fc
      .constantFrom(1, 365, -365)
      .map((days) => step(`move the clock ${days} days`, {}, (walker) => walker.moveClock(days))),
  ],
];

/** @param {number} most */
export const walks = (most) =>
  fc.commands(
    STEPS.flatMap(([weight, arbitrary]) => Array(weight).fill(arbitrary)),
    { maxCommands: most, size: "max" },
  );

/** Resolves to the model of a walk that has just begun. */
export async function beginWalk(walker, tally) {
  tally.walks++;
  const model = { tally, rides: new Map(), seen: await walker.look() };
  await take(model, walker, {}, () => {});
  return model;
}
