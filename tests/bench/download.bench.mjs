// What is fetched before the first ride, and the size of each package, beside the project's limit and the smallest published empty build of an engine.
import { gzipSync } from "node:zlib";
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";
import { packageSite, zipSite } from "../../tools/package/archive.mjs";
import { PORTALS } from "../../tools/package/portals.mjs";

const TARGET_BYTES = 900_000;
const EMPTY_DEFOLD_BYTES = 1_057_000;
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

for (const name of Object.keys(PORTALS)) {
  const { length } = zipSite(await packageSite(name, "0123456789abcdef"));
  const ratios = `${(length / TARGET_BYTES).toFixed(2)} of the target, ${(length / EMPTY_DEFOLD_BYTES).toFixed(2)} of an empty Defold build`;
  console.log(`${name.padEnd(28)}${kB(length)} zipped: ${ratios}`);
}
for (const [file, contents] of await packageSite("itch")) {
  console.log(`  ${file.padEnd(26)}${kB(gzipSync(contents, { level: 9 }).length)} gzipped`);
}

/** The gzipped bytes of every file that a newcomer's page has asked for when it draws its first frame. */
async function beforeFirstRide(browser, url, locale) {
  const page = await browser.newPage({ locale });
  const bodies = [];
  let isRiding = false;
  page.on("request", (request) => {
    if (!isRiding && request.url().startsWith(url)) bodies.push(request.response().then((response) => response.body()));
  });
  page.on("console", (message) => (isRiding ||= message.text() === "first frame"));
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      WebGL2RenderingContext.prototype.clear = clear;
      console.log("first frame");
      clear.call(this, mask);
    };
  });
  await page.goto(url);
  await waitForStatus(page, (s) => s.screen === "play");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  await page.close();
  return bytes;
}

const [server, browser] = [await serveFolder(), await launchChromium()];
for (const locale of ["en", "es", "zh"]) {
  const bytes = await beforeFirstRide(browser, server.url, locale);
  console.log(`before the first ride, in ${locale}${kB(bytes)} gzipped (target: at most 560)`);
}
await Promise.all([browser.close(), server.close()]);
