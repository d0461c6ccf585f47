// A tap does one thing, and odd keyboards and controllers behave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf } from "../support/scripts.mjs";
import { clearToasts, status, useChromium, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { press } from "./support/replays.mjs";
import {
  boxOf,
  fakePad,
  finishByThrottle,
  frames,
  plugPad,
  pressPad,
  runUntil,
  setPadButton,
} from "./support/riding.mjs";
import { coinsFile, progressFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const open = (t, options) =>
  game.open(t, "?level=01", {
    before: (page) => Promise.all([driveBlind(page), fakePad(page)]),
    reducedMotion: "reduce",
    ...options,
  });
const screenOf = async (page) => (await frames(page)).screen;

async function bring(page, text) {
  await page.setInputFiles("#import-file", fileOf(text));
  await page.locator(".toast").waitFor();
  await clearToasts(page);
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each event bears its own time, so a busy machine cannot draw two taps apart. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.05) });
}

test("a double tap or click on Buy only buys, and looking at a vehicle does not choose it", async (t) => {
  const page = await open(t, { hasTouch: true });
  await bring(page, coinsFile(1, 5000));
  await press(page, "#pause", "#home", "#garage", "#garage-engine");
  const touch = await fingers(page);
  const buy = await centreOf(page, "#garage-buy");
  for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"])
    await touch(type, ...(type === "touchStart" ? [buy] : []));
  await page.locator("#garage-fitted").waitFor();
  await press(page, "#garage-grip");
  await page.mouse.dblclick(buy.x, buy.y);
  assert.deepEqual([await screenOf(page), await page.isChecked("#garage-fitted")], ["garage", true]);
  assert.equal(await page.locator(".upgrade .on").count(), 2);

  await press(page, "#garage-next", "#garage-buy", "#garage-previous");
  assert.match(await page.textContent(".carousel"), /Yours/);
  const bought = await press(page, "#back", "#play");
  assert.notEqual(bought.model, "bike");
  assert.equal(
    (await press(page, "#pause", "#home", "#garage", "#garage-previous", "#garage-use", "#garage-ride")).model,
    "bike",
  );
});

test("a click counts though its screen changes between press and release", async (t) => {
  const page = await open(t);
  await press(page, "#pause", "#home");
  const { x, y } = await centreOf(page, "#garage");
  const holds = [
    [() => page.mouse.move(x, y).then(() => page.mouse.down()), () => page.mouse.up()],
    [() => page.focus("#garage").then(() => page.keyboard.down("Space")), () => page.keyboard.up("Space")],
  ];
  for (const [i, [down, up]] of holds.entries()) {
    await down();
    await bring(page, coinsFile(i + 1, 100));
    await up();
    await waitForStatus(page, (s) => s.screen === "garage");
    await press(page, "#back");
  }

  // The screen follows the save during a press, and one that slides off its button chooses nothing.
  await holds[0][0]();
  await bring(page, coinsFile(3, 100));
  assert.equal(await page.textContent(".wallet"), "300");
  await page.mouse.move(1, 1);
  await page.mouse.up();
  assert.equal(await screenOf(page), "title");
});

test("Pause works while another finger holds a control", async (t) => {
  const page = await open(t, { hasTouch: true, isMobile: true });
  const touch = await fingers(page);
  const [steer, pause] = [
    { ...(await centreOf(page, "[data-control=left]")), id: 0 },
    { ...(await centreOf(page, "#pause")), id: 1 },
  ];
  await touch("touchStart", steer);
  await touch("touchStart", steer, pause);
  await touch("touchEnd", pause);
  await waitForStatus(page, (s) => s.screen === "pause");
});

test("the browser's Back closes a menu and pauses a ride, Results has a way Home, and Tab skips the canvas", async (t) => {
  const page = await open(t);
  await finishByThrottle(page);
  await press(page, "#home", "#settings", "#keys");
  for (const screen of ["settings", "title"]) {
    await page.evaluate(() => history.back());
    await waitForStatus(page, (s, screen) => s.screen === screen, screen);
  }
  for (let i = 0; i < 16; i++) {
    await page.keyboard.press("Tab");
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "canvas");
  }
  await press(page, "#play");
  for (const screen of ["pause", "title"]) {
    await page.evaluate(() => history.back());
    await waitForStatus(page, (s, screen) => s.screen === screen, screen);
  }
  await press(page, "#levels", "#level-01");
  await finishByThrottle(page);
  await page.evaluate(() => history.back());
  await waitForStatus(page, (s) => s.screen === "title");
});

test("a second tap 0.4 s later neither empties the bin nor skips a level", async (t) => {
  const page = await open(t, { hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });
  await finishByThrottle(page);
  // The clock stands 0.4 s after each first tap, however busy the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const click = async (...ids) => {
    for (const id of ids) await pressButton(page, id);
  };
  const tapSoonAfter = async (first, final) => {
    await click(first);
    await page.clock.runFor(400);
    const { x, y } = await page.locator(final).evaluate((one) => one.getBoundingClientRect().toJSON());
    await page.touchscreen.tap(x + 20, y + 20);
  };
  await click("#levels");
  await tapSoonAfter("#skip", "#confirm-skip");
  assert.equal((await status(page)).screen, "skip");
  await click("#keep-trying", "#back", "#home", "#replays", '[id^="delete-"]', "#bin");
  await tapSoonAfter("#empty-bin", "#confirm-delete");
  assert.equal(await page.locator('[id^="restore-"]').count(), 1);
  await page.clock.runFor(1000);
  await click("#confirm-delete:enabled");
  await page.locator(".library-empty").waitFor();
});

test("arrow keys lead into and out of a text box", async (t) => {
  const page = await open(t);
  const after = async (key) => (await page.keyboard.press(key), page.evaluate(() => document.activeElement.id));
  await press(page, "#pause", "#settings");
  await page.focus("#autoThrottle");
  assert.equal(await after("ArrowDown"), "rider-name");
  await page.keyboard.type("Ann Lee");
  assert.deepEqual([await after("ArrowLeft"), await after("ArrowDown")], ["rider-name", "keys"]);
  assert.deepEqual([await after("ArrowUp"), await after("ArrowUp")], ["rider-name", "autoThrottle"]);
  assert.equal(await page.inputValue("#rider-name"), "Ann Lee");
  await press(page, "#back", "#home", "#enter-code");
  assert.equal(await after("ArrowDown"), "code-race");
});

test("a paint that is tried on another vehicle stays off the one in use, until that vehicle is chosen", async (t) => {
  const page = await open(t);
  await bring(page, coinsFile(1, 5000));
  const pressed = () => page.getAttribute('.paints [aria-pressed="true"]', "id");
  await press(page, "#pause", "#home", "#garage", "#garage-paint-1", "#garage-buy", "#garage-paint-2", "#garage-buy");
  for (const paint of ["#garage-paint-1", "#garage-paint-0"]) {
    await press(page, "#garage-next", paint);
    assert.equal(`#${await pressed()}`, paint);
    await press(page, "#back", "#garage");
    assert.equal(await pressed(), "garage-paint-2");
  }
  await press(page, "#garage-next", "#garage-paint-1", "#garage-buy", "#back", "#garage");
  assert.equal(await pressed(), "garage-paint-1");
});

test("a level that was skipped and then finished no longer says so", async (t) => {
  const page = await open(t);
  const finishes = [{ level: "01", medal: 0, scoreGoal: 0, coinGoal: 0 }];
  await bring(page, progressFile({ finishes, purchases: [{ item: "skip/01", price: 0 }] }));
  await press(page, "#pause", "#more");
  const first = await page.evaluate(
    () => (document.getElementById("levels").click(), document.getElementById("screen").textContent),
  );
  assert.doesNotMatch(first, /Skipped|kart-cup/);
});

test("the throttle lets go though its key came up under Command", async (t) => {
  const page = await open(t);
  await page.keyboard.down("ArrowUp");
  await runUntil(page, (s) => s.speed > 20);
  await page.keyboard.press("Meta");
  const { speed } = await frames(page);
  assert.ok((await frames(page, 4, 250)).speed < speed);
});

test("pedals that rest at one end do nothing until they move, and any pad can be set up", async (t) => {
  const page = await open(t);
  await page.evaluate(() => Object.assign(window.pad, { axes: [-1, -1, -1] }));
  await plugPad(page);
  assert.equal((await frames(page, 5, 250)).state, "ready");
  assert.equal(await page.getAttribute("body", "data-device"), "keyboard");

  await page.evaluate(() => Object.assign(window.pad, { id: "Odd wheel", mapping: "", axes: [0, -1, -1] }));
  assert.equal((await pressPad(page, 7)).state, "ready", "its buttons mean nothing yet");
  await press(page, "#set-pad", "#key-throttle-2");
  const pedal = (value) => page.evaluate((value) => (window.pad.axes[2] = value), value).then(() => frames(page));
  await pedal(1);
  await pedal(-1);
  assert.equal(await page.textContent("#key-throttle-2"), "Axis 3+");
  await press(page, "#key-pause-2");
  await pressPad(page, 3);
  await press(page, "#back");
  await pedal(1);
  await runUntil(page, (s) => s.speed > 10);
  assert.equal((await pressPad(page, 3)).screen, "pause");

  await page.evaluate(() => Object.assign(window.pad, { id: "Test pad 2", mapping: "standard", axes: [0, 0] }));
  await press(page, "#settings", "#keys", "#key-throttle-2");
  await pressPad(page, 0);
  assert.deepEqual([await page.textContent("#key-throttle-2"), await page.textContent("#key-action-2")], ["A", "RT"]);
  await press(page, "#back", "#back", "#restart");
  await setPadButton(page, 0, 1);
  await runUntil(page, (s) => s.speed > 10);
});

test("the tuning panel opens on the vehicle that is ridden", async (t) => {
  const page = await open(t);
  const settings = [{ key: "garage.car.vehicle", changed: 1, value: '"vehicle/bison"' }];
  await bring(page, progressFile({ settings, purchases: [{ item: "vehicle/bison", price: 0 }] }));
  await press(page, "#pause", "#home", "#proving-ground", "#tune");
  assert.deepEqual([(await status(page)).model, await page.inputValue("#tune-file")], ["bison", "vehicles/bison.json"]);
});

test("the editor shows what it stored, deletes only what it shows, and takes a link from any message", async (t) => {
  const page = await open(t);
  await press(page, "#pause", "#home", "#editor", "#add-straight", "#shelf-items", "#add-coin");
  await page.locator("#field-at").fill("500", { force: true });
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#field-at"), "50");
  await press(page, "#editor-track");
  const chips = await page.locator(".strip button").count();
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator(".strip button").count(), chips);
  await press(page, "#editor-share");
  const link = await page.locator("textarea").inputValue();
  await press(page, "#back", "#editor-back", "#back", "#enter-code");
  await page.locator("#code-text").fill(`{Ann} try this :-{ ${link} }`, { force: true });
  assert.deepEqual((({ screen, level }) => [screen, level])(await press(page, "#code-race")), ["play", ""]);
});
