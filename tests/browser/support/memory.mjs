// The size of the game's wasm memory, which can only grow.
import assert from "node:assert/strict";

/** Call it before the page loads. */
export const watchMemory = (page) =>
  page.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = WebAssembly[name];
      WebAssembly[name] = async (...values) => {
        const result = await instantiate(...values);
        const exports = Object.values((result.instance ?? result).exports);
        window.wasmMemory ??= exports.find((value) => value instanceof WebAssembly.Memory);
        return result;
      };
    }
  });

export const memoryBytes = (page) => page.evaluate(() => window.wasmMemory.buffer.byteLength);

/** Holds the throttle, drawing nothing, until there are this many bullets. Resolves to the status. */
async function rideUntil(page, bullets) {
  await page.keyboard.down("ArrowUp");
  const status = await page.evaluate((bullets) => {
    for (let i = 0; i < 100 && window.hailrider.status().bullets < bullets; i++) window.nextFrame(240, false);
    return window.hailrider.status();
  }, bullets);
  await page.keyboard.up("ArrowUp");
  assert.ok(status.bullets >= bullets, `there were only ${status.bullets} bullets`);
  return status;
}

async function restart(page) {
  await page.keyboard.press("KeyT");
  const { bullets } = await page.evaluate(() => (window.nextFrame(17, false), window.hailrider.status()));
  assert.equal(bullets, 0);
}

/** On a page of Storm under driveFrames: its memory with 100,000 bullets, before and after so many short rides. */
export async function memoryOverRestarts(page, restarts) {
  await rideUntil(page, 100_000);
  const before = await memoryBytes(page);
  for (let i = 0; i < restarts; i++) {
    await restart(page);
    await rideUntil(page, 1);
  }
  const { bullets } = await rideUntil(page, 100_000);
  return { before, after: await memoryBytes(page), bullets };
}
