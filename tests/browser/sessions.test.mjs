// Riding and watching are separate: what is watched never reaches the ride in hand, nor a ranked run.
// Neither do pauses or practice pass for a ranked run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { useChromium, waitForStatus } from "./support/harness.mjs";
import { codeOf, press, textsOf, type } from "./support/replays.mjs";
import { finishByThrottle, frames, runUntil } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const open = (t, query) => game.open(t, query, { before: driveBlind, reducedMotion: "reduce" });
const until = (page, screen) => waitForStatus(page, (s, screen) => s.screen === screen, screen);

test("Ride, after Compare on a Watch link of a Swift 3/3/3, is on the player's own bike", async (t) => {
  const theirs = record("gcc", "01", ["--bot", "casual", "--vehicle", "swift", "--upgrades", "3"]);
  const page = await open(t, `?watch#${codeOf(theirs.path)}`);
  await until(page, "replay");
  assert.equal((await frames(page)).model, "swift");
  await press(page, "#replay-compare", "#ghosts-ride");
  await until(page, "play");
  const ride = await frames(page);
  assert.deepEqual([ride.state, ride.model, ride.practising], ["ready", "bike", false]);
  const starter = record("gcc", "01", { ticks: 3000, inputs: [{ tick: 0, throttle: 1 }] });
  assert.equal((await finishByThrottle(page)).tick, JSON.parse(starter.text).result.ticks);
  assert.equal(await page.locator("#result-unranked").count(), 0);
});

test("the gaps at the finish and a practice mark are still there after watching", async (t) => {
  const page = await open(t, "?level=01");
  await finishByThrottle(page);
  await press(page, "#race-run");
  await finishByThrottle(page);
  await press(page, "#sectors");
  const gaps = await textsOf(page, ".ghost-gap");
  assert.equal(gaps.length, 1);
  await press(page, "#back", "#watch-replay", "#replay-back", "#sectors");
  assert.deepEqual(await textsOf(page, ".ghost-gap"), gaps);
  await press(page, "#back");

  await press(page, "#practice");
  await page.keyboard.down("ArrowUp");
  const marked = await frames(page, 8, 250);
  await page.keyboard.press("KeyV");
  await page.keyboard.up("ArrowUp");
  await press(page, "#pause", "#ghosts", "#ghost-watch-0", "#replay-back", "#back", "#resume");
  await page.keyboard.down("KeyZ");
  assert.ok((await frames(page, 2, 250)).tick < marked.tick - 30);
  await page.keyboard.up("KeyZ");
  assert.equal((await type(page, "KeyT")).tick, marked.tick);
});

test("the eleventh pause makes a run assisted, and its link says so to the tool", async (t) => {
  const page = await open(t, "?level=01");
  for (let pauses = 1; pauses <= 11; pauses++) {
    await page.keyboard.down("ArrowUp");
    await frames(page, 3);
    await page.keyboard.up("ArrowUp");
    const paused = await type(page, "KeyP");
    assert.deepEqual([paused.screen, paused.pauses, paused.assisted], ["pause", pauses, pauses > 10]);
    assert.equal(/ten pauses/.test(await page.textContent("#toasts")), pauses > 10);
    await type(page, "KeyP");
  }
  await finishByThrottle(page);
  assert.equal(await page.textContent("#result-unranked"), "No record: assisted");
  await press(page, "#challenge");
  const { verdict, reason } = runTool("gcc", [
    "verify",
    fileOf(await page.inputValue("#challenge-text")),
    "--json",
  ]).json;
  assert.deepEqual([verdict, reason], ["verified", "assisted"]);
});

test("a ranked run's result has its medal and its stars, and the same run as practice has neither", async (t) => {
  const page = await open(t, "?level=01");
  for (const isPractice of [false, true]) {
    await finishByThrottle(page);
    await press(page, "#sectors");
    assert.equal(/★/.test(await page.textContent("#screen")), !isPractice);
    await press(page, "#back", "#challenge", "#challenge-result");
    assert.match(await page.inputValue("#challenge-text"), isPractice ? /🏁/u : /🥉|🥈|🥇/u);
    await press(page, "#back", "#practice");
  }
});

test("practice beats no challenger", async (t) => {
  const late = record("gcc", "01", { ticks: 3000, inputs: [{ tick: 60, throttle: 1 }] });
  const page = await open(t, `#${codeOf(late.path)}`);
  await until(page, "play");
  await press(page, "#pause", "#practice");
  await finishByThrottle(page);
  assert.equal(await page.locator("#challenge-outcome").count(), 0);
  await press(page, "#practice");
  await finishByThrottle(page);
  assert.match(await page.textContent("#challenge-outcome"), /You beat/);
});

test("landing help is offered after the ghost has had its turn, lands the same flip, and makes a run that is assisted", async (t) => {
  const track = [
    { piece: "straight", length: 60, width: 20 },
    { piece: "ramp", length: 16, rise: 3.5 },
    { piece: "gap", length: 5, rise: -3.5 },
    { piece: "straight", length: 90 },
  ];
  const level = fileOf({ format: 1, sim: 3, name: "One jump", vehicle: "bike", medals: { bronze: 3000 }, track });
  const page = await open(t, `?watch#${codeOf(record("gcc", level, ["--bot", "casual"]).path)}`);
  await until(page, "replay");
  await press(page, "#replay-compare", "#ghosts-ride");
  await until(page, "play");
  const letGoUpsideDown = async () => {
    await page.keyboard.down("ArrowUp");
    await runUntil(page, (s) => !s.grounded && s.speed > 15, { ms: 50 });
    await frames(page, 6);
    await page.keyboard.down("Space");
    await frames(page, 25);
    await page.keyboard.up("Space");
    const landed = await runUntil(page, (s) => s.grounded);
    await page.keyboard.up("ArrowUp");
    return landed;
  };
  for (let faults = 1; faults <= 5; faults++) {
    assert.equal(await page.locator("#take-landing-help").count(), 0);
    assert.equal((await letGoUpsideDown()).faults, faults);
    await frames(page, 8, 250);
  }
  await type(page, "KeyP");
  assert.equal(await page.locator("#landing-help").count(), 1);
  await press(page, "#take-landing-help");
  const ready = await frames(page);
  assert.deepEqual([ready.screen, ready.state, ready.assisted], ["play", "ready", true]);
  assert.equal(await page.textContent("#helped"), "Landing help");
  assert.equal((await letGoUpsideDown()).faults, 0);
  await finishByThrottle(page);
  assert.equal(await page.textContent("#result-unranked"), "No record: assisted");
  await press(page, "#challenge");
  const { json } = runTool("gcc", ["verify", fileOf(await page.inputValue("#challenge-text")), "--json"]);
  assert.deepEqual([json.verdict, json.reason, json.medal], ["verified", "assisted", "none"]);
});
