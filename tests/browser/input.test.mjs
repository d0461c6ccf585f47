// Keyboard, pad and touch, and the clock that they drive.
import assert from "node:assert/strict";
import { test } from "node:test";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { PAD, fakePad, frames, plugPad, pressPad, runUntil } from "./support/riding.mjs";
import { setPadButton, tapAlone, touchScreen } from "./support/riding.mjs";
import { driveBlind, fixToday, takeTour } from "./support/tour.mjs";

const game = useChromium();
const TINY = { width: 160, height: 90 };
const openRide = (t, options) => game.open(t, "?level=01", { before: driveBlind, viewport: TINY, ...options });
const focusedId = (page) => page.evaluate(() => document.activeElement.id);

test("the game runs at the same speed at 30, 60, 144 and 165 Hz", async (t) => {
  const page = await openRide(t);
  await page.keyboard.down("ArrowUp");
  const ends = [];
  for (const hertz of [30, 60, 144, 165]) {
    await page.keyboard.press("KeyT");
    await frames(page, 1, 0);
    const { tick, speed } = await frames(page, hertz, 1000 / hertz);
    ends.push({ tick, speed });
  }
  assert.equal(ends[0].tick, 60);
  assert.ok(ends[0].speed > 3);
  for (const end of ends) assert.deepEqual(end, ends[0]);
});

test("keys", async (t) => {
  const page = await openRide(t);
  const { keyboard } = page;
  const rideOff = async () => {
    await keyboard.press("KeyT");
    await keyboard.down("ArrowUp");
    return runUntil(page, (s) => s.speed > 8);
  };

  await t.test("a press between two frames starts the clock and is not lost", async () => {
    await frames(page);
    await keyboard.press("ArrowUp");
    const after = await frames(page);
    assert.equal(after.tick, 1);
    assert.ok(after.speed > 0.01);
  });

  await t.test("they go by position, whatever is printed on them", async () => {
    await keyboard.press("KeyT");
    const session = await page.context().newCDPSession(page);
    const azerty = { code: "KeyW", key: "z", windowsVirtualKeyCode: 90 };
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...azerty });
    assert.ok((await frames(page, 4, 250)).speed > 3);
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...azerty });
  });

  await t.test("P holds the clock, and a throttle held through the pause still drives", async () => {
    const before = await rideOff();
    await keyboard.press("KeyP");
    const paused = await frames(page, 4, 250);
    assert.deepEqual([paused.screen, paused.paused, paused.tick], ["pause", true, before.tick]);
    await keyboard.press("KeyP");
    assert.ok((await frames(page, 3, 250)).speed > before.speed + 1);
    await keyboard.up("ArrowUp");
  });

  await t.test("R goes back with the clock running, and T starts again", async () => {
    const before = await rideOff();
    await keyboard.up("ArrowUp");
    await keyboard.press("KeyR");
    const back = await frames(page, 2, 250);
    assert.ok(back.speed < 0.5 && back.tick > before.tick);
    await keyboard.press("KeyT");
    const fresh = await frames(page, 2, 250);
    assert.deepEqual([fresh.tick, fresh.faults, fresh.state], [0, 0, "ready"]);
  });

  await t.test("losing the focus pauses, and lets go of a key whose release is never heard", async () => {
    await rideOff();
    const held = await frames(page, 3, 250);
    await keyboard.up("ArrowUp");
    const before = await rideOff();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal((await status(page)).screen, "pause");
    await keyboard.press("Enter");
    // The level starts downhill, so even coasting gains a little.
    const coasting = await frames(page, 3, 250);
    assert.ok(coasting.tick > before.tick && coasting.speed - before.speed < (held.speed - before.speed) / 4);
    await keyboard.up("ArrowUp");
  });

  await t.test("a text field keeps its keys, and a click on the scene takes them back", async () => {
    await keyboard.press("KeyT");
    await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
    await keyboard.type("wasp trap");
    await keyboard.press("Backspace");
    assert.equal(await page.getByRole("textbox").inputValue(), "wasp tra");
    assert.equal((await frames(page, 2)).state, "ready");
    await page.mouse.click(TINY.width / 3, TINY.height / 2);
    await keyboard.press("KeyW");
    assert.equal((await frames(page, 2)).state, "riding");
  });

  await t.test("scrolling keys and the wheel are cancelled, but not the browser's shortcuts", async () => {
    await page.evaluate(() => {
      window.heard = [];
      const note = (event) => event.isTrusted && window.heard.push(event);
      for (const type of ["keydown", "wheel"]) addEventListener(type, note, true);
    });
    for (const key of ["ArrowDown", "Space", "PageDown", "End", "F8"]) await keyboard.press(key);
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => window.heard.length === 6, null, { polling: 20 });
    const cancelled = await page.evaluate(() => window.heard.map((event) => event.defaultPrevented));
    assert.deepEqual(cancelled, [true, true, true, true, false, true]);
  });
});

/** Runs in the page. Lists the screen's controls that no presses of the d-pad lead to from the one in focus. */
function beyondThePad(directions) {
  const start = document.activeElement;
  const reached = new Set([start]);
  for (const control of reached) {
    for (const direction of directions) {
      control.focus();
      for (const pressed of [true, false]) {
        window.pad.buttons[direction] = { pressed, value: Number(pressed) };
        window.nextFrame(0, false);
      }
      reached.add(document.activeElement);
    }
  }
  start.focus();
  return [...document.querySelectorAll("#screen :is(button, input):enabled")]
    .filter((control) => control.checkVisibility() && !reached.has(control))
    .map((control) => control.outerHTML);
}

test("a pad that is plugged in later rides, finishes a level and works every screen", async (t) => {
  const before = (page) => Promise.all([driveBlind(page), fakePad(page), fixToday(page)]);
  const page = await game.open(t, "", { before, reducedMotion: "reduce" });
  await frames(page, 2);
  await plugPad(page);
  await page.evaluate(() => (window.pad.axes = [0.12, -0.1, 0, 0]));
  assert.equal((await frames(page, 3)).state, "ready", "a stick at rest starts nothing");

  const speedAfterASecond = async (trigger) => {
    await pressPad(page, PAD.back);
    await setPadButton(page, PAD.rightTrigger, trigger);
    const { speed } = await frames(page, 4, 250);
    await setPadButton(page, PAD.rightTrigger, 0);
    return speed;
  };
  const [gentle, full] = [await speedAfterASecond(0.5), await speedAfterASecond(1)];
  assert.ok(gentle > 0.5 && gentle < full * 0.8, `the trigger is analogue: ${gentle} and ${full} m/s`);

  await pressPad(page, PAD.start, PAD.down, PAD.down, PAD.right);
  assert.equal(await focusedId(page), "more");
  await pressPad(page, PAD.a);
  for (let presses = 0; presses < 6 && (await focusedId(page)) !== "settings"; presses++)
    await pressPad(page, PAD.right);
  assert.equal(await focusedId(page), "settings");
  await pressPad(page, PAD.a, PAD.left);
  assert.equal(await page.inputValue("#music"), "0.7");
  await pressPad(page, PAD.down, PAD.down, PAD.a);
  assert.equal((await status(page)).muted, true);
  await pressPad(page, PAD.b, PAD.up);
  assert.equal(await focusedId(page), "restart");
  assert.equal((await pressPad(page, PAD.a)).state, "ready", "the press that chose Restart does not start the clock");
  assert.match(await page.locator(".hint").innerText(), /RT/);

  await setPadButton(page, PAD.rightTrigger, 1);
  await frames(page, 2, 250);
  await plugPad(page, false);
  assert.equal((await frames(page)).screen, "pause");
  await plugPad(page);
  await pressPad(page, PAD.start);
  await runUntil(page, (s) => s.screen === "results");
  await setPadButton(page, PAD.rightTrigger, 0);

  const hand = {
    async choose(selector) {
      await page.focus(selector);
      await pressPad(page, PAD.a);
    },
    back: () => pressPad(page, PAD.b),
    pause: () => pressPad(page, PAD.start),
  };
  await takeTour(page, hand, async (name) => {
    if (name === "play") return;
    assert.deepEqual(await page.evaluate(beyondThePad, [PAD.up, PAD.down, PAD.left, PAD.right]), [], name);
  });
});

test("touch alone rides with two fingers, finishes a level and works every screen", async (t) => {
  const phone = { viewport: { width: 300, height: 520 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
  const before = (page) => Promise.all([driveBlind(page), fixToday(page)]);
  const page = await game.open(t, "", { before, ...phone });
  const touch = await touchScreen(page);
  const control = (name) => `[data-control="${name}"]`;
  const pressed = () => page.$$eval(".touch-button.down", (all) => all.map((one) => one.dataset.control).sort());
  await frames(page);
  assert.match(await page.locator(".hint").innerText(), /Tap to ride/);

  for (const id of ["#pause", "#settings", "#allButtons", "#dragToSteer", "#back", "#resume"])
    await pressButton(page, id, (one) => tapAlone(page, one));
  await page.touchscreen.tap(150, 200);
  const driving = await runUntil(page, (s) => s.speed > 10);
  await touch(control("left"), control("brake"));
  assert.deepEqual(await pressed(), ["brake", "left"]);
  assert.ok((await frames(page, 2, 250)).speed < driving.speed - 2);
  await touch();
  assert.deepEqual(await pressed(), []);

  await tapAlone(page, "#pause");
  await tapAlone(page, "#restart");
  assert.equal((await frames(page, 3)).state, "ready");
  await page.touchscreen.tap(150, 200);
  await frames(page, 2, 250);
  await tapAlone(page, "#pause");
  await tapAlone(page, "#resume");
  await runUntil(page, (s) => s.screen === "results");

  const choose = (selector) => tapAlone(page, selector);
  await takeTour(page, {
    choose,
    back: () => choose("#back, #replay-back, #keep-trying"),
    pause: () => choose("#pause"),
  });

  await tapAlone(page, "#pause");
  await pressButton(page, "#levels", choose);
  await tapAlone(page, "#level-dash");
  await waitForStatus(page, (s) => s.screen === "play" && s.vehicle === "runner");
  assert.deepEqual(await page.locator(".touch-actions span").allTextContents(), ["Jump", "Laser", "Drop", "Slow"]);
  await touch(control("right"));
  const running = await frames(page, 3, 250);
  assert.ok(running.speed > 5 && running.grounded, "on foot, nothing jumps by itself");
});
