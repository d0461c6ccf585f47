// The low tier on ordinary levels at 640x360, beside the bench page's 20,000 bullets at 960x540, under SwiftShader.
// Each frame is stepped by hand and waited for, so the figures hold the GPU's work as well as the game's.
import assert from "node:assert/strict";
import { driveFrames } from "../browser/support/riding.mjs";
import { launchChromium, serveFolder, status } from "../browser/support/harness.mjs";

const LEVELS = process.argv.length > 2 ? process.argv.slice(2) : ["01", "relay", "kart-cup", "rain-rally"];
// Long frames carry the ride on, and between them frames of 1/30 s are timed.
const SAMPLES = 12;
const SKIP = { count: 6, ms: 240 };
const TIMED = { count: 6, ms: 1000 / 30 };

const server = await serveFolder();
const browser = await launchChromium();
const devtools = await browser.newBrowserCDPSession();

async function cpuMs() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, one) => sum + one.cpuTime, 0);
}

async function open(query, viewport) {
  const page = await browser.newPage({ viewport });
  await driveFrames(page);
  await page.goto(server.url + query);
  await page.waitForFunction("window.hailrider", null, { polling: 50, timeout: 120_000 });
  return page;
}

/** Draws frames to the last pixel, and resolves to the mean times of one and the most draw calls in one. */
async function measure(page, { count, ms }) {
  const before = await cpuMs();
  const { wall, calls, drawn } = await page.evaluate(
    ([count, ms]) => {
      const gl = document.querySelector("canvas").getContext("webgl2");
      const start = performance.now();
      const first = window.hailrider.status().frames;
      let calls = 0;
      for (let i = 0; i < count; i++) {
        window.nextFrame(ms);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        calls = Math.max(calls, window.hailrider.status().drawCalls);
      }
      return { wall: performance.now() - start, calls, drawn: window.hailrider.status().frames - first };
    },
    [count, ms],
  );
  assert.equal(drawn, count, "the page skipped frames");
  return { wall: wall / count, cpu: ((await cpuMs()) - before) / count, calls };
}

/** Times the pages turn about, since a machine's speed drifts by more than they differ. */
async function bench(pages) {
  const totals = pages.map(() => ({ wall: 0, cpu: 0, calls: 0 }));
  for (let i = 0; i < SAMPLES; i++) {
    for (const [index, page] of pages.entries()) {
      await measure(page, SKIP);
      const { wall, cpu, calls } = await measure(page, TIMED);
      const total = totals[index];
      total.wall += wall / SAMPLES;
      total.cpu += cpu / SAMPLES;
      total.calls = Math.max(total.calls, calls);
    }
  }
  return totals;
}

const describe = (name, { wall, cpu, calls }) =>
  `${name.padEnd(24)}${(1000 / wall).toFixed(1)} frames/s, ${cpu.toFixed(1)} ms of CPU, ${calls} draw calls`;

try {
  const pages = [await open("?bench=bullets&count=20000", { width: 960, height: 540 })];
  for (const level of LEVELS) {
    const page = await open(`?quality=low&level=${level}`, { width: 640, height: 360 });
    assert.equal((await status(page)).level, level, "only an open level can be timed");
    await page.keyboard.down("ArrowUp");
    pages.push(page);
  }
  const [bullets, ...rides] = await bench(pages);
  console.log(describe("20,000 bullets", bullets));
  rides.forEach((ride, index) => {
    const [byClock, byCpu] = ["wall", "cpu"].map((key) => (bullets[key] / ride[key]).toFixed(2));
    console.log(`${describe(`${LEVELS[index]}, low tier`, ride)}: ${byClock}x as fast, ${byCpu}x by CPU (target: 1x)`);
  });
} finally {
  await browser.close();
  await server.close();
}
