// Practice, sectors, comparing, clips, names and challenges that stay.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileOf, freshPath, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { arrive, codeOf, press, textsOf, type } from "./support/replays.mjs";
import { boxOf, driveFrames, finishByThrottle, frames, rideTrace, runUntil } from "./support/riding.mjs";
import { progressFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const open = (t, query = "?level=01", before = driveBlind) => game.open(t, query, { before, reducedMotion: "reduce" });
const verify = (text) => runTool("gcc", ["verify", fileOf(text), "--json"]).json;
const THROTTLE = { ticks: 3000, inputs: [{ tick: 0, throttle: 1 }] };
const until = (page, screen) => waitForStatus(page, (s, screen) => s.screen === screen, screen);

async function linkOf(page) {
  await press(page, "#challenge");
  const link = await page.inputValue("#challenge-text");
  await press(page, "#back");
  return link;
}

test("practice rewinds, retries from a mark, and leaves a replay that verifies as unranked", async (t) => {
  const page = await open(t);
  await page.keyboard.down("ArrowUp");
  const { tick } = await frames(page, 16, 250);
  await press(page, "#pause", "#practice");
  await until(page, "play");
  await page.keyboard.down("KeyZ");
  const rewound = await frames(page, 3, 250);
  await page.keyboard.up("KeyZ");
  assert.ok(rewound.practising && rewound.tick < tick - 50 && rewound.tick > 0, `${rewound.tick} of ${tick}`);
  const marked = await frames(page, 4, 250);
  await page.keyboard.press("KeyV");
  await frames(page, 8, 250);
  assert.match(await page.textContent("#practising"), /no record.*Mark 0:0/);
  await page.keyboard.press("KeyT");
  const retried = await status(page);
  assert.deepEqual([retried.tick, retried.speed, retried.score], [marked.tick, marked.speed, marked.score]);
  await finishByThrottle(page);
  assert.equal(await page.textContent("#result-unranked"), "No record: practice");
  const { verdict, reason } = verify(await linkOf(page));
  assert.deepEqual([verdict, reason], ["verified", "practice"]);
  const ended = await press(page, "#practice");
  assert.deepEqual([ended.practising, ended.tick], [false, 0]);
  await press(page, "#pause", "#replays");
  assert.match(await page.textContent(".replay-row"), /No record: practice/);
});

test("a friend's bike is lent only for practice", async (t) => {
  const theirs = record("gcc", "01", ["--bot", "casual", "--vehicle", "swift", "--upgrades", "3"]);
  const page = await open(t, `#${codeOf(theirs.path)}`);
  await press(page, "#pause", "#ghosts", "#ghost-watch-0", "#replay-take-over");
  await until(page, "play");
  const restarted = await type(page, "KeyT");
  assert.deepEqual([restarted.model, restarted.practising], ["swift", true]);
  const own = await press(page, "#pause", "#practice");
  assert.deepEqual([own.model, own.practising], ["bike", false]);
});

test("the results have sectors and the gaps at the finish, and a tie is no loss", async (t) => {
  const page = await open(t);
  await finishByThrottle(page);
  await press(page, "#ghosts", "#live-gap", "#ghosts-ride");
  await page.keyboard.down("ArrowUp");
  await frames(page, 8, 250);
  await page.waitForTimeout(250);
  await frames(page);
  assert.match(await page.textContent("#ghost-gaps"), /Your best[±+-]0\.0\d/);
  await finishByThrottle(page);
  assert.deepEqual(
    [await textsOf(page, ".verdict .gap:not(.bad)"), await textsOf(page, ".results .ghost-gap")],
    [["±0.00"], []],
  );
  const files = [fileOf(await linkOf(page)), record("gcc", "01", ["--bot", "author"]).path];
  const { sectors } = runTool("gcc", ["splits", ...files, "--json"]).json;
  await press(page, "#sectors");
  assert.deepEqual(await textsOf(page, ".ghost-gap"), ["Your best±0.00"]);
  await page.locator("tbody tr:first-child td:last-child .gap").waitFor();
  const seconds = (column) => sectors.map(({ ticks }) => (ticks[column] / 60).toFixed(2));
  assert.deepEqual(
    await textsOf(page, "tbody td:nth-child(2)"),
    seconds(0).map((time) => `★ ${time}`),
  );
  assert.deepEqual(await textsOf(page, "tbody td:last-child .muted"), seconds(1));

  await press(page, "#back", "#retry", "#pause", "#ghosts", "#ghost-remove-0");
  assert.ok(await page.isChecked("#ghost-best"));
  assert.equal((await press(page, "#ghosts-ride")).ghosts, 0);
});

test("two runs are compared, a loss is sought by a click, and a medal's ghost plays in its own time", async (t) => {
  const page = await open(t);
  await finishByThrottle(page);
  await press(page, "#watch-replay", "#replay-play", "#replay-compare", "#ghost-add-gold");
  await page.locator("#ghost-watch-0").waitFor();
  await press(page, "#back");
  assert.equal(await page.locator(".input-display").count(), 2);
  assert.equal(await page.locator(".losses button", { hasText: /Part \d, \d+ m\+0\.\d\d/ }).count(), 3);
  const box = await boxOf(page, "#compare-plot");
  await page.mouse.click(box.x + box.width / 2, box.y + 9);
  const { tick } = await arrive(page);
  assert.ok(tick > 700 && tick < 1000, String(tick));

  await press(page, "#compare-with");
  const gold = await page.textContent(".ghost.racing .muted");
  await press(page, "#ghost-watch-0");
  assert.equal(await page.textContent(".timeline > .muted"), gold);
});

test("a named challenge stays through Home and a reload, and the results offer a reply", async (t) => {
  const sender = await open(t);
  await finishByThrottle(sender);
  await press(sender, "#challenge");
  await sender.locator("#rider-name").fill("<b>小明", { force: true });
  const { hash } = new URL(await sender.inputValue("#challenge-text"));

  // The sender's own best is the very same run.
  await sender.evaluate((hash) => (location.hash = hash), hash);
  await until(sender, "play");
  await frames(sender);
  assert.match(await sender.textContent("#to-beat"), /<b>小明.: beat 0:2/);
  await press(sender, "#pause", "#home");
  await waitForStatus(sender, (s) => s.save === "saved");
  await sender.goto(game.url);
  await until(sender, "title");
  await press(sender, "#race-challenge");
  await finishByThrottle(sender);
  assert.match(await sender.textContent("#challenge-outcome"), /A tie with .<b>小明/);
  assert.equal(await sender.textContent("#challenge"), "Reply");

  const watcher = await open(t, `?watch${hash}`);
  await until(watcher, "replay");
  assert.equal(await watcher.textContent("#replay-notice"), "<b>小明");
});

test("a locked level gives no medal, an unfinished run no time to beat, and an edited one is refused", async (t) => {
  const unfinished = record("gcc", "01", { ...THROTTLE, ticks: 300 });
  const page = await open(t, `#${codeOf(unfinished.path)}`);
  await frames(page);
  assert.match(await page.textContent("#to-beat"), /did not finish/);

  const run = record("gcc", "02", ["--bot", "author"]);
  const trace = freshPath("trace.csv");
  runTool("gcc", ["run", "02", "--bot", "author", "--trace", trace]);
  await page.setInputFiles("#import-file", fileOf(run.text.replace(/"score":\d+/, '"score":999999')));
  assert.match(await page.locator(".toast.problem").textContent(), /has been edited/);
  await page.setInputFiles("#import-file", fileOf(`Try {this}:\n${codeOf(run.path)}\n`, "message.txt"));
  await until(page, "library");
  await press(page, "[id^=race-]");
  await rideTrace(page, readFileSync(trace, "utf8"));
  await runUntil(page, (s) => s.screen === "results");
  assert.match(await page.textContent(".verdict"), /still locked/);
  assert.equal(await page.locator(".time .medal").count(), 0);
});

test("a world in one go counts a try that was given up", async (t) => {
  const page = await open(t);
  await page.setInputFiles(
    "#import-file",
    fileOf(progressFile({ finishes: [{ level: "08", medal: 1, scoreGoal: 0, coinGoal: 0 }] })),
  );
  await page.locator(".toast").waitFor();
  await press(page, "#pause", "#levels");
  assert.equal(await page.locator("[id^=world-run-]").count(), 1);
  await press(page, "#world-run-1");
  await page.keyboard.down("ArrowUp");
  const { tick: wasted } = await frames(page, 8, 250);
  await page.keyboard.press("KeyT");
  const { tick } = await finishByThrottle(page);
  const total = `World 1, 1 of 8: 0:${Math.floor((tick + wasted) / 60)}.`;
  assert.ok((await page.textContent("#world-run")).startsWith(total));
  assert.equal((await press(page, "#next")).level, "02");
  assert.ok((await page.textContent("#world-run")).startsWith(total));
});

async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 100_000 }), act()]);
  const path = freshPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const streamsOf = (path) =>
  JSON.parse(execFileSync("ffprobe", ["-v", "error", "-show_streams", "-of", "json", path])).streams;

test("a clip has 60 frames a second and sound, whatever the window does, and can be cancelled", async (t) => {
  const page = await open(t, "?level=01&quality=low", driveFrames);
  await page.setInputFiles(
    "#import-file",
    fileOf({ format: 1, sim: 2, name: "Dash", vehicle: "bike", track: [{ piece: "straight", length: 20 }] }),
  );
  await page.locator(".toast").waitFor();
  const { tick } = await finishByThrottle(page);
  let files = 0;
  page.on("download", () => files++);
  await press(page, "#clip", "#clip-cancel");
  await press(page, "#clip-shape-vertical", "#clip-hud");
  await page.locator("#clip-from").fill(String(tick), { force: true });
  const path = await saved(page, async () => {
    await page.locator("#clip-make").dblclick({ force: true });
    await page.setViewportSize({ width: 500, height: 300 });
  });
  assert.match(path, /hailrider-dash\.mp4$/);
  const [video, audio] = streamsOf(path);
  assert.deepEqual([video.width, video.height, video.r_frame_rate, audio.channels], [720, 1280, "60/1", 2]);
  // Level 3.1 allows 720p at only 30 frames a second.
  assert.ok(video.codec_name !== "h264" || video.level >= 32, `H.264 level ${video.level}`);
  assert.ok(Math.abs(video.nb_frames - 30) <= 1, video.nb_frames);
  const samples = execFileSync("ffmpeg", ["-v", "error", "-xerror", "-i", path, "-f", "null", "-", "-f", "s8", "-"]);
  assert.ok(
    new Int8Array(samples).some((sample) => sample > 6),
    "it is silent",
  );

  await press(page, "#back", "#watch-replay");
  const still = readFileSync(await saved(page, () => page.keyboard.press("KeyI")));
  assert.deepEqual([still.toString("latin1", 1, 4), files], ["PNG", 2]);
});

/** Ends on the results of a short track with this name. */
async function rideTrackNamed(page, name) {
  const track = [{ piece: "straight", length: 6 }];
  await page.setInputFiles("#import-file", fileOf({ format: 1, sim: 2, name, vehicle: "bike", track }));
  await page.locator(".toast").waitFor();
  await finishByThrottle(page);
}

test("a clip with no sound says so, and a Hindi title keeps its vowel marks in the file's name", async (t) => {
  const before = (page) => Promise.all([driveBlind(page), page.addInitScript(() => delete window.AudioEncoder)]);
  const page = await open(t, "?level=01&quality=low", before);
  await rideTrackNamed(page, "तेज़ सवारी");
  const download = page.waitForEvent("download");
  await press(page, "#clip");
  assert.equal((await download).suggestedFilename(), "hailrider-तेज़-सवारी.mp4");
  await page.locator(".toast.problem", { hasText: "no sound" }).waitFor();
});

test("a clip whose graphics are lost is not saved, and says why", async (t) => {
  const page = await open(t, "?level=01&quality=low");
  await rideTrackNamed(page, "Dash");
  let files = 0;
  page.on("download", () => files++);
  await page.evaluate(() => {
    const { encode } = VideoEncoder.prototype;
    const loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    let count = 0;
    VideoEncoder.prototype.encode = function (...values) {
      if (++count === 5) loser.loseContext();
      return encode.apply(this, values);
    };
  });
  await press(page, "#clip");
  await page.locator(".toast", { hasText: "the clip was not saved" }).waitFor();
  assert.equal(files, 0);
});
