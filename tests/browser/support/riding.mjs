// Riding under a clock that the test drives, so that what happens does not depend on how busy the machine is.
import assert from "node:assert/strict";

export const TICK_MS = 1000 / 60;
// The game counts a longer frame as a stall.
const LONGEST_FRAME_MS = 250;

/** Pass it as `before`: the page then gets a frame only from `frames` or `runUntil`. */
export const driveFrames = (page) =>
  page.addInitScript(() => {
    let waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    // Drawing without a GPU is most of a test's time, so frames that nobody will look at make no draw calls.
    let drawing = true;
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        if (drawing) draw.apply(this, values);
      };
    }
    window.nextFrame = (ms, seen = true) => {
      now += ms;
      // A paused game seldom draws, so any of its frames may be the one that stays on the canvas.
      drawing = seen || window.hailrider.status().paused;
      const due = waiting;
      waiting = [];
      due.forEach((callback) => callback(now));
      drawing = true;
    };
  });

const runFrames = (page, count, ms, lastIsSeen) =>
  page.evaluate(
    ([count, ms, lastIsSeen]) => {
      for (let i = 1; i <= count; i++) window.nextFrame(ms, lastIsSeen && i === count);
      return window.hailrider.status();
    },
    [count, ms, lastIsSeen],
  );

/** Runs frames that are `ms` apart, and resolves to the status after them. The last one is on the canvas. */
export const frames = (page, count = 1, ms = TICK_MS) => runFrames(page, count, ms, true);

/** Runs frames until `condition(status)` holds, and fails after `seconds` of the game's time. */
export async function runUntil(page, condition, { ms = LONGEST_FRAME_MS, seconds = 45 } = {}) {
  let status;
  for (let elapsed = 0; elapsed <= seconds * 1000; elapsed += ms) {
    status = await runFrames(page, 1, ms, false);
    if (condition(status)) return frames(page, 1, 0);
  }
  assert.fail(`ran in vain for ${condition}; the status was ${JSON.stringify(status)}`);
}

/** Holds the throttle key to the finish, which is enough on level 01. */
export async function finishByThrottle(page) {
  await page.keyboard.down("ArrowUp");
  const status = await runUntil(page, (s) => s.screen === "results");
  await page.keyboard.up("ArrowUp");
  return status;
}

/** Presses the keys of a run's trace, each on its tick, and resolves to the status after the last. */
export function rideTrace(page, trace) {
  const [header, ...rows] = trace
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const keys = { throttle: "ArrowUp", brake: "ArrowDown", action: "Space", second: "KeyX", focus: "KeyC" };
  const held = rows.map((row) => {
    const value = (name) => Number(row[header.indexOf(name)]);
    const steering = value("steer") === 0 ? [] : [value("steer") < 0 ? "ArrowLeft" : "ArrowRight"];
    return [...steering, ...Object.entries(keys).flatMap(([name, code]) => (value(name) > 0 ? code : []))];
  });
  return page.evaluate(
    ([held, ms]) => {
      held.forEach((codes, tick) => {
        const before = held[tick - 1] ?? [];
        for (const code of before) if (!codes.includes(code)) dispatchEvent(new KeyboardEvent("keyup", { code }));
        for (const code of codes) if (!before.includes(code)) dispatchEvent(new KeyboardEvent("keydown", { code }));
        for (let tries = 0; tries < 100 && window.hailrider.status().tick === tick; tries++)
          window.nextFrame(ms, false);
      });
      for (const code of held.at(-1)) dispatchEvent(new KeyboardEvent("keyup", { code }));
      return window.hailrider.status();
    },
    [held, TICK_MS * 0.99],
  );
}

/** Waits for the screen's entrance to be over. */
export const settle = (page) =>
  page.evaluate(() => {
    const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < Infinity);
    return Promise.allSettled(ending.map((one) => one.finished));
  });

/** Pass it as `before`: `window.pad` is then a standard gamepad, which `plugPad` plugs in. */
export const fakePad = (page) =>
  page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 0, id: "Test pad", mapping: "standard", connected: false, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad.connected ? window.pad : null];
  });

export const plugPad = (page, connected = true) =>
  page.evaluate((connected) => {
    window.pad.connected = connected;
    dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
  }, connected);

export const PAD = { a: 0, b: 1, rightTrigger: 7, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

export const setPadButton = (page, index, value) =>
  page.evaluate(([index, value]) => (window.pad.buttons[index] = { pressed: value > 0.1, value }), [index, value]);

/** Presses and releases each button in turn, and resolves to the status after them. */
export async function pressPad(page, ...indices) {
  let status;
  for (const index of indices) {
    for (const value of [1, 0]) {
      await setPadButton(page, index, value);
      status = await runFrames(page, 1, TICK_MS, false);
    }
  }
  return status;
}

/** Where an element is, once it shows. It is found and measured in one step, as its screen may be built again. */
export async function boxOf(page, selector) {
  const measure = (selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box?.width > 0 && box.toJSON();
  };
  return (await page.waitForFunction(measure, selector, { polling: 20 })).jsonValue();
}

/** Resolves to a function that puts real fingers on these selectors, and lifts any others. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  let down = [];
  return async (...selectors) => {
    if (down.length > 0) await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const boxes = await Promise.all(selectors.map((selector) => boxOf(page, selector)));
    down = boxes.map(({ x, y, width, height }, id) => ({ x: x + width / 2, y: y + height / 2, id }));
    if (down.length > 0) await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: down });
  };
}

const DOUBLE_TAP_MS = 400;
const lastTaps = new WeakMap();

/** A tap that is not the second half of a double tap. */
export async function tapAlone(page, selector) {
  const wait = (lastTaps.get(page) ?? -Infinity) + DOUBLE_TAP_MS - performance.now();
  if (wait > 0) await new Promise((done) => setTimeout(done, wait));
  await page.tap(selector);
  lastTaps.set(page, performance.now());
}
