// The low tier along the expert's runs at 640x360, beside the bench page's 20,000 bullets at 960x540, under SwiftShader.
// Each frame is stepped by hand and waited for, so the figures hold the GPU's work as well as the game's.
import assert from "node:assert/strict";
import { driveFrames } from "../browser/support/riding.mjs";
import { launchChromium, serveFolder, status } from "../browser/support/harness.mjs";

const HEAVY = ["rain-rally", "kart-cup", "32", "outrun-1"];
const LEVELS = process.argv.length > 2 ? process.argv.slice(2) : ["01", ...HEAVY];
// At each of these moments, evenly along the first minute, so many frames of 1/30 s are timed.
const [SAMPLES, FRAMES, MOST_TICKS] = [12, 6, 3600];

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
async function measure(page, count) {
  const before = await cpuMs();
  const { wall, calls, drawn } = await page.evaluate((count) => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    const start = performance.now();
    const first = window.hailrider.status().frames;
    let calls = 0;
    for (let i = 0; i < count; i++) {
      if (window.hailrider.status().screen === "bench") window.nextFrame(1000 / 30);
      else window.hailrider.film(1 / 30, { directed: false });
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      calls = Math.max(calls, window.hailrider.status().drawCalls);
    }
    return { wall: performance.now() - start, calls, drawn: window.hailrider.status().frames - first };
  }, count);
  assert.equal(drawn, count, "the page skipped frames");
  return { wall: wall / count, cpu: ((await cpuMs()) - before) / count, calls };
}

/** Resolves to the tick that it holds, which is the last if the run is shorter. */
const show = (page, level, tick) =>
  page.evaluate(
    (moment) => {
      void window.hailrider.show(moment);
      return window.hailrider.status().tick;
    },
    { level, tick },
  );

/** Times the pages turn about, since a machine's speed drifts by more than they differ. */
async function bench(rides) {
  const totals = rides.map(() => ({ wall: 0, cpu: 0, calls: 0 }));
  for (let i = 0; i < SAMPLES; i++) {
    for (const [index, { page, level, ticks }] of rides.entries()) {
      if (level) await show(page, level, Math.round((ticks * (i + 0.5)) / SAMPLES));
      await measure(page, 2);
      const { wall, cpu, calls } = await measure(page, FRAMES);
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
  const pages = [{ page: await open("?bench=bullets&count=20000", { width: 960, height: 540 }) }];
  for (const level of LEVELS) {
    const page = await open("?quality=low", { width: 640, height: 360 });
    pages.push({ page, level, ticks: await show(page, level, MOST_TICKS) });
    assert.equal((await status(page)).level, level);
  }
  const [bullets, ...rides] = await bench(pages);
  console.log(describe("20,000 bullets", bullets));
  rides.forEach((ride, index) => {
    const [byClock, byCpu] = ["wall", "cpu"].map((key) => (bullets[key] / ride[key]).toFixed(2));
    console.log(
      `${describe(`${LEVELS[index]}, low tier`, ride)}: ${byClock}x as fast, ${byCpu}x by CPU (target: 1.1x)`,
    );
  });
} finally {
  await browser.close();
  await server.close();
}
