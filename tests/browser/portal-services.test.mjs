// What portals offer and ask for beside ads: accounts, language, links, and room for their own controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useMockPortal } from "./portal/mock-portal.mjs";
import { THREE_MINUTES_MS, finish, offersReward, retry, ride, ridesOn } from "./portal/player.mjs";
import { clearToasts, status, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { progressFile } from "./support/storage.mjs";

const visit = useMockPortal();
const press = async ({ frame }, ...ids) => {
  for (const id of ids) await pressButton(frame, id);
};
const until = ({ frame }, condition, value) => frame.waitForFunction(condition, value, { polling: 20 });

test("gamedistribution: a newcomer's first click brings the preroll", async (t) => {
  const game = await visit(t, "gamedistribution", { landed: true });
  await until(game, () => window.mock);
  assert.equal((await status(game.frame)).screen, "title");
  await game.frame.locator("#play").press("Enter");
  assert.deepEqual(await game.frame.evaluate(() => window.mock.calls), ["break"]);
});

for (const [name, mock] of [
  ["crazygames", { basicLaunch: true }],
  ["crazygames", { adblock: true }],
  ["poki", { adblock: true }],
]) {
  test(`${name}: with ${Object.keys(mock)}, no reward is ever offered`, async (t) => {
    const game = await visit(t, name, { mock });
    for (let run = 0; run < 2; run++) {
      await finish(game);
      assert.equal(await offersReward(game), false);
      await retry(game);
      await ridesOn(game);
    }
  });
}

test("crazygames: follows the portal's mute button, and progress follows the account", async (t) => {
  const finished = (level) => progressFile({ finishes: [{ level, medal: 1, scoreGoal: 0, coinGoal: 0 }] });
  const mirrored = (levels) =>
    JSON.parse(window.mock.data.progress)
      .finishes.map(({ level }) => level)
      .join() === levels;
  const game = await visit(t, "crazygames");
  await until(game, () => window.mock?.signIn);
  await game.frame.evaluate(() => window.mock.mute(true));
  const { muted, paused } = await status(game.frame);
  assert.deepEqual({ muted, paused }, { muted: true, paused: false });

  await finish(game);
  await until(game, mirrored, "01");
  await game.frame.evaluate((progress) => window.mock.signIn({ progress }), finished("05"));
  await until(game, mirrored, "01,05");
  const data = await game.frame.evaluate(() => window.mock.data);

  const other = await visit(t, "crazygames", { mock: { data }, landed: true });
  await until(other, () => window.mock?.signIn);
  if ((await status(other.frame)).screen === "play") await press(other, "#pause");
  await press(other, "#replays");
  await other.frame.locator(".replay-row").waitFor();

  const later = '{"format": 99, "kind": "progress"}';
  await game.frame.evaluate((progress) => window.mock.signIn({ progress }), later);
  await retry(game);
  await game.frame.evaluate(() => window.mock.fail());
  await finish(game);
  assert.equal(await game.frame.evaluate(() => window.mock.data.progress), later);
});

for (const name of ["poki", "crazygames"]) {
  test(`${name}: speaks the portal's language until the player chooses, and challenges by its links`, async (t) => {
    const game = await visit(t, name, { mock: { language: "es-MX" }, locale: "zh-CN" });
    await until(game, () => document.documentElement.lang === "es");
    await press(game, "#pause", "#settings", "#language-en", "#back", "#resume");
    assert.equal(await game.frame.getAttribute("html", "lang"), "en");
    await finish(game);
    await press(game, "#challenge");
    await until(game, () => document.getElementById("challenge-text").value.startsWith("https:"));
    const link = new URL(await game.frame.inputValue("#challenge-text"));
    const friend = await visit(t, name, { mock: { invitation: Object.fromEntries(link.searchParams) }, landed: true });
    await waitForStatus(friend.frame, (s) => s.ghosts === 1);
  });
}

test("poki: its pill covers no control", async (t) => {
  const game = await visit(t, "poki", { hasTouch: true, isMobile: true, reducedMotion: "reduce", landed: true });
  await until(game, () => window.mock?.pillTop !== undefined);
  for (const id of ["#pause", "#settings", "#back", "#levels", "#back", "#home", "#editor"]) {
    await press(game, id);
    const covered = await game.frame.evaluate(() =>
      [...document.querySelectorAll("#screen button")].flatMap((button) => {
        const { left, top, bottom, width } = button.getBoundingClientRect();
        return width > 0 && left < 46 && top < window.mock.pillTop + 62 && bottom > window.mock.pillTop
          ? button.id
          : [];
      }),
    );
    assert.deepEqual(covered, [], id);
  }
});

test("in a frame on Safari, the player is told once that saves are fleeting", async (t) => {
  const before = (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  const game = await visit(t, "itch", { before });
  await finish(game);
  assert.equal(await game.frame.locator(".toast #export-now").count(), 1);
  assert.match(await game.frame.locator(".save-indicator").textContent(), /for now/);
  await clearToasts(game.frame);
  await retry(game);
  await finish(game);
  assert.equal(await game.frame.locator("#export-now").count(), 0);
});

test("a publisher hears each step of a visit, with the place of each fault and quit, and so does Poki", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.heard = [];
      addEventListener("hailrider", ({ detail }) => window.heard.push(detail));
    });
  const game = await visit(t, "poki", { before });
  await finish(game);
  await retry(game);
  await ride(game, 3000);
  await game.page.keyboard.down("KeyR");
  await ride(game, 500);
  await game.page.keyboard.up("KeyR");
  await ride(game, 1000);
  await retry(game);
  await game.frame.evaluate((ms) => window.fastClock.skip(ms, { step: 1000 }), THREE_MINUTES_MS);

  const heard = await game.frame.evaluate(() => window.heard);
  const all = (type) => heard.filter((one) => one.type === type);
  const steps = heard.filter(({ type }) => !["hint", "followed", "minute"].includes(type));
  assert.deepEqual(
    steps.map(({ type, level }) => `${type} ${level}`),
    ["loaded", "input", "start", "finish", "start", "fault", "quit"].map((type) => `${type} 01`),
  );
  assert.deepEqual(
    all("minute").map(({ minute }) => minute),
    [1, 3],
  );
  const [[fault], [quit]] = [all("fault"), all("quit")];
  assert.equal(fault.cause, "respawn");
  assert.ok(fault.distance > 20 && quit.distance > 0 && quit.distance < fault.distance, "each is placed where it was");

  const measured = await game.frame.evaluate(() => window.mock.measured);
  const expected = ["visit loaded complete", "level 01 complete", "level 01 fail", "visit minute-3 complete"];
  for (const event of [...expected, "quit 01-at-0m complete", `hint ${all("hint")[0].hint} start`])
    assert.ok(measured.includes(event), `${event} is not among ${measured}`);
});
