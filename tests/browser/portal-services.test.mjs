// What portals offer and ask for beside ads: accounts, language, links, and room for their own controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useMockPortal } from "./portal/mock-portal.mjs";
import { THREE_MINUTES_MS, finish, isHeld, offersReward, retry, ride, ridesOn } from "./portal/player.mjs";
import { clearToasts, status, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { boxOf } from "./support/riding.mjs";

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
  ["gamedistribution", { adblock: true }],
  ["yandex", { adblock: true }],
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

test("crazygames: follows the portal's mute button, and says nothing of a change of focus", async (t) => {
  const game = await visit(t, "crazygames");
  await game.frame.evaluate(() => window.mock.mute(true));
  const { muted, paused } = await status(game.frame);
  assert.deepEqual({ muted, paused }, { muted: true, paused: false });
  await ride(game, 1000);
  await game.page.mouse.click(20, 378);
  await waitForStatus(game.frame, (s) => s.screen === "pause");
  assert.equal(await game.frame.evaluate(() => window.mock.calls.at(-1)), "play");
});

test("yandex: the portal's own pause holds the game", async (t) => {
  const game = await visit(t, "yandex");
  await ride(game, 1000);
  await game.frame.evaluate(() => window.mock.pause(true));
  await isHeld(game);
  await game.frame.evaluate(() => window.mock.pause(false));
  await waitForStatus(game.frame, (s) => !s.paused && !s.muted);
});

test("itch: Copy works in a frame that is denied the clipboard", async (t) => {
  const game = await visit(t, "itch", { locked: true, allowErrors: [/Clipboard API has been blocked/] });
  await finish(game);
  await press(game, "#challenge");
  await game.frame.getByRole("button", { name: /^Copy/ }).first().press("Enter");
  await game.frame.locator(".toast", { hasText: "Copied" }).waitFor();
  await game.page.focus("#search");
  await game.page.keyboard.press("Control+KeyV");
  assert.match(await game.page.inputValue("#search"), /hr\d\./);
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

test("poki: the plain way on is above the reward or beside it, upright and on its side", async (t) => {
  const game = await visit(t, "poki", { reducedMotion: "reduce" });
  await finish(game);
  await retry(game);
  await finish(game);
  for (const size of [
    { width: 640, height: 360 },
    { width: 375, height: 553 },
  ]) {
    await game.page.evaluate((size) => Object.assign(document.querySelector("iframe"), size), size);
    await until(game, (width) => innerWidth === width, size.width);
    const [next, reward] = await Promise.all(["#next", "#double-coins"].map((id) => boxOf(game.frame, id)));
    assert.ok(
      next.top <= reward.top && next.width * next.height >= reward.width * reward.height,
      JSON.stringify([next, reward]),
    );
  }
});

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
