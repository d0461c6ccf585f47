// The size of the game's wasm memory, which can only grow.
import { runUntil } from "./riding.mjs";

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

const memoryBytes = (page) => page.evaluate(() => window.wasmMemory.buffer.byteLength);

async function rideUntil(page, condition) {
  await page.keyboard.down("ArrowUp");
  const status = await runUntil(page, condition);
  await page.keyboard.up("ArrowUp");
  return status;
}

/** On a page of Storm under driveFrames: its memory with 100,000 bullets, before and after so many short rides. */
export async function memoryOverRestarts(page, restarts) {
  const isFull = (status) => status.bullets >= 100_000;
  await rideUntil(page, isFull);
  const before = await memoryBytes(page);
  for (let i = 0; i < restarts; i++) {
    await page.keyboard.press("KeyT");
    await runUntil(page, (status) => status.bullets === 0, { ms: 17, seconds: 1 });
    await rideUntil(page, (status) => status.bullets > 0);
  }
  const { bullets } = await rideUntil(page, isFull);
  return { before, after: await memoryBytes(page), bullets };
}
