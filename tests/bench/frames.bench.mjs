// The low tier on ordinary levels at 640x360, beside the bench page's 20,000 bullets at 960x540, under SwiftShader.
// Each frame is stepped by hand and waited for, so the figures hold the GPU's work as well as the game's.
import { driveFrames } from "../browser/support/riding.mjs";
import { launchChromium, serveFolder } from "../browser/support/harness.mjs";

const LEVELS = process.argv.length > 2 ? process.argv.slice(2) : ["01", "02", "03"];
const MOMENTS = [120, 300, 480, 660, 840, 1020, 1200];
const FRAMES_EACH = 6;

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

/** Draws frames to the last pixel, and resolves to the time that they took and the most draw calls in one. */
async function measure(page, count) {
  const before = await cpuMs();
  const result = await page.evaluate((count) => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    const start = performance.now();
    let calls = 0;
    for (let i = 0; i < count; i++) {
      window.nextFrame(1000 / 30);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      calls = Math.max(calls, window.hailrider.status().drawCalls);
    }
    return { wall: performance.now() - start, calls };
  }, count);
  return { ...result, cpu: (await cpuMs()) - before, count };
}

function report(name, samples, baseline) {
  const mean = (key) => samples.reduce((sum, one) => sum + one[key] / one.count, 0) / samples.length;
  const figures = { wall: mean("wall"), cpu: mean("cpu") };
  const ratio = baseline ? `  ${(baseline.wall / figures.wall).toFixed(2)}x as fast (${(baseline.cpu / figures.cpu).toFixed(2)}x by CPU; target 1)` : "";
  const calls = Math.max(...samples.map((one) => one.calls));
  console.log(`${name.padEnd(24)}${(1000 / figures.wall).toFixed(1)} frames/s  ${figures.cpu.toFixed(1)} ms of CPU  ${calls} draw calls${ratio}`);
  return figures;
}

try {
  const bullets = await open("?bench=bullets&count=20000", { width: 960, height: 540 });
  await measure(bullets, 5);
  const baseline = report("20,000 bullets", [await measure(bullets, MOMENTS.length * FRAMES_EACH)]);
  await bullets.close();

  const page = await open("?quality=low", { width: 640, height: 360 });
  for (const level of LEVELS) {
    const samples = [];
    for (const tick of MOMENTS) {
      await page.evaluate((moment) => window.hailrider.show(moment), { level, tick });
      await measure(page, 1);
      samples.push(await measure(page, FRAMES_EACH));
    }
    report(`level ${level}, low tier`, samples, baseline);
  }
} finally {
  await browser.close();
  await server.close();
}
