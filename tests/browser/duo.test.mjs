// Two players on one screen, by keys and by pads, and taking turns by touch. tests/unit/party_test.c has the rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { latinWords, misfitsAt } from "./support/fit.mjs";
import { useChromium, waitForStatus } from "./support/harness.mjs";
import { memoryBytes, watchMemory } from "./support/memory.mjs";
import { pressButton } from "./support/more.mjs";
import { PAD, TICK_MS, frames, runUntil, touchScreen } from "./support/riding.mjs";
import { finishesFile } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const SIZES = ["640x360", "836x470", "375x553"];

const blind = { before: driveBlind, reducedMotion: "reduce" };
const racing = (page) => runUntil(page, (s) => s.players.every(({ state }) => state === "riding"), { seconds: 3 });
const results = (page) => runUntil(page, (s) => s.screen === "results", { seconds: 200 });
const textOf = (page, selector) => page.locator(selector).innerText();

async function press(page, ...codes) {
  for (const code of codes) await page.keyboard.press(code);
}

async function click(page, ...selectors) {
  for (const selector of selectors) await pressButton(page, selector);
}

/** Fails unless the screen fits and is accessible. */
async function look(page, name, sizes = SIZES) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("#screen", { resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
  const faults = serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`);
  assert.deepEqual([...faults, ...(await misfitsAt(page, name, sizes))], []);
}

test("a newcomer finds it, and two race by keys, catch up, watch both runs and have a rematch", async (t) => {
  const page = await game.open(t, "", blind);
  await click(page, "#pause", "#home");
  await page.locator("#two-players").dispatchEvent("click");
  await look(page, "menu");
  await press(page, "Enter");
  await look(page, "joining");
  await press(page, "KeyF", "ArrowUp", "ArrowRight", "ArrowDown", "KeyW");
  assert.deepEqual([await textOf(page, "#rider-0"), await textOf(page, "#rider-1")], ["HARE", "MOOSE"]);
  await look(page, "riders");
  assert.equal((await frames(page, 12, 250)).screen, "join");
  await press(page, "ArrowUp");
  await frames(page);
  await look(page, "countdown");
  const start = await racing(page);
  assert.deepEqual([start.screen, ...start.players.map(({ landingHelp }) => landingHelp)], ["play", false, true]);

  await page.keyboard.down("KeyS");
  const behind = await runUntil(page, (s) => s.players[0].offered);
  await look(page, "offer");
  await page.keyboard.up("KeyS");
  await press(page, "KeyE");
  const { players } = await frames(page, 2);
  assert.ok(players[0].jumped && players[0].distance > behind.players[0].distance + 80);

  const end = await results(page);
  assert.match(await textOf(page, ".board h1"), /PLAYER 2. WINS!/);
  assert.match(await textOf(page, "#run-0"), /no bonus/);
  assert.equal(await textOf(page, "#party-coins"), `+${end.players[0].coins + end.players[1].coins}`);
  assert.equal(end.frameAllocations, 0);
  await look(page, "results");
  await click(page, "#watch-both");
  assert.ok((await frames(page, 8, 250)).players.every(({ state }) => state === "riding"));
  await look(page, "replay");
  assert.deepEqual(
    (await results(page)).players.map(({ tick }) => tick),
    end.players.map(({ tick }) => tick),
  );

  await press(page, "KeyR");
  assert.ok((await racing(page)).players.every(({ distance, jumped }) => distance < 5 && !jumped));
  await press(page, "Escape");
  await look(page, "pause");
  await click(page, "#party-leave", "#back", "#levels");
  assert.equal(await page.locator("#level-02[aria-disabled]").count(), 1);
  assert.equal(await page.locator("#level-01 .medal, #level-01 .best").count(), 0);
  await click(page, "#level-01");
  assert.equal((await waitForStatus(page, (s) => s.screen === "play")).players, undefined);
});

test("players=2 starts on a key from each, who may hold it as a throttle; whatever holds one holds both", async (t) => {
  const page = await game.open(t, "?players=2", blind);
  await page.keyboard.down("KeyW");
  assert.equal((await frames(page, 16, 250)).players[0].state, "ready");
  await page.keyboard.down("ArrowUp");
  await racing(page);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  for (const hold of [() => press(page, "KeyP"), async () => (await hide(true), hide(false))]) {
    const before = await frames(page, 2, 250);
    await hold();
    const held = await frames(page, 4, 250);
    assert.deepEqual([held.screen, held.players], ["pause", before.players]);
    await press(page, "Enter");
  }
  const before = await frames(page, 2, 250);
  await page.evaluate(() => window.SDK_OPTIONS.onEvent({ name: "SDK_GAME_PAUSE" }));
  assert.deepEqual((await frames(page, 4, 250)).players, before.players);
  await page.evaluate(() => window.SDK_OPTIONS.onEvent({ name: "SDK_GAME_START" }));
  const { players } = await results(page);
  assert.ok(players.every(({ ending, faults }) => ending === "crossed" && faults === 0));
  assert.equal(await textOf(page, ".board h1"), "A TIE!");
});

const twoPads = (page) =>
  page.addInitScript(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = (index) => ({
      index,
      id: "Pad",
      mapping: "standard",
      connected: true,
      axes: [0, 0],
      buttons: buttons(),
    });
    window.pads = [pad(0), pad(1)];
    navigator.getGamepads = () => window.pads;
  });

const pressPad = (page, pad, button) =>
  page.evaluate(
    ([pad, button, ms]) => {
      for (const value of [1, 0]) {
        window.pads[pad].buttons[button] = { pressed: value > 0, value };
        window.nextFrame(ms, false);
      }
    },
    [pad, button, TICK_MS],
  );

/** Each steers away from the other, or on foot one runs and the other stays. */
async function checkSteering(page, steer, name) {
  const {
    players: [{ vehicle }],
  } = await racing(page);
  await frames(page, 5, 250);
  await steer(true);
  const {
    players: [first, second],
  } = await frames(page, 3, 200);
  await steer(false);
  const gap = vehicle === "runner" ? second.distance - first.distance : second.side - first.side;
  assert.ok(gap > 1, `${name}: they are only ${gap} m apart`);
  return vehicle;
}

test("keys and two pads each steer their own rider on every vehicle, and against a boss", async (t) => {
  const before = (page) => Promise.all([driveBlind(page), twoPads(page), watchMemory(page)]);
  const page = await game.open(t, "", { before });
  const buffer = Buffer.from(finishesFile(["07", "11", "13", "19"]));
  await page.setInputFiles("#import-file", { name: "some.json", mimeType: "", buffer });
  await page.locator(".toast").waitFor({ state: "attached" });
  await click(page, "#pause", "#two-players");
  const byKeys = async (isDown) => {
    for (const code of ["KeyA", "ArrowRight"]) await page.keyboard[isDown ? "down" : "up"](code);
  };
  const byPads = (isDown) =>
    page.evaluate((way) => window.pads.forEach((pad, i) => (pad.axes[0] = i ? way : -way)), +isDown);
  const vehicles = [];
  for (const level of ["12", "14", "20", "08"]) {
    await click(page, "#party-level", `#level-${level}`, "#party-race");
    await frames(page);
    for (const pad of [0, 1, 0, 1]) await pressPad(page, pad, PAD.a);
    vehicles.push(await checkSteering(page, byPads, `${level} by pads`));
    await pressPad(page, 1, PAD.start);
    await click(page, "#restart");
    await frames(page);
    await checkSteering(page, byKeys, `${level} by keys`);
    if (level === "08") break;
    await click(page, "#pause", "#party-leave");
  }
  assert.deepEqual(vehicles, ["car", "runner", "kart", "bike"]);
  await runUntil(page, (s) => s.bullets > 200);

  await page.evaluate(() => (window.pads[1].connected = false));
  assert.equal((await frames(page, 2)).screen, "pause");
  await page.evaluate(() => Object.assign(window.pads[1], { index: 2, connected: true }));
  await pressPad(page, 1, PAD.down);
  await pressPad(page, 1, PAD.a); // Restart
  await checkSteering(page, byPads, "with a pad that came back");
  assert.ok((await memoryBytes(page)) < 128e6);
});

test("keys are changed, Outrun is outlasted, and a cup ends on the podium", async (t) => {
  const page = await game.open(t, "", { ...blind, locale: "es" });
  await click(page, "#pause", "#two-players", "#party-keys", "#pair-brake-1");
  await press(page, "KeyS");
  assert.equal(await page.locator("#pair-brake-0 .ArrowDown").count(), 1);
  await look(page, "keys");
  await click(page, "#back", "#party-outrun");
  await press(page, "KeyW", "KeyW", "ArrowUp", "ArrowUp");
  await page.keyboard.down("KeyS");
  assert.deepEqual(
    (await results(page)).players.map(({ ending }) => ending),
    ["lasted", "caught"],
  );
  await page.keyboard.up("KeyS");

  await click(page, "#party-leave", "#party-cup");
  await press(page, "KeyW", "KeyW", "ArrowUp", "ArrowUp");
  await page.keyboard.down("KeyS");
  const levels = [];
  for (let round = 0; round < 5; round++) {
    await racing(page);
    levels.push((await frames(page, 4, 250)).level);
    await click(page, "#pause", "#give-up");
    if (round === 3) await look(page, "cup");
    await press(page, "Enter");
  }
  assert.deepEqual(levels, ["01", "02", "03", "04", "05"]);
  assert.deepEqual(await page.locator(".podium .step").allInnerTexts(), ["1\n5 puntos", "2\n5 puntos"]);
  await look(page, "podium");
});

test("on a phone they take turns, against the named ghosts of those before", async (t) => {
  const viewport = { width: 375, height: 553 };
  const page = await game.open(t, "", { ...blind, viewport, hasTouch: true, locale: "zh-CN" });
  const touch = await touchScreen(page);
  const lookInChinese = async (name) => {
    await look(page, name, ["320x568", "375x553", "568x320"]);
    assert.deepEqual(await page.evaluate(latinWords), []);
  };
  await touch("#pause");
  await touch();
  await click(page, "#two-players");
  await lookInChinese("menu");
  await click(page, "#party-turns");
  await page.fill("#name-0", "小明");
  await lookInChinese("names");
  await click(page, "#turns-go");
  for (let turn = 0; turn < 3; turn++) {
    await waitForStatus(page, (s) => s.screen === "play");
    assert.equal((await frames(page, 2)).ghosts, turn);
    await touch('[data-control="action"]');
    await frames(page, 2);
    await touch();
    if (turn === 0) await results(page);
    else await frames(page, 4 * turn, 250).then(() => click(page, "#pause", "#give-up"));
    await lookInChinese("results");
    await click(page, ".board .primary");
  }
  const names = await page.locator(".podium bdi").allInnerTexts();
  assert.deepEqual(names, ["小明", "玩家3", "玩家2"]);
  await lookInChinese("podium");
});
