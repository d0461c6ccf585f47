// The wasm's memory, which can only grow: over 50 restarts of Storm, and over tours of every level, 5 s of each.
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";
import { memoryBytes, memoryOverRestarts, watchMemory } from "../browser/support/memory.mjs";
import { frames } from "../browser/support/riding.mjs";
import { finishesFile } from "../browser/support/storage.mjs";
import { driveBlind } from "../browser/support/tour.mjs";
import { runTool } from "../support/tools.mjs";

const TOURS = 4;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

const [server, browser] = [await serveFolder(), await launchChromium()];
const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
await Promise.all([driveBlind(page), watchMemory(page)]);
await page.goto(`${server.url}?level=storm&quality=low`);
await waitForStatus(page, (s) => s.screen === "play");
const { before, after, bullets } = await memoryOverRestarts(page, 50);
console.log(`Storm with ${bullets} bullets: ${megabytes(before)}, and ${megabytes(after)} after 50 restarts`);

const levels = runTool("gcc", ["levels", "--all", "--json"]).json.map(({ id }) => id);
const buffer = Buffer.from(finishesFile(levels));
await page.setInputFiles("#import-file", { name: "all.json", mimeType: "", buffer });
await page.locator(".toast").waitFor({ state: "attached" });
const sizes = [];
for (let tour = 0; tour < TOURS; tour++) {
  for (const level of levels) {
    for (const id of ["pause", "levels", `level-${level}`]) await page.locator(`#${id}`).dispatchEvent("click");
    await waitForStatus(page, (s, level) => s.screen === "play" && s.level === level, level);
    await page.keyboard.up("ArrowUp");
    await page.keyboard.down("ArrowUp");
    await frames(page, 20, 250);
  }
  sizes.push(megabytes(await memoryBytes(page)));
}
console.log(`after each tour of ${levels.length} levels: ${sizes.join(", ")} (target: at most 128, and flat)`);
await Promise.all([browser.close(), server.close()]);
