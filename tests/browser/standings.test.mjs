// Whatever the page says of a run is true of that run: under a final front, after an upgrade, and in a challenge.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHASED, CHASED_EXPORT, CHASED_RUNS } from "../support/final-front.mjs";
import { fileOf, record } from "../support/scripts.mjs";
import { useChromium, waitForStatus } from "./support/harness.mjs";
import { codeOf, press, textsOf } from "./support/replays.mjs";
import { finishByThrottle, frames, runUntil } from "./support/riding.mjs";
import { coinsFile, finishesFile, storedFiles } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const open = (t, query = "?level=01") => game.open(t, query, { before: driveBlind, reducedMotion: "reduce" });
const until = (page, screen) => waitForStatus(page, (s, screen) => s.screen === screen, screen);
const untilSaved = (page) => waitForStatus(page, (s) => s.save === "saved");
const count = (page, selector) => page.locator(selector).count();

async function give(page, contents) {
  await page.evaluate(() => document.querySelector(".toast")?.click());
  await page.setInputFiles("#import-file", typeof contents === "string" ? contents : fileOf(contents));
  await page.locator(".toast").waitFor();
  await frames(page);
}

async function getCaught(page, throttleFrames = 1, screen = "results") {
  await page.keyboard.down("ArrowUp");
  await frames(page, throttleFrames, 100);
  await page.keyboard.up("ArrowUp");
  return runUntil(page, (s) => s.screen === screen);
}

async function racers(page) {
  await press(page, "#pause", "#ghosts");
  const names = await textsOf(page, ".ghost.racing .name");
  await press(page, "#back", "#resume");
  return names;
}

async function copiedResult(page, opener) {
  await press(page, opener, "#challenge-result");
  const text = await page.inputValue("#challenge-text");
  await press(page, "#back");
  return text.split("\n")[1];
}

test("being caught wins nothing, and a finish is a time that outranks every distance", async (t) => {
  const page = await open(t);
  await give(page, CHASED);
  await getCaught(page);
  assert.match(await page.textContent("#result-time"), /^\d+ m$/);
  assert.equal(await page.textContent(".verdict"), "Caught by the storm");
  assert.equal(await count(page, ".results .medal"), 0);
  await press(page, "#more");
  assert.equal(await count(page, "#sectors"), 0);
  await press(page, "#back");
  await press(page, "#retry");
  await getCaught(page, 8);
  assert.match(await page.textContent(".verdict"), /New bestBest \d+ m$/);
  await press(page, "#retry");
  await finishByThrottle(page);
  assert.deepEqual(await textsOf(page, "#result-time, .verdict"), ["0:06.50", "New best"]);
  await press(page, "#sectors");
  assert.equal(await count(page, ".ghost-gap"), 0, "there is no gap to a ghost that was caught");
  await press(page, "#back");
  assert.match(await copiedResult(page, "#challenge"), /^🏆 0:06.50/u);
  await press(page, "#retry");
  await getCaught(page);
  assert.equal(await page.textContent(".verdict"), "Caught by the stormBest 0:06.50");
});

test("of two who both outrun a front the faster wins, and a beaten challenge stays beaten", async (t) => {
  const link = `#${codeOf(fileOf({ ...CHASED_RUNS.tapped, name: "Ann" }))}`;
  const page = await open(t, link);
  await until(page, "play");
  await frames(page);
  assert.match(await page.textContent("#to-beat"), /beat 0:06.63/);
  await getCaught(page);
  assert.match(await page.textContent("#challenge-outcome"), /Ann. won by 14\d m/);
  await press(page, "#retry");
  await finishByThrottle(page);
  assert.match(await page.textContent("#challenge-outcome"), /You beat .Ann. by 0.13 s/);
  assert.equal(new URL(page.url()).hash, "");
  await untilSaved(page);

  await page.goto("about:blank");
  await page.goto(game.url + link);
  await until(page, "play");
  await press(page, "#pause", "#home");
  assert.equal(await count(page, "#standing-challenge"), 0);
});

test("racing an import leaves the standing challenge as it was", async (t) => {
  const page = await open(t, `#${codeOf(fileOf({ ...CHASED_RUNS.held, name: "Ann" }))}`);
  await until(page, "play");
  await give(page, record("gcc", "01", ["--bot", "casual"]).path);
  await until(page, "library");
  await press(page, "[id^=race-]");
  await until(page, "play");
  await finishByThrottle(page);
  await press(page, "#home");
  assert.match(await page.textContent("#standing-challenge"), /Ann/);
});

test("release 2's record, sectors and author time from a caught run are put right, also in the editor", async (t) => {
  const page = await open(t);
  await give(page, CHASED_EXPORT);
  await press(page, "#pause", "#home", "#editor");
  assert.match(await page.textContent(".track-row"), /Best 0:06.50/);
  await press(page, "[id^=edit-]", "#editor-ride");
  await getCaught(page, 1, "editor");
  assert.match(await page.textContent(".toast"), /The storm caught you/);
  await press(page, "#editor-name");
  assert.equal(await page.textContent("#medal-author"), "0:06.50");
  await untilSaved(page);
  const { records, sectors } = JSON.parse((await storedFiles(page))["score.json"]);
  assert.deepEqual([records.length, records[0].ticks, records[0].score], [1, 390, CHASED_RUNS.held.result.score]);
  assert.equal(sectors.length, 2);
  await press(page, "#editor-back", "#back", "#replays");
  await page
    .getByRole("button", { name: "Chased" })
    .or(page.getByRole("tab", { name: "Chased" }))
    .dispatchEvent("click");
  await frames(page);
  const shown = await textsOf(page, ".replay-time");
  assert.deepEqual([shown[0], shown.includes("4 m"), shown.includes("0:06.63")], ["0:06.50", true, true]);
  assert.deepEqual(await textsOf(page, ".replay-row .badge"), ["Best run"]);
});

test("a ghost that comes with a track is the author's only if it set the author time", async (t) => {
  const friend = await open(t);
  await give(friend, { ...CHASED, medals: { ...CHASED.medals, author: 380 } });
  await finishByThrottle(friend);
  await press(friend, "#tracks", "[id^=share-]");
  const page = await open(t, await friend.inputValue("#track-text"));
  await until(page, "play");
  assert.deepEqual(await racers(page), ["Shared ghost"]);
});

test("after an upgrade, the sectors and Your best are of the vehicle in use", async (t) => {
  const page = await open(t);
  await give(page, fileOf(coinsFile("00000000000000c1", 900)));
  const { tick: starter } = await finishByThrottle(page);
  await press(page, "#garage", "#garage-engine", "#garage-buy", "#back", "#levels", "#level-01");
  assert.deepEqual(await racers(page), ["Best, other vehicle"]);
  const { tick } = await finishByThrottle(page);
  assert.notEqual(tick, starter);
  const time = await page.textContent("#result-time");
  await press(page, "#sectors");
  assert.equal(await page.textContent("#sum-of-best"), `Your dream time: ${time}`);
  assert.deepEqual([...new Set(await textsOf(page, ".sector-table td:nth-child(3)"))], ["–"]);
  await press(page, "#back", "#retry");
  assert.deepEqual(await racers(page), ["Your best"]);
});

test("a copied result has that run's medal, from the library and the viewer too", async (t) => {
  const page = await open(t);
  await finishByThrottle(page);
  const won = await copiedResult(page, "#challenge");
  assert.match(won, /^(🥉|🥈|🥇)/u);
  await press(page, "#practice");
  await frames(page);
  await page.keyboard.down("ArrowUp");
  await frames(page, 4, 250);
  await page.keyboard.up("ArrowUp");
  await frames(page, 2, 250);
  await finishByThrottle(page);
  assert.match(await copiedResult(page, "#challenge"), /^🏁.*No record: practice/u);
  await press(page, "#home", "#replays");
  const best = ".replay-row:first-child";
  assert.equal(await copiedResult(page, `${best} [id^=share-]`), won);
  assert.match(await copiedResult(page, ".replay-row:last-child [id^=share-]"), /^🏁/u);
  await press(page, `${best} [id^=watch-]`);
  assert.equal(await copiedResult(page, "#replay-share"), won);
});

test("a world in one go goes on through a Retry, and says when it is broken off", async (t) => {
  const page = await open(t);
  await give(page, fileOf(finishesFile(["08"])));
  await press(page, "#pause", "#levels", "#world-run-1");
  const { tick } = await finishByThrottle(page);
  await press(page, "#retry");
  assert.match(await page.textContent("#world-run"), /1 of 8.*level 02 is next/);
  await finishByThrottle(page);
  assert.ok((await page.textContent("#world-run")).startsWith(`World 1, 1 of 8: 0:${Math.floor((2 * tick) / 60)}.`));
  await press(page, "#practice");
  await finishByThrottle(page);
  assert.deepEqual([await count(page, "#world-run"), await count(page, "#world-run-ended")], [0, 1]);
  await press(page, "#levels", "#world-run-1", "#pause", "#home");
  assert.match(await page.textContent(".toast"), /In one go has ended/);
});
