// How much the HUD says, how large, and where, at every moment of a run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { record } from "../support/scripts.mjs";
import { useChromium } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { frames } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
/** What each of two players gets on a phone. */
const HALVES = ["333x375", "375x276"];
const SIZES = ["375x553", "667x375", "1280x720", ...HALVES];

/** Plays a replay from its start, and resolves to the layout of each frame. */
async function layoutsOf(page, size, replay, seconds, step) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  // The canvas follows the window once the page's observers of its size have been told.
  await page.evaluate(() => new Promise((done) => new ResizeObserver(() => setTimeout(done)).observe(document.body)));
  return page.evaluate(
    ([replay, seconds, step]) => {
      // It draws at once, and what it then waits for is a frame that a driven page never gets.
      void window.hailrider.show({ replay, tick: 0 });
      return Array.from({ length: seconds / step }, () => {
        window.hailrider.film(step, { directed: false });
        const { hud, rider } = window.hailrider.layout();
        return { rider, hud, texts: hud.filter(({ text }) => text) };
      });
    },
    [replay, seconds, step],
  );
}

const heightOf = ({ top, bottom }) => bottom - top;
const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

function assertLegible(size, { texts, rider }) {
  const [width, height] = size.split("x").map(Number);
  texts.forEach((box, i) => {
    const name = `"${box.text}" at ${size}, ${texts.map(({ text }) => text).join(" | ")}`;
    assert.ok(heightOf(box) >= 12, `${name}: ${heightOf(box)} px`);
    assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `${name}: cut off`);
    assert.ok(!meet(box, rider), `${name}: over the rider`);
    assert.ok(!texts.slice(0, i).some((other) => meet(box, other)), `${name}: over another`);
  });
}

test("the HUD says little, legibly, and clear of the rider and the boss", async (t) => {
  const page = await game.open(t, "?quality=low", { before: driveBlind });
  await page.evaluate(() => void window.hailrider.show({ level: "01" }));
  await page.waitForFunction(() => window.hailrider.status().screen === "show", null, { polling: 50 });
  const [first, last] = ["01", "40"].map((level) => record("gcc", level, ["--bot", "expert"]));

  await t.test("the last boss is fought with ten texts at most on the HUD", async (t) => {
    for (const size of ["375x553", "667x375"]) {
      const layouts = await layoutsOf(page, size, last.text, last.result.ticks / 60 - 0.5, 0.25);
      const most = Math.max(...layouts.map(({ texts }) => texts.length));
      t.diagnostic(`${size}: at most ${most} texts`);
      assert.ok(most >= 4 && most <= 10, `${most} texts`);
      for (const layout of layouts) assertLegible(size, layout);
      // Upright, the boss and the road ahead lie between the top row and the rider.
      if (size === "375x553")
        for (const { hud, rider } of layouts)
          assert.deepEqual(
            hud.filter(({ top, bottom }) => bottom > 45 && top < rider.top),
            [],
          );
    }
  });

  await t.test("a landed double flip is called out larger than any other text", async () => {
    for (const size of SIZES) {
      const layouts = await layoutsOf(page, size, first.text, 7, 0.25);
      for (const layout of layouts) assertLegible(size, layout);
      const { texts } = layouts.find((layout) => layout.texts.some(({ text }) => text.startsWith("Perfect! +")));
      const callout = texts.find(({ text }) => text === "Backflip x2");
      assert.ok(callout, size);
      // Half of a phone has room for the words, but not at their full size.
      if (!HALVES.includes(size)) assert.equal(texts.toSorted((a, b) => heightOf(b) - heightOf(a))[0], callout, size);
    }
  });
});

test("the score and the speed stay up only for a player who asks for them", async (t) => {
  const page = await game.open(t, "?level=01&quality=low", { before: driveBlind });
  const texts = async () => {
    await frames(page);
    return page.evaluate(() => window.hailrider.layout().hud.flatMap(({ text }) => text || []));
  };
  assert.deepEqual(await texts(), ["0:00.00"]);
  await page.keyboard.press("Escape");
  await pressButton(page, "#settings");
  await page.locator("#gauges").dispatchEvent("click");
  while ((await frames(page)).screen !== "play") await page.keyboard.press("Escape");
  const all = await texts();
  for (const wanted of [/^km\/h$/, /^Slow time$/, /^Gold /, /^0\/\d+$/])
    assert.ok(
      all.some((text) => wanted.test(text)),
      `${all}`,
    );
});
