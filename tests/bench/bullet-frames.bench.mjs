// Frames a second with 50,000 bullets of about 4x2 px at 960x540 in Chromium, beside PixiJS's ParticleContainer with as
// many of that size. Ours are simulated as well as drawn. Then the wasm's memory over 50 restarts of Storm.
import { build } from "esbuild";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../../tools/paths.mjs";
import { launchChromium, serveFolder, status } from "../browser/support/harness.mjs";
import { driveFrames } from "../browser/support/riding.mjs";
import { memoryOverRestarts, watchMemory } from "../browser/support/memory.mjs";
import { temporaryFolder } from "../support/tools.mjs";

const COUNT = 50_000;
const ROUNDS = 3;
const [WARM_UP_MS, TIMED_MS] = [2000, 4000];
const viewport = { width: 960, height: 540 };

async function servePeer() {
  const folder = temporaryFolder();
  const entryPoints = [inRoot("tests/bench/pixi-particles.mjs")];
  await build({ entryPoints, bundle: true, format: "esm", splitting: true, outdir: folder });
  writeFileSync(
    join(folder, "index.html"),
    '<body style="margin:0"><script type="module" src="pixi-particles.js"></script>',
  );
  return serveFolder(folder);
}

const [ours, peer] = [await serveFolder(), await servePeer()];
const browser = await launchChromium();
const devtools = await browser.newBrowserCDPSession();

async function cpuMs() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, one) => sum + one.cpuTime, 0);
}

/** `counter` is an expression for the frames that the page has drawn. */
async function measure(url, counter) {
  const page = await browser.newPage({ viewport });
  await page.goto(url);
  await page.waitForFunction(`${counter} > 3`, null, { polling: 100, timeout: 120_000 });
  await page.waitForTimeout(WARM_UP_MS);
  const sample = async () => [...(await page.evaluate(`[${counter}, performance.now()]`)), await cpuMs()];
  const first = await sample();
  await page.waitForTimeout(TIMED_MS);
  const [frames, ms, cpu] = (await sample()).map((value, i) => value - first[i]);
  const calls = url.startsWith(ours.url) ? (await status(page)).bulletDrawCalls : 0;
  await page.close();
  return { rate: (1000 * frames) / ms, cpu: cpu / frames, calls };
}

const [game, pixi] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  game.push(await measure(`${ours.url}?bench=bullets&count=${COUNT}`, "window.hailrider?.status().frames"));
  pixi.push(await measure(`${peer.url}?count=${COUNT}`, "window.framesDrawn"));
}
const [a, b] = [game, pixi].map((runs) => runs.reduce((best, run) => (run.rate > best.rate ? run : best)));
console.log(
  `Hailrider: ${a.rate.toFixed(1)} frames/s, ${a.cpu.toFixed(0)} ms of CPU each, bullet draw calls: ${a.calls}`,
);
console.log(`PixiJS:    ${b.rate.toFixed(1)} frames/s, ${b.cpu.toFixed(0)} ms of CPU each`);
console.log(`frames a second at ${COUNT}: ${(a.rate / b.rate).toFixed(2)}x PixiJS (target: at least 1)`);

const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
await driveFrames(page);
await watchMemory(page);
await page.goto(`${ours.url}?level=storm&quality=low`);
await page.waitForFunction("window.hailrider", null, { polling: 100, timeout: 120_000 });
const { before, after, bullets } = await memoryOverRestarts(page, 50);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
console.log(
  `wasm memory in Storm with ${bullets} bullets: ${megabytes(before)} MB, and ${megabytes(after)} MB after 50 restarts ` +
    "(target: at most 128, and flat)",
);

await browser.close();
await Promise.all([ours.close(), peer.close()]);
