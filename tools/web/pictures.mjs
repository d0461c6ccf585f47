// Pictures of the game, taken through window.hailrider.show().

/**
 * @typedef {object} Moment
 * @property {string} [level]
 * @property {string} [replay]
 * @property {number} tick
 * @property {boolean} [poster]
 * @property {boolean} [hud]
 * @property {boolean} [scenery]
 * @property {{ yaw: number, pitch: number, distance: number }} [orbit]
 */

const TIMEOUT_MS = 180_000;

/**
 * Opens the game and waits until it is ready. A large frame takes seconds without a GPU, so it starts small, and its
 * own loop is then ended: only `show` and `film` draw.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {{ width: number, height: number }} viewport
 */
export async function openForPictures(browser, url, viewport) {
  const page = await browser.newPage({ viewport: { width: 64, height: 64 }, serviceWorkers: "block" });
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("console", (message) => {
    const isError = message.type() === "error" && !message.location().url.endsWith("favicon.ico");
    if (isError) console.error(`page: ${message.text()}`);
  });
  const crashed = new Promise((_, reject) => page.on("pageerror", reject));
  await Promise.race([
    crashed,
    page.goto(url).then(() => page.waitForFunction("window.hailrider", null, { polling: 50 })),
  ]);
  page.on("pageerror", (error) => console.error(`page: ${error.stack}`));
  await page.evaluate(async () => {
    const request = globalThis.requestAnimationFrame;
    globalThis.requestAnimationFrame = () => 0;
    await new Promise(request);
    globalThis.requestAnimationFrame = request;
  });
  await page.setViewportSize(viewport);
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  return page;
}

/**
 * Draws one tick and holds it.
 * @param {import("playwright-core").Page} page
 * @param {Moment} moment
 */
export async function showMoment(page, moment) {
  await page.evaluate(`window.hailrider.show(${JSON.stringify(moment)})`);
}

/**
 * Writes pictures in rows, each over its caption, as one JPEG file.
 * @param {import("playwright-core").Browser} browser
 * @param {{ picture: Buffer, caption: string }[]} tiles
 * @param {{ path: string, columns: number, width: number }} sheet `width` is a tile's
 */
export async function writeSheet(browser, tiles, { path, columns, width }) {
  const page = await browser.newPage({ viewport: { width: columns * (width + 4), height: 100 } });
  const style = `margin:2px;display:grid;grid-template-columns:repeat(${columns},1fr);gap:4px;background:#12142b;color:#fff;font:bold 13px sans-serif`;
  const cells = tiles.map(
    ({ picture, caption }) =>
      `<div><img width="${width}" src="data:image/png;base64,${picture.toString("base64")}"><br>${caption}</div>`,
  );
  await page.setContent(`<body style="${style}">${cells.join("")}</body>`);
  await page.screenshot({ path, fullPage: true, quality: 78 });
  await page.close();
  console.log(path);
}
