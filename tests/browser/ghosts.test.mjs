// Ghosts and challenge links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundleSite } from "../../tools/web/bundle.mjs";
import { mimeType } from "../../tools/web/static-server.mjs";
import { fileOf, freshPath, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { codeOf, press, textsOf, type } from "./support/replays.mjs";
import { driveFrames, finishByThrottle, frames, rideTrace, runUntil } from "./support/riding.mjs";
import { progressFile, storedFiles } from "./support/storage.mjs";

const game = useChromium();
const TINY = { viewport: { width: 320, height: 240 }, before: driveFrames };
const onLockedLevel = record("gcc", "03", ["--bot", "casual"]);
const toast = (page) => page.textContent("#toasts");
const racing = (page) => textsOf(page, ".ghost.racing .name");

test("a run becomes a link that another player verifies and races, and a ghost for its own rider", async (t) => {
  const page = await game.open(t, "?level=01&quality=low", TINY);
  const finish = await finishByThrottle(page);
  await press(page, "#challenge");
  const link = await page.inputValue("#challenge-text");
  assert.ok(link.startsWith(`${game.url}#hr1.`));
  for (const build of ["gcc", "clang", "wasm"]) {
    const { json } = runTool(build, ["verify", fileOf(link), "--json"]);
    assert.deepEqual(
      [json.verdict, json.ranked, json.ticks, json.score],
      ["verified", true, finish.tick, finish.score],
    );
  }

  await type(page, "Escape");
  const raced = await press(page, "#race-run");
  assert.deepEqual([raced.screen, raced.tick, raced.ghosts], ["play", 0, 1]);
  await waitForStatus(page, (s) => s.save === "saved");
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "play");
  await type(page, "KeyP");
  await press(page, "#ghosts");
  assert.deepEqual(await racing(page), ["Your best"]);
  await press(page, "#ghost-remove-0");
  assert.equal((await press(page, "#ghosts-ride")).ghosts, 0);

  const friend = await game.open(t, link, TINY);
  await waitForStatus(friend, (s) => s.screen !== "checking");
  assert.match(await toast(friend), /^Challenge verified\./);
  assert.match(await friend.textContent("#to-beat"), /beat 0:\d\d\.\d\d/);
  await finishByThrottle(friend);
  assert.match(await friend.textContent("#challenge-outcome"), /A tie with/);
});

test("a newcomer who left a challenge, and came back sets a garage record under the level's hash", async (t) => {
  const challenge = record("gcc", "02", ["--bot", "casual"]);
  const page = await game.open(t, `#${codeOf(challenge.path)}`, TINY);
  await waitForStatus(page, (s) => s.screen === "play" && s.save === "saved");
  // The first ride starts, and asks about the challenge, before level 02 has been fetched.
  await page.goto("about:blank");
  await page.goto(game.url);
  assert.equal((await waitForStatus(page, (s) => s.screen === "play")).level, "01");
  const purchases = ["engine", "grip", "suspension"].map((part) => ({ item: `upgrade/bike/${part}/1`, price: 0 }));
  await page.setInputFiles("#import-file", fileOf(progressFile({ purchases })));
  await page.locator(".toast").waitFor({ state: "attached" });
  await finishByThrottle(page);
  await press(page, "#next");
  await waitForStatus(page, (s) => s.screen === "play" && s.level === "02");
  const trace = freshPath("trace.csv");
  runTool("gcc", ["run", "02", "--bot", "casual", "--upgrades", "1", "--trace", trace]);
  await rideTrace(page, readFileSync(trace, "utf8"));
  await runUntil(page, (s) => s.screen === "results");
  await waitForStatus(page, (s) => s.save === "saved");
  const { records } = JSON.parse((await storedFiles(page))["score.json"]);
  const { garage, content } = records.find(({ level }) => level === "02");
  assert.deepEqual([garage, content], [1, JSON.parse(challenge.text).content]);
});

test("a link opens a locked level, even from other physics, but not if it is altered or cut off", async (t) => {
  const page = await game.open(t, `#${codeOf(onLockedLevel.path)}`, TINY);
  await waitForStatus(page, (s) => s.screen !== "checking");
  const opened = await frames(page);
  assert.deepEqual([opened.screen, opened.level, opened.ghosts], ["play", "03", 1]);

  const follow = async (code, words) => {
    await page.evaluate((code) => (location.hash = code), code);
    await page.locator("#toasts", { hasText: words }).waitFor({ state: "attached" });
  };
  const onLevel2 = JSON.parse(record("gcc", "02", ["--bot", "casual"]).text);
  await follow(codeOf(fileOf({ ...onLevel2, result: { ...onLevel2.result, score: 1e6 } })), "has been altered");
  await follow(codeOf(fileOf(onLevel2)).slice(0, -40), "cut off");
  assert.equal((await status(page)).level, "03");
  await follow(codeOf(fileOf({ ...onLevel2, sim: 99 })), "other physics");
  const old = await frames(page);
  assert.deepEqual([old.level, old.ghosts], ["02", 1]);
});

test("on a portal a challenge is a code, which is pasted, verified and raced", async (t) => {
  const site = await bundleSite({ adapter: "gamemonetize", gameId: "test" });
  const before = async (page) => {
    await driveFrames(page);
    // The SDK's script is answered here, with nothing.
    await page.route(/^https:/, (route) => route.fulfill({ body: "", contentType: "text/javascript" }));
    await page.route("**/portal/*", (route) => {
      const name = route.request().url().split("/").pop();
      return route.fulfill({ body: Buffer.from(site.get(name)), contentType: mimeType(name) });
    });
  };
  const page = await game.open(t, "portal/index.html", { ...TINY, before });
  await type(page, "KeyP");
  await press(page, "#home", "#enter-code");
  await page.fill("#code-text", "hello", { force: true });
  await page.keyboard.press("Enter");
  await page.locator(".toast.problem", { hasText: "no code in that text" }).waitFor({ state: "attached" });
  await page.fill("#code-text", `Try this: ${codeOf(onLockedLevel.path)} !`, { force: true });
  await press(page, "#code-race");
  assert.equal((await waitForStatus(page, (s) => s.screen === "play")).level, "03");
  await type(page, "KeyP");
  await press(page, "#ghosts", "#ghost-watch-0", "#replay-share");
  assert.equal(await page.inputValue("#challenge-text"), codeOf(onLockedLevel.path));
});

test("each medal has a ghost that takes its time", async (t) => {
  const { medals } = runTool("gcc", ["levels", "--json"]).json[0];
  const page = await game.open(t, "?level=01&quality=low", TINY);
  await type(page, "KeyP");
  await press(page, "#ghosts", "#ghost-add-gold", "#ghost-add-bronze");
  await page.locator("#ghost-remove-1").waitFor({ state: "attached" });
  const times = (await textsOf(page, ".ghost.racing .muted")).map((time) =>
    Math.round(time.split(":").reduce((a, b) => a * 60 + Number(b), 0) * 60),
  );
  assert.deepEqual(await racing(page), ["Gold medal", "Bronze medal"]);
  assert.ok(Math.abs(times[0] - medals.gold) <= 1 && Math.abs(times[1] - medals.bronze) <= 1, `${times}`);
});

test("eight ghosts race at once, a bot's and imported ones, each with its gap at a checkpoint", async (t) => {
  const late = (ticks) => record("gcc", "01", { ticks: 3000, inputs: [{ tick: ticks, throttle: 1 }] }).path;
  const page = await game.open(t, "?level=01&quality=low", TINY);
  await type(page, "KeyP");
  await press(page, "#ghosts", "#ghost-add-casual");
  await page.locator("#ghost-remove-0").waitFor({ state: "attached" });
  const choosing = page.waitForEvent("filechooser");
  await page.locator("#ghost-import").press("Enter");
  await (await choosing).setFiles([1, 2, 3, 4, 5, 6, 7, 8].map((step) => late(step * 30)));
  const offer = ".ghost:has-text('Imported run') [id^='ghost-add-']";
  await page.locator(offer).nth(7).waitFor({ state: "attached" });
  for (let added = 0; added < 7; added++) await page.locator(offer).first().dispatchEvent("click");
  assert.equal((await racing(page)).length, 8);
  assert.ok(await page.isDisabled(offer));

  assert.equal((await press(page, "#ghosts-ride")).ghosts, 8);
  await page.keyboard.down("ArrowUp");
  const { checkpoints } = JSON.parse(record("gcc", "01", { ticks: 3000, inputs: [{ tick: 0, throttle: 1 }] }).text);
  await runUntil(page, (s) => s.tick >= checkpoints[0]);
  const gaps = (await textsOf(page, "#ghost-gaps b")).map(Number);
  assert.equal(gaps.length, 8);
  assert.ok(gaps.filter((gap) => gap < -0.4).length >= 7, `the late starters are behind: ${gaps}`);
});
