// Frames a second at 960x540 in Chromium, beside PixiJS's ParticleContainer with as many of the same sizes: 50,000 of
// about 4x2 px, and 20,000 of a boss fight's sizes. Ours are simulated as well as drawn.
import { build } from "esbuild";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../../tools/paths.mjs";
import { launchChromium, serveFolder, status } from "../browser/support/harness.mjs";
import { temporaryFolder } from "../support/tools.mjs";

const SCENES = [
  { title: "50,000 far bullets", query: "count=50000", target: 1.5 },
  { title: "20,000 of a boss fight's sizes", query: "count=20000&sizes=boss", target: 1.2 },
];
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

for (const { title, query, target } of SCENES) {
  const [game, pixi] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    game.push(await measure(`${ours.url}?bench=bullets&${query}`, "window.hailrider?.status().frames"));
    pixi.push(await measure(`${peer.url}?${query}`, "window.framesDrawn"));
  }
  const [a, b] = [game, pixi].map((runs) => runs.reduce((best, run) => (run.rate > best.rate ? run : best)));
  console.log(`${title}: ${(a.rate / b.rate).toFixed(2)}x the rate of PixiJS (target: at least ${target})`);
  console.log(`  Hailrider: ${a.rate.toFixed(1)} frames/s, ${a.cpu.toFixed(0)} ms of CPU each, ${a.calls} draw calls`);
  console.log(`  PixiJS:    ${b.rate.toFixed(1)} frames/s, ${b.cpu.toFixed(0)} ms of CPU each`);
}

await browser.close();
await Promise.all([ours.close(), peer.close()]);
