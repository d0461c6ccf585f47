// What a long history costs the player, on the real page and its real IndexedDB, beside a short one. Nothing is drawn.
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";
import { driveFrames } from "../browser/support/riding.mjs";
import { drawNothing } from "../browser/support/storage.mjs";
import { record } from "../support/scripts.mjs";

const ROUNDS = 11;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const runOn = (level) => JSON.parse(record("gcc", level, ["--bot", "casual"]).text);
const run = runOn("01");
const day = (i) => `daily-${new Date(Date.UTC(2025, 0, 1 + i)).toISOString().slice(0, 10)}`;

/** Runs in the page. Each action resolves to its milliseconds, until it is laid out and saved. */
async function play({ action, rounds }) {
  const saved = async () => {
    do await new Promise((resolve) => scheduler.postTask(resolve, { delay: 1 }));
    while (window.hailrider.status().save !== "saved");
  };
  const click = (selector) => document.querySelector(selector).click();
  const key = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
  const timed = async (act) => {
    await saved();
    const start = performance.now();
    act();
    await saved();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const actions = {
    async finish(round) {
      key("keydown", "KeyT");
      key("keyup", "KeyT");
      window.nextFrame(17);
      key("keydown", "ArrowUp");
      key("keydown", "ArrowLeft");
      window.nextFrame(20 * (round + 1));
      key("keyup", "ArrowLeft");
      let ms = 0;
      while (window.hailrider.status().screen !== "results") ms = await timed(() => window.nextFrame(250));
      key("keyup", "ArrowUp");
      await new Promise((resolve) => setTimeout(resolve, 800));
      return ms;
    },
    setting: () => timed(() => click("#hints")),
    async library() {
      const ms = await timed(() => click("#replays"));
      click("#back");
      return ms;
    },
    pin: () => timed(() => click('[id^="pin-"]')),
  };
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await actions[action](round));
  return times;
}

async function measure(browser, url, count, runOf) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, serviceWorkers: "block" });
  const page = await context.newPage();
  await Promise.all([driveFrames(page), page.addInitScript(drawNothing)]);
  const load = async () => {
    await page.goto(`${url}?level=01&quality=low`);
    await waitForStatus(page, (s) => s.screen === "play" && s.save === "saved");
    return page.evaluate(() => performance.now());
  };
  await load();
  const texts = Array.from({ length: count }, (_, i) => JSON.stringify({ ...runOf(i), title: `Run ${i}` }));
  await page.evaluate((texts) => {
    const files = new DataTransfer();
    for (const text of texts) files.items.add(new File([text], "run.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer: files }));
  }, texts);
  await waitForStatus(page, (s) => s.screen === "library" && s.save === "saved");
  const starts = [];
  for (let round = 0; round < ROUNDS; round++) starts.push(await load());
  const times = { start: median(starts) };
  const time = async (action) => (times[action] = median(await page.evaluate(play, { action, rounds: ROUNDS })));
  const click = (selector) => page.locator(selector).dispatchEvent("click");
  await time("finish");
  await load();
  await click("#pause");
  await time("library");
  await click("#replays");
  await time("pin");
  await click("#back");
  await click("#settings");
  await time("setting");
  await context.close();
  return times;
}

const [server, browser] = [await serveFolder(), await launchChromium()];
const [few, many, year] = [
  await measure(browser, server.url, 30, () => run),
  await measure(browser, server.url, 3000, () => run),
  await measure(browser, server.url, 365, (i) => runOn(day(i))),
];
await Promise.all([browser.close(), server.close()]);
for (const [title, long, key, target] of [
  ["starting with a year of daily replays", year, "start", 1.5],
  ["finishing a run, until it is saved, with 3,000 replays", many, "finish", 2],
  ["changing a setting, likewise", many, "setting", 2],
  ["opening the library with 3,000 on one level", many, "library", 2],
  ["pinning one of them, until it is saved", many, "pin", 2],
  ["starting with them", many, "start"],
]) {
  const aim = target ? ` (target: at most ${target})` : "";
  console.log(
    `${title}: ${long[key].toFixed(0)} ms, ${(long[key] / few[key]).toFixed(2)} times the ${few[key].toFixed(0)} ms with 30${aim}`,
  );
}
