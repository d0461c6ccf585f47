// The length of track codes, and how the cost of an edit grows with the track: src/cli/benches/editor.c.
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";
import { press } from "../browser/support/replays.mjs";
import { driveFrames } from "../browser/support/riding.mjs";
import { drawNothing } from "../browser/support/storage.mjs";
import { runTool } from "../support/tools.mjs";

const TARGET = { code: 600, growth: 10 };

const report = (where, short, long) =>
  console.log(
    `${where}: an edit takes ${short.toFixed(1)} ms at 50 pieces and ${long.toFixed(1)} ms at 500: ` +
      `${(long / short).toFixed(1)} times as long (target: at most ${TARGET.growth})`,
  );

for (const tool of ["gcc", "wasm"]) {
  const { status, stderr, json } = await runTool(tool, ["bench", "editor", "--count", "500", "--json"]);
  if (status !== 0) throw new Error(stderr);
  report(tool, json.tenthEditMs, json.editMs);
  if (tool !== "wasm") continue;
  console.log(`code of 50 varied pieces with 25 items: ${json.codeLength} characters (target: at most ${TARGET.code})`);
  console.log(
    `codes of 50 campaign pieces, with ${json.campaignItems.toFixed(0)} items on average: ` +
      `${json.campaignCodeMean.toFixed(0)} characters on average, ${json.campaignCodeLongest} at most`,
  );
}

/** A winding track with a turret on every tenth piece. */
function trackOf(count) {
  const track = Array.from({ length: count }, (_, i) => ({
    ...(i % 2 ? { piece: "curve", angle: i % 8 < 4 ? 40 : -40, radius: 30 } : { piece: "straight", length: 12 }),
    items: [i % 10 ? { item: "coin", at: 5 } : { item: "turret", at: 5, side: -8 }],
  }));
  return JSON.stringify({ format: 1, vehicle: "bike", track });
}

/** The least time that a step of a slider takes in the page: the edit, the meshes, the draft and the panels. */
async function sliderMs(browser, url, count) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  await driveFrames(page);
  await page.addInitScript(drawNothing);
  await page.goto(url);
  await waitForStatus(page, (s) => s.screen !== "loading");
  await page.setInputFiles("#import-file", { name: "t.json", mimeType: "", buffer: Buffer.from(trackOf(count)) });
  await waitForStatus(page, (s) => s.level === "");
  await press(page, "#pause", "#tracks", "[id^=edit-]");
  const times = await page.locator("#field-length-slider").evaluate((slider) =>
    Array.from({ length: 15 }, () => {
      const start = performance.now();
      slider.stepUp();
      slider.dispatchEvent(new Event("input"));
      return performance.now() - start;
    }),
  );
  await page.close();
  return Math.min(...times);
}

const [server, browser] = [await serveFolder(), await launchChromium()];
const [short, long] = [await sliderMs(browser, server.url, 50), await sliderMs(browser, server.url, 500)];
await Promise.all([browser.close(), server.close()]);
report("page", short, long);
