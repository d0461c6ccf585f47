// The guard against an adapter that does whatever the test says, on a simulated clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { followPauseEvents } from "../../web/services/ads/pause-events.js";
import { AD_TIMEOUT_MS, START_TIMEOUT_MS, SdkGuard } from "../../web/services/ads/sdk-guard.js";

const settle = () => new Promise(setImmediate);

async function guarded(t, adapter) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(console, "warn", () => {});
  const guard = new SdkGuard(adapter);
  await settle();
  return guard;
}

/** A guard with one rewarded ad requested, and the test in the adapter's place. */
async function requested(t) {
  let ad;
  const guard = await guarded(t, { showRewarded: (given) => (ad = given) });
  let payments = 0;
  const over = guard.show("showRewarded", () => payments++);
  return { guard, ad, paid: () => over.then(() => payments) };
}

test("an ad that never starts lets go of the game, and pays nothing", async (t) => {
  const { guard, paid } = await requested(t);
  t.mock.timers.tick(START_TIMEOUT_MS - 1);
  assert.equal(guard.held, true);
  t.mock.timers.tick(1);
  assert.equal(guard.held, false);
  assert.equal(await paid(), 0);
});

test("an ad that never ends lets go of the game, however often it repeats its start", async (t) => {
  const { guard, ad, paid } = await requested(t);
  ad.start();
  t.mock.timers.tick(AD_TIMEOUT_MS - 1);
  ad.start();
  assert.equal(guard.held, true);
  t.mock.timers.tick(1);
  assert.equal(guard.held, false);
  assert.equal(await paid(), 0);
});

test("an ad that starts after the game gave up on it holds the game again, and pays once", async (t) => {
  const { guard, ad, paid } = await requested(t);
  t.mock.timers.tick(START_TIMEOUT_MS);
  ad.start();
  assert.equal(guard.held, true);
  ad.end(true);
  ad.end(true);
  assert.deepEqual([guard.held, await paid()], [false, 1]);
});

test("an ad's first end is final", async (t) => {
  const { guard, ad, paid } = await requested(t);
  ad.end(false);
  ad.start();
  assert.equal(guard.held, false);
  ad.end(true);
  assert.equal(await paid(), 0);
});

test("the player can give up on an ad", async (t) => {
  const { guard, ad, paid } = await requested(t);
  ad.start();
  guard.giveUp();
  assert.equal(guard.held, false);
  assert.equal(await paid(), 0);
});

test("an SDK that connects late is told of the loading and the play that it missed", async (t) => {
  const calls = [];
  let connect;
  const guard = await guarded(t, {
    connect: () => new Promise((resolve) => (connect = resolve)),
    loaded: () => calls.push("loaded"),
    setPlaying: (playing) => calls.push(playing),
    showBreak() {},
  });
  guard.noteLoaded();
  guard.playing = true;
  assert.deepEqual([calls.length, guard.canShow("showBreak")], [0, false]);
  connect();
  await settle();
  assert.deepEqual([calls, guard.canShow("showBreak")], [["loaded", true], true]);
});

test("no order of pause events, requests and failures holds the game for ever", async (t) => {
  let events, request;
  const playing = [];
  const guard = await guarded(t, {
    connect: async (host) => (events = followPauseEvents(host)),
    setPlaying: (value) => playing.push(value),
    showBreak: (ad) => events.show(ad, request),
  });
  guard.noteLoaded();
  let open = 0;
  const ask = (answer) => () => {
    if (!guard.canShow("showBreak")) return;
    request = answer;
    open++;
    guard.show("showBreak").then(() => open--);
  };
  const pause = () => events.onEvent({ name: "SDK_GAME_PAUSE" });
  const start = () => events.onEvent({ name: "SDK_GAME_START" });
  const steps = [
    pause,
    start,
    ask(() => {}),
    ask(() => Promise.resolve()),
    ask(() => Promise.reject(new Error("no ad"))),
    () => t.mock.timers.tick(START_TIMEOUT_MS),
    () => (guard.playing = !guard.playing),
  ];
  const LENGTH = 4;
  for (let order = 0; order < steps.length ** LENGTH; order++) {
    for (const digit of order.toString(steps.length).padStart(LENGTH, "0")) {
      steps[digit]();
      await settle();
      if (steps[digit] === pause) assert.equal(guard.held, true);
      if (steps[digit] === start) assert.equal(guard.held, false);
    }
    t.mock.timers.tick(AD_TIMEOUT_MS);
    await settle();
    assert.deepEqual({ order, held: guard.held, open }, { order, held: false, open: 0 });
  }
  assert.ok(playing.length > 100 && playing.every((value, i) => value === (i % 2 === 0)));
});
