// Outrun, the calendar and missions, on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf, freshPath } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { press } from "./support/replays.mjs";
import { finishByThrottle, frames, rideTrace, runUntil } from "./support/riding.mjs";
import { progressFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const finish = (level, medal = 1) => ({ level, medal, scoreGoal: 0, coinGoal: 0 });

async function openWith(t, tables, options) {
  const before = (page) => Promise.all([driveBlind(page), page.clock.setFixedTime("2027-03-14T12:00Z")]);
  const page = await game.open(t, "?level=01", { before, reducedMotion: "reduce", ...options });
  await page.setInputFiles("#import-file", fileOf(progressFile(tables)));
  await page.locator(".toast").waitFor();
  await press(page, "#pause", "#home");
  return page;
}

test("Outrun is locked until level 03 is finished", async (t) => {
  const page = await openWith(t, { finishes: [finish("02")] });
  await press(page, "#outrun");
  assert.match(await page.textContent(".toast.problem"), /Finish level 03/);
});

test("a run ends in a distance, which is kept, copied with its link, and retried by one key", async (t) => {
  const page = await openWith(t, { finishes: [finish("03")] });
  await press(page, "#outrun", "#outrun-today");
  assert.equal((await waitForStatus(page, (s) => s.screen === "play")).level, "outrun-20270314");
  await page.keyboard.down("ArrowUp");
  await frames(page, 12, 250);
  await page.keyboard.up("ArrowUp");
  await runUntil(page, (s) => s.screen === "results");
  const distance = await page.textContent("#result-time");
  assert.match(distance, /^\d+ m$/);

  await press(page, "#challenge", "#challenge-result");
  const lines = await page.inputValue("#challenge-text");
  assert.match(lines, new RegExp(`^Hailrider · Outrun.*\\n.* ${distance} · .*\\nhttp.*#hr1\\.`));
  assert.equal(`${runTool("gcc", ["verify", fileOf(lines), "--json"]).json.distance} m`, distance);
  await press(page, "#back");
  await page.keyboard.press("KeyT");
  await waitForStatus(page, (s) => s.screen === "play" && s.tick === 0);
  await press(page, "#pause", "#home", "#outrun");
  assert.deepEqual(await page.locator(".figures dd").allTextContents(), [distance, distance]);
  await press(page, "#outrun-random");
  assert.match((await waitForStatus(page, (s) => s.screen === "play")).level, /^outrun-\d{10}$/);
});

test("the calendar has the streak and past days, and keeps a day that a wrong clock allowed", async (t) => {
  const days = ["12", "13", "20"].map((day) => finish(`daily-2027-03-${day}`, 3));
  const page = await openWith(t, { finishes: days });
  await press(page, "#calendar");
  assert.equal(await page.textContent("#streak"), "2 days in a row");
  assert.equal(await page.locator(".calendar .medal").count(), 3);
  assert.ok(await page.isDisabled("#daily-2027-03-15"));
  await press(page, "#month-earlier", "#daily-2027-02-28");
  assert.equal((await waitForStatus(page, (s) => s.screen === "play")).level, "daily-2027-02-28");
});

test("a mission is done in a run, pays a look, and gives way to the next", async (t) => {
  const page = await openWith(t, { finishes: [finish("03")] });
  await press(page, "#levels", "#level-01");
  await page.keyboard.down("ArrowUp");
  for (let flips = 0; flips < 2; flips++) {
    await runUntil(page, (s) => !s.grounded && s.tick > 60, { ms: 50 });
    await page.keyboard.down("Space");
    await frames(page, 3, 250);
    await page.keyboard.up("Space");
    await runUntil(page, (s) => s.grounded, { ms: 50 });
  }
  await finishByThrottle(page);
  await page.locator("#wear-new", { hasText: "Mission done: Land 2 flips" }).waitFor();
  await press(page, "#wear-new", "#levels", "#back");
  if ((await status(page)).screen === "results") await press(page, "#retry", "#pause", "#home");
  await press(page, "#missions");
  assert.equal(await page.getAttribute("#wear-trail-flips-2", "aria-pressed"), "true");
  assert.equal(await page.locator(".mission").count(), 3);
  assert.equal(await page.locator(".mission", { hasText: "Land 2 flips" }).count(), 0);
});

test("Outrun's menu and the calendar follow the day over midnight, and say when it turns", async (t) => {
  const page = await openWith(t, { finishes: [finish("03")] }, { timezoneId: "Europe/Madrid", locale: "en-GB" });
  await press(page, "#calendar");
  assert.match(await page.textContent("#day-turns"), /comes at 1:00/);
  await page.clock.setFixedTime("2027-03-15T00:00:01Z");
  await page.locator("#daily-2027-03-15.primary:enabled").waitFor();

  await press(page, "#back", "#outrun");
  await page.clock.setFixedTime("2027-03-28T00:00:01Z");
  await page.locator("#day-turns", { hasText: "2:00" }).waitFor();
  assert.equal((await press(page, "#outrun-today")).level, "outrun-20270328");
});

test("the third carrot wins the hen, who rides the same run and is kept, and a locked rider is only tried on", async (t) => {
  const page = await openWith(t, { finishes: ["02", "03"].map((level) => ({ ...finish(level), carrotGoal: 1 })) });
  const trace = freshPath("trace.csv");
  const { ticks } = runTool("gcc", ["run", "01", "--bot", "secret", "--trace", trace, "--json"]).json;
  async function rideToTheCarrot() {
    await rideTrace(page, readFileSync(trace, "utf8"));
    assert.equal((await runUntil(page, (s) => s.screen === "results")).tick, ticks);
  }
  await press(page, "#levels", "#level-01");
  await rideToTheCarrot();
  await page.locator("#wear-new", { hasText: "New rider: Hen!" }).waitFor();
  await press(page, "#wear-new", "#retry");
  await rideToTheCarrot();
  await press(page, "#garage", "#garage-riders", "#garage-rider-moose");
  assert.equal(await page.textContent("#garage-short"), "7 more to find");

  await waitForStatus(page, (s) => s.save === "saved");
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "play" && s.download === "fetched");
  await press(page, "#pause", "#home", "#garage", "#garage-riders");
  assert.equal(await page.textContent("#garage-name"), "Hen");
});

test("each prize is a different picture of the rider", async (t) => {
  const { missions } = JSON.parse(
    readFileSync(inRoot("assets/courses/missions.json"), "utf8").replace(/^\/\/.*/gm, ""),
  );
  const page = await openWith(t, { format: 3, missions: missions.map(({ id }) => ({ id })) });
  await press(page, "#missions");
  const pictures = await page.$$eval(".portrait", (all) => all.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, missions.length);
});
