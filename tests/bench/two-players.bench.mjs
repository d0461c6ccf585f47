// What a frame of the split screen costs beside a single player's, at the same size and tier, under SwiftShader, and the
// wasm's memory. Everyone holds the throttle, the second player from half a second later, so that they see the first.
// Arguments are levels, each with a tier after a colon, or "tour" for the memory after a race on every level.
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";
import { memoryBytes, watchMemory } from "../browser/support/memory.mjs";
import { driveFrames, frames, runUntil } from "../browser/support/riding.mjs";
import { pressButton } from "../browser/support/more.mjs";
import { drawNothing, finishesFile } from "../browser/support/storage.mjs";

const USUAL = ["01:low", "01:medium", "01:high", "kart-cup:low", "rain-rally:low", "storm:low", "tour"];
const RIDES = (process.argv.length > 2 ? process.argv.slice(2) : USUAL).map((ride) => ride.split(":"));
// At each of these ticks, so many frames of 1/60 s are timed.
const [TICKS, FRAMES] = [[240, 480, 720, 960, 1200], 3];

const [server, browser] = [await serveFolder(), await launchChromium()];
const devtools = await browser.newBrowserCDPSession();

async function cpuMs() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, one) => sum + one.cpuTime, 0);
}

async function open(query, isBlind = false) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, reducedMotion: "reduce" });
  await Promise.all([driveFrames(page), watchMemory(page), isBlind && page.addInitScript(drawNothing)]);
  await page.goto(server.url + query);
  await waitForStatus(page, (s) => s.download === "fetched");
  await page.keyboard.down("KeyW");
  return page;
}

/** Draws frames to the last pixel, and resolves to the CPU time that took. */
async function measure(page, count) {
  const before = await cpuMs();
  await page.evaluate((count) => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    for (let i = 0; i < count; i++) {
      window.nextFrame(1000 / 60);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
  }, count);
  return (await cpuMs()) - before;
}

/** One player has landing help, for which each level is built twice. */
async function tour() {
  const page = await open("?quality=low", true);
  const click = async (...ids) => {
    for (const id of ids) await pressButton(page, `#${id}`);
  };
  const campaign = Array.from({ length: 40 }, (_, i) => String(i + 1).padStart(2, "0"));
  await page.setInputFiles("#import-file", {
    name: "all.json",
    mimeType: "",
    buffer: Buffer.from(finishesFile(campaign)),
  });
  await page.locator(".toast").waitFor({ state: "attached" });
  await click("pause", "two-players", "party-race", "action-0", "brake-0", "action-0", "action-1", "action-1");
  const ridden = new Set();
  const race = async () => {
    const { level } = await runUntil(page, (s) => s.screen === "play" && s.tick > 30);
    await click("pause", "give-up");
    return !ridden.has(level) && ridden.add(level);
  };
  while (await race()) await click("next-level");
  await click("party-leave", "party-outrun", "action-0", "action-0", "action-1", "action-1");
  for (let course = 0; course < 10; course++) await race().then(() => click("rematch"));
  const megabytes = ((await memoryBytes(page)) / 1e6).toFixed(0);
  console.log(`after a race on each of ${ridden.size} courses: ${megabytes} MB (target: under 128)`);
  await page.close();
}

try {
  for (const [level, tier = "low"] of RIDES) {
    if (level === "tour") {
      await tour();
      continue;
    }
    const query = `?level=${level}&quality=${tier}`;
    const pages = [await open(query), await open(`${query}&players=2`)];
    await pages[1].keyboard.down("ArrowDown");
    await runUntil(pages[1], (s) => s.tick >= 30);
    await pages[1].keyboard.up("ArrowDown");
    const costs = [0, 0];
    // They take turns, since a machine's speed drifts.
    for (const tick of TICKS) {
      for (const [index, page] of pages.entries()) {
        await runUntil(page, (s) => s.tick >= tick);
        await measure(page, 1);
        costs[index] += (await measure(page, FRAMES)) / (FRAMES * TICKS.length);
      }
    }
    const [one, two] = costs.map((ms) => ms.toFixed(0));
    const { bullets } = await frames(pages[1], 1, 0);
    const megabytes = ((await memoryBytes(pages[1])) / 1e6).toFixed(0);
    console.log(
      `${level}, ${tier} tier, ending among ${bullets} bullets: ${one} ms of CPU for one and ${two} for two, ` +
        `${(costs[1] / costs[0]).toFixed(2)}x (target: at most 1.6x); ${megabytes} MB (target: under 128)`,
    );
    await Promise.all(pages.map((page) => page.close()));
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
