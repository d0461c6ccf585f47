import assert from "node:assert/strict";
import { test } from "node:test";
import { useChromium } from "./support/harness.mjs";
import { memoryOverRestarts, watchMemory } from "./support/memory.mjs";
import { capture, shareChanged, shareWhere } from "./support/pixels.mjs";
import { driveFrames, frames } from "./support/riding.mjs";

const game = useChromium();

/** Pass it as `before`: `window.drawCalls` then lists the names of WebGL's draw calls. */
async function listDrawCalls(page) {
  await driveFrames(page);
  await page.addInitScript(() => {
    window.drawCalls = [];
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        window.drawCalls.push(name);
        draw.apply(this, values);
      };
    }
  });
}

test("the bench page draws that many moving bullets, of about 8 pixels each, in one instanced call", async (t) => {
  const [count, width, height] = [2000, 960, 540];
  const page = await game.open(t, `?bench=bullets&count=${count}`, {
    before: listDrawCalls,
    viewport: { width, height },
  });
  await frames(page, 20);
  const first = await capture(page);
  await page.evaluate(() => (window.drawCalls = []));
  const status = await frames(page, 1);
  assert.equal(status.bullets, count);
  assert.equal(status.bulletDrawCalls, 1);
  assert.deepEqual(await page.evaluate(() => window.drawCalls), ["drawArraysInstanced"]);

  const lit = shareWhere(first, (colour) => Math.max(...colour) > 90);
  const pixelsEach = (lit * width * height) / count;
  assert.ok(pixelsEach > 6 && pixelsEach < 10, `each bullet lights ${pixelsEach} pixels`);
  await frames(page, 10);
  assert.ok(shareChanged(first, await capture(page)) > lit, "the bullets stood still");
});

test("Storm draws 100,000 bullets in two calls, in under 128 MB that 50 restarts do not add to", async (t) => {
  const before = (page) => Promise.all([driveFrames(page), watchMemory(page)]);
  const page = await game.open(t, "?level=storm&quality=low", { before, viewport: { width: 320, height: 180 } });
  const memory = await memoryOverRestarts(page, 50);
  assert.ok(memory.before <= 128e6, `it takes ${memory.before} bytes`);
  assert.equal(memory.after, memory.before);
  const status = await frames(page, 1, 0);
  assert.ok(status.bullets >= 100_000, `there are ${status.bullets} bullets`);
  assert.equal(status.bulletDrawCalls, 2);
  assert.equal(status.frameAllocations, 0);
});
