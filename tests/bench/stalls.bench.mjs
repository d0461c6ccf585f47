// The longest that the page's main thread is kept busy, in mid-run and in menus. Draw calls are left out, since without
// a GPU they would be all that is measured; making and uploading what they draw is in.
import { launchChromium, serveFolder, status, waitForStatus } from "../browser/support/harness.mjs";
import { drawNothing, finishesFile } from "../browser/support/storage.mjs";
import { record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

const [IN_A_RUN_MS, IN_A_MENU_MS] = [50, 200];
const RIDE_MS = 12_000;
const RIDDEN = ["32", "40", "kart-cup", "storm", "outrun-1"];

/** A timer fires between any two tasks, so its longest gap is the longest stall. */
function watchStalls() {
  let [last, worst] = [performance.now(), 0];
  setInterval(() => {
    worst = Math.max(worst, performance.now() - last);
    last = performance.now();
  }, 1);
  window.takeWorst = () => [worst, (worst = 0)][0];
}

const [server, browser] = [await serveFolder(), await launchChromium()];
const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
await page.addInitScript(drawNothing);
await page.addInitScript(watchStalls);

async function stall(act) {
  await page.evaluate("takeWorst()");
  await act();
  await page.waitForTimeout(500);
  return page.evaluate("takeWorst()");
}

function report(title, ms, target) {
  console.log(
    `${title.padEnd(52)}${ms.toFixed(0).padStart(4)} ms, ${(ms / target).toFixed(2)} of the ${target} allowed`,
  );
}

const click = (selector) => page.locator(selector).dispatchEvent("click");
const reach = (screen) => waitForStatus(page, (s, screen) => s.screen === screen && s.save === "saved", screen);
const drop = (text) =>
  page.setInputFiles("#import-file", { name: "file.json", mimeType: "", buffer: Buffer.from(text) });

async function ride(until) {
  await page.keyboard.down("ArrowUp");
  await until();
  await page.keyboard.up("ArrowUp");
}

let release;
const held = new Promise((resolve) => (release = resolve));
await page.route("**/later-part-*", (route) => held.then(() => route.continue()));
await page.goto(`${server.url}?quality=medium`);
await page.locator("#pause").waitFor();
await page.waitForTimeout(1000);
report("the first key, which starts the sound", await stall(() => page.keyboard.press("ArrowUp")), IN_A_RUN_MS);
const arrive = () => ride(() => (release(), waitForStatus(page, (s) => s.tick > 300)));
report("the first ride, as the rest of the game arrives", await stall(arrive), IN_A_RUN_MS);
report("finishing it and saving", await stall(() => ride(() => reach("results"))), IN_A_MENU_MS);

const campaign = runTool("gcc", ["levels", "--json"]).json.map(({ id }) => id);
await drop(finishesFile(campaign));
await page.locator(".toast").waitFor({ state: "attached" });
await reach("results");
for (const level of RIDDEN) {
  await page.goto(`${server.url}?quality=medium&level=${level}`);
  await reach("play");
  await page.waitForTimeout(1000);
  report(`riding ${level}`, await stall(() => ride(() => page.waitForTimeout(RIDE_MS))), IN_A_RUN_MS);
}

await page.goto(`${server.url}?quality=medium`);
await reach("title");
const opening = (selector, screen) => stall(() => click(selector).then(() => reach(screen)));
for (const [selector, screen] of [
  ["#garage", "garage"],
  ["#replays", "library"],
  ["#editor", "editor"],
]) {
  report(`opening the ${screen}`, await opening(selector, screen), IN_A_MENU_MS);
  while ((await status(page)).screen !== "title") await page.keyboard.press("Escape");
}
report("opening the level map", await opening("#levels", "levels"), IN_A_MENU_MS);
const loads = [];
for (const level of campaign) {
  loads.push({ level, ms: await opening(`#level-${level}`, "play") });
  await click("#pause");
  await click("#levels");
}
const slowest = loads.reduce((worst, one) => (one.ms > worst.ms ? one : worst));
report(`choosing a level; ${slowest.level} is the slowest`, slowest.ms, IN_A_MENU_MS);

const { text } = record("gcc", "storm", ["--bot", "expert"]);
report("importing a run of Storm", await stall(() => drop(text).then(() => reach("library"))), IN_A_MENU_MS);
report("watching it", await opening('[id^="watch-"] >> nth=0', "replay"), IN_A_MENU_MS);
async function seek() {
  const { x, y, width, height } = await page.locator("#replay-position").boundingBox();
  for (const share of [0.9, 0.2, 0.7, 0.4]) {
    await page.mouse.click(x + share * width, y + height / 2);
    await page.waitForTimeout(1500);
  }
}
report("seeking in it", await stall(seek), IN_A_MENU_MS);
await Promise.all([browser.close(), server.close()]);
