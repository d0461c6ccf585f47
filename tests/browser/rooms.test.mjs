// Two real pages in one room on real workerd, through all that can go wrong with a line, a tab, a host and a server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { packageSite } from "../../tools/package/archive.mjs";
import { inRoot } from "../../tools/paths.mjs";
import { dressedPage } from "../../tools/server/local.mjs";
import { withServer } from "../../tools/web/bundle.mjs";
import { answer, mimeType, requestPath } from "../../tools/web/static-server.mjs";
import { joinRoom } from "../support/room-player.mjs";
import { gameServer } from "../support/server.mjs";
import { slowLine } from "../support/slow-line.mjs";
import { SDKS } from "./portal/sdk-mocks.mjs";
import { misfitsAt } from "./support/fit.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { driveFrames, finishByThrottle, frames, runUntil } from "./support/riding.mjs";

const server = gameServer();
let line;
before(async () => (line = await slowLine(await server.start())));
after(() => (line?.close(), server.kill()));

let site;
function portalFiles(request, response) {
  const name = requestPath(request).replace("/portal/", "");
  return Boolean(site?.has(name)) && answer(response, 200, site.get(name), mimeType(name));
}
const gamePage = dressedPage(inRoot("build/web"), (html) => withServer(html, line.url));
const game = useChromium({ handlers: [portalFiles, gamePage] });

const PHONE = { width: 375, height: 553 };
const options = { before: driveFrames, allowErrors: [/WebSocket connection/], reducedMotion: "reduce" };

// With driven frames, Playwright would wait for ever to see a button stand still.
const press = (page, selector) => page.locator(selector).dispatchEvent("click");
const own = ({ room }) => room.players.find(({ you }) => you);
const other = ({ room }) => room.players.find(({ you }) => !you);
const inPhase = (page, phase) => waitForStatus(page, (s, wanted) => s.room?.phase === wanted, phase);
const hasPlace = (s) => s.room.players.some(({ you, place }) => you && place > 0);

async function checkScreen(page) {
  assert.deepEqual(await misfitsAt(page, (await status(page)).screen, ["375x553", "640x360"]), []);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
    [],
  );
}

const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

test("a party of two", async (t) => {
  const host = await game.open(t, "?level=01&quality=low", { ...options, viewport: PHONE });
  const track = { format: 1, name: "Mine.com", vehicle: "bike", track: [{ piece: "straight", length: 60 }] };
  await host.keyboard.press("Escape");
  for (const button of ["#more", "#home", "#more", "#enter-code"]) await press(host, button);
  await host.locator("textarea").fill(JSON.stringify(track));
  await host.getByRole("button", { name: "Open it" }).dispatchEvent("click");
  await waitForStatus(host, (s) => s.mode === "custom" && s.screen === "play");
  let friend, code;
  let isOnCourse = true;
  /** Each step begins where the last one ended, so none is tried after one that failed. */
  const step = (name, action) =>
    t.test(name, { skip: !isOnCourse }, async () => {
      isOnCourse = false;
      await action();
      isOnCourse = true;
    });

  await step(
    "Play online gives a code, a link and a QR code, and the friend who opens the link is riding",
    async () => {
      await host.keyboard.press("Escape");
      await press(host, "#more");
      await press(host, "#play-online");
      code = (await waitForStatus(host, (s) => s.screen === "room")).room.code;
      assert.match(code, /^[A-Z]{6}$/);
      assert.equal(await host.locator("#room-code").textContent(), code);
      assert.equal(await host.getByRole("img", { name: /QR/ }).count(), 1);
      await checkScreen(host);
      friend = await game.open(t, `${await host.locator("#room-link").textContent()}&quality=low`, options);
      const seen = await waitForStatus(friend, (s) => s.screen === "play");
      assert.deepEqual(
        seen.room.players.map(({ you }) => you),
        [false, true],
      );
      assert.equal(await friend.getByRole("button", { name: "Start", exact: true }).count(), 0);
    },
  );

  await step("the host picks a level that is locked for both, and a hidden, frozen tab follows on waking", async () => {
    const session = await friend.context().newCDPSession(friend);
    await setHidden(friend, true);
    await waitForStatus(host, (s) => s.room.players[1]?.away);
    await session.send("Page.setWebLifecycleState", { state: "frozen" });
    await press(host, "#room-pick");
    await press(host, "#room-length-300");
    await press(host, "#room-level-17");
    await waitForStatus(host, (s) => s.level === "17" && s.screen === "room");
    await session.send("Page.setWebLifecycleState", { state: "active" });
    await waitForStatus(friend, (s) => s.level === "17" && s.screen === "play");
    await setHidden(friend, false);
    await waitForStatus(host, (s) => !s.room.players[1].away);
  });

  await step("the host's own track reaches the friend without its unfit name, and a finish counts", async () => {
    await press(host, "#room-pick");
    await host.getByRole("button", { name: "Mine.com", exact: true }).dispatchEvent("click");
    await waitForStatus(friend, (s) => s.title === "The host's track" && s.screen === "play");
    await finishByThrottle(friend);
    await waitForStatus(friend, hasPlace);
    await press(host, "#room-pick");
    await press(host, "#room-level-01");
    await waitForStatus(host, (s) => s.level === "01" && s.screen === "room");
  });

  await step("through 250 ms of delay with jitter, a ghost rides by and its finish counts", async () => {
    Object.assign(line, { delayMs: 250, jitterMs: 200 });
    await host.getByRole("button", { name: "Start", exact: true }).dispatchEvent("click");
    await Promise.all([inPhase(host, "race"), inPhase(friend, "race")]);
    await friend.keyboard.down("ArrowUp");
    const { distance } = own(await runUntil(friend, (s) => own(s).distance > 40));
    await waitForStatus(host, (s, far) => s.room.players[1].distance >= far - 5, distance);
    const ghost = other(await frames(host, 30));
    assert.ok(ghost.drawn && ghost.position[0] > 10 && ghost.position[0] < distance + 5, JSON.stringify(ghost));
    await checkScreen(host);
    const { tick } = await finishByThrottle(friend);
    assert.equal(other(await waitForStatus(host, (s) => s.room.players[0].place === 1)).ticks, tick);
    await friend.locator("#room-verdict", { hasText: "in the lead" }).waitFor();
    await checkScreen(friend);
    Object.assign(line, { delayMs: 0, jitterMs: 0 });
  });

  await step("a dropped socket comes back by itself, and the ride goes on meanwhile", async () => {
    await host.keyboard.down("ArrowUp");
    const { tick } = await frames(host, 30);
    line.isDown = true;
    line.cut();
    await waitForStatus(host, (s) => !s.room.connected);
    assert.ok((await frames(host, 30)).tick > tick);
    line.isDown = false;
    for (const page of [host, friend])
      await waitForStatus(page, (s) => s.room.connected && !s.room.players.some(({ away }) => away));
    const back = await status(host);
    assert.deepEqual([back.state, own(back).host, other(back).place], ["riding", true, 1]);
  });

  await step("a run that is finished while the server is down counts once it is back in mid-round", async () => {
    await server.kill();
    await finishByThrottle(host);
    await host.locator("#room-verdict", { hasText: "Checking" }).waitFor();
    await server.start();
    await waitForStatus(host, hasPlace);
    const { room } = await waitForStatus(friend, (s) => s.room.players.every(({ place }) => place > 0));
    assert.deepEqual([room.phase, room.round, room.players.length], ["race", 1, 2]);
  });

  await step("when the host leaves, the friend leads: an emote, a podium, points and a vote for Outrun", async () => {
    await press(host, "#room-menu");
    await press(host, "#room-leave");
    assert.equal((await waitForStatus(host, (s) => s.screen === "title")).room, undefined);
    await waitForStatus(friend, (s) => s.room.players.length === 1 && s.room.players[0].host);
    const third = await joinRoom(server, code, { name: "<i>Cy</i>" });
    t.after(() => third.socket.terminate());
    await friend.keyboard.press("Digit2");
    await third.until(({ room }) => room.players.some(({ emotes, emote }) => emotes === 1 && emote === 1));
    await press(friend, "#room-menu");
    await press(friend, "#room-end");
    assert.ok(own(await waitForStatus(friend, (s) => s.screen === "room-podium")).points > 1);
    assert.equal(await friend.locator(".podium li").count(), 2);
    assert.equal(await friend.locator("#room-points bdi").last().textContent(), "<i>Cy</i>");
    await press(friend, "#room-vote-2");
    await checkScreen(friend);
    third.say({ type: "vote", choice: 2 });
    await waitForStatus(friend, (s) => s.mode === "outrun" && s.screen === "play" && s.room.round === 2);
    await inPhase(friend, "race");
    await finishByThrottle(friend);
    await friend.locator(".room-table .you.placed", { hasText: /\d m$/ }).waitFor();
  });

  await step("a late joiner types the code and rides at once, until the host removes them", async () => {
    await press(host, "#play-online");
    await press(host, "#room-other");
    await host.locator("#room-code-box").fill(code.toLowerCase());
    await host.keyboard.press("Enter");
    await waitForStatus(host, (s, code) => s.room?.code === code && s.mode === "outrun" && s.screen === "play", code);
    await friend.keyboard.press("Escape");
    await friend
      .locator(".room-players button", { hasText: own(await status(host)).name })
      .last()
      .dispatchEvent("click");
    await press(friend, "#room-follow");
    await friend.locator("#room-follow[aria-pressed=true]").waitFor();
    await press(friend, "#room-remove");
    await press(friend, "#room-remove-sure:enabled");
    await host.locator(".toast", { hasText: "took you out" }).waitFor();
    assert.equal((await status(host)).screen, "title");
  });
});

test("CrazyGames' party leader lands in a room under their username, and follows a friend's invitation", async (t) => {
  site = await packageSite("crazygames", "", { server: line.url });
  async function prepare(page) {
    await driveFrames(page);
    await page.addInitScript(() => (window.mockOptions = { instant: true, user: "Ada" }));
    await page.route(/^https:/, (route) =>
      route.fulfill({ contentType: "text/javascript", body: SDKS.crazygames.script }),
    );
  }
  const page = await game.open(t, "portal/index.html?quality=low", { ...options, before: prepare });
  const { code } = (await waitForStatus(page, (s) => s.screen === "room" && s.room.players[0].name.startsWith("Ada.")))
    .room;
  const reported = () => page.evaluate(() => window.mock.room);
  assert.deepEqual(await reported(), { roomId: code, isJoinable: true, inviteParams: { code: `room.${code}` } });
  await page.locator("#room-link", { hasText: `https://crazygames.example/game?code=room.${code}` }).waitFor();

  const friend = await joinRoom(server, "FRIEND");
  t.after(() => friend.socket.terminate());
  await page.evaluate(() => window.mock.joinFriend({ code: "room.FRIEND" }));
  await waitForStatus(page, (s) => s.room?.code === "FRIEND" && s.screen === "play");
  assert.equal((await reported()).roomId, "FRIEND");
  await page.keyboard.press("Escape");
  await press(page, "#room-leave");
  assert.deepEqual([await reported(), await page.evaluate(() => window.mock.faults)], [null, []]);
});
