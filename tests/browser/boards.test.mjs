// The page's side of the boards, against real workerd.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SPRINT, heldAfter, playerRun } from "../support/players.mjs";
import { fileOf } from "../support/scripts.mjs";
import { newKey, useServer } from "../support/server.mjs";
import { runTool } from "../support/tools.mjs";
import { PHONE_SIZES, PORTAL_SIZES, misfitsAt } from "./support/fit.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { buttonsShown } from "./support/more.mjs";
import { press, textsOf } from "./support/replays.mjs";
import { finishByThrottle, frames } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const server = useServer();
const game = useChromium({ handlers: [server.page] });
const PHONE = { viewport: { width: 375, height: 553 }, reducedMotion: "reduce" };
const UNREACHED = [/ERR_(CONNECTION|EMPTY|FAILED)/];

async function post(body) {
  const { status, json } = await server.ask("POST", "/api/runs", { key: newKey(), body });
  assert.equal(status, 200, json.error);
  return json;
}

const namesOn = async (board) => (await server.ask("GET", `/api/boards/${board}`)).json.entries.map(({ name }) => name);
const shown = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor({ state: "attached" });
const ghostOf = async (page, name) => (await shown(page, "#to-beat", name), page.locator("#to-beat").textContent());

/** Opens the game, and gives the page `requests`, which are all that it sends to the server. */
async function open(t, query = "", options = {}) {
  const requests = [];
  async function before(page) {
    page.on("request", (request) => request.url().startsWith(server.url) && requests.push(request.url()));
    await driveBlind(page);
  }
  const page = await game.open(t, query, { before, ...PHONE, ...options });
  await frames(page);
  return Object.assign(page, { requests });
}

/** Rides level 01 from its start line, after rolling for some frames without the throttle. */
async function ride(page, idleFrames = 0) {
  await waitForStatus(page, (s) => s.screen === "play");
  await page.keyboard.press("ArrowUp");
  await frames(page, 2 + idleFrames, 250);
  return finishByThrottle(page);
}

/** The screen fits every phone and portal, and axe finds nothing grave. */
async function assertSound(page) {
  assert.deepEqual(await misfitsAt(page, "the screen", [...PHONE_SIZES, PORTAL_SIZES[0]]), []);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("#screen"));
  const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    grave.map(({ id, nodes }) => `${id} ${nodes[0].target}`),
    [],
  );
}

test("a player is asked once, and nothing is sent without a yes", async (t) => {
  const page = await open(t);
  await ride(page);
  assert.deepEqual(await buttonsShown(page), ["next", "retry", "wear-new", "more"]);
  for (const asks of [true, false]) {
    await press(page, "#retry");
    await ride(page);
    assert.equal((await buttonsShown(page)).includes("post-times"), asks);
    if (asks) await assertSound(page);
  }
  await press(page, "#challenge");
  await shown(page, "#shorten");
  assert.deepEqual(page.requests, []);
});

test("a yes brings a rank, the rider just ahead as a ghost, and a board to watch, race and leave", async (t) => {
  for (const [name, wait] of [
    ["<b>Ann", 0],
    ["Bob", 200],
    ["Cy", 2000],
  ])
    await post(playerRun("01", heldAfter(wait), name));
  const page = await open(t, "", { allowErrors: UNREACHED });
  await ride(page, 28);
  await press(page, "#retry");
  await ride(page, 30);
  await press(page, "#post-times");
  await shown(page, "#result-rank");
  const standing = async () =>
    (await textsOf(page, "#standing > *"))
      .join(" ")
      .replace(/[\u2068\u2069]/g, "")
      .trim();
  assert.match(await standing(), /^#3 of 4 Top 75% Next ghost: Bob, 0:\d\d/);
  await assertSound(page);
  await press(page, "#retry");
  await ghostOf(page, "Bob");

  // The better run waits out the server's absence, and a reload.
  await server.kill();
  const { tick } = await ride(page, 4);
  assert.match(await page.locator("#challenge-outcome").textContent(), /^You beat .Bob/);
  await shown(page, "#standing", "posted later");
  await waitForStatus(page, (s) => s.save === "saved");
  await page.goto("about:blank");
  await server.start();
  await page.goto(`${game.url}?level=01`);
  await ghostOf(page, "<b>Ann");
  const { entries } = (await server.ask("GET", "/api/boards/01")).json;
  assert.ok(entries.length === 4 && Math.abs(entries[1].ticks - tick) < 30);

  await page.keyboard.press("Escape");
  await press(page, "#leaderboard");
  await shown(page, ".board-row.you");
  assert.deepEqual(await textsOf(page, ".board-row bdi"), await namesOn("01"));
  await assertSound(page);
  await press(page, "#board-watch-0");
  await waitForStatus(page, (s) => s.screen === "replay");
  await page.keyboard.press("Escape");
  await press(page, "#board-race-3");
  await ghostOf(page, "Cy");
  // A rider who was picked stays, though the player's best is faster.
  await ride(page, 10);
  assert.match(await page.locator("#challenge-outcome").textContent(), /^You beat .Cy/);
  await press(page, "#retry");
  await ghostOf(page, "<b>Ann");

  await page.keyboard.press("Escape");
  await press(page, "#leaderboard", "#board-tab-friends");
  await shown(page, "#screen p", "follow them");
  assert.equal(await page.locator(".board-row").count(), 1);
  await press(page, "#board-mine");
  const renamed = page.waitForResponse((reply) => reply.request().postData()?.includes("Zed"));
  await page.fill("#rider-name", "Zed");
  await renamed;
  assert.deepEqual(await namesOn("01"), ["<b>Ann", "Zed", "Bob", "Cy"]);
  await press(page, "#remove-mine", "#remove-mine-yes");
  await shown(page, ".toast", "removed");
  assert.deepEqual([await namesOn("01"), await page.isChecked("#posts-times")], [["<b>Ann", "Bob", "Cy"], false]);
});

test("a challenge on a player's track travels as a short link, and the track has a board", async (t) => {
  const run = playerRun(fileOf(SPRINT), heldAfter(30), "Ann");
  const { id } = await post(run);
  const page = await open(t, `#${runTool("gcc", ["link", fileOf(run)]).stdout.trim()}`);
  await ride(page);
  await press(page, "#leaderboard", "#board-post");
  await shown(page, ".board-row.you");
  assert.equal((await namesOn(id.split(".")[0])).length, 2);
  await press(page, "#back", "#challenge");
  await page.waitForFunction(() => document.querySelector("textarea").value.includes("#hs1."), null, { polling: 20 });
  const link = await page.inputValue("#challenge-text");
  assert.equal(link.length, game.url.length + "#hs1.0123456789".length);

  const friend = await open(t, link, { allowErrors: [/404/] });
  await shown(friend, "#to-beat");
  assert.equal((await status(friend)).title, "Sprint");
  await friend.evaluate(() => (location.hash = "hs1.0000000000"));
  await shown(friend, ".toast", "not known");
});
