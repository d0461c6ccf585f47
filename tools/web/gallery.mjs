// Remakes the screenshots in docs/images from build/web/ as last built. Each is a tick of the expert bot's run.
import { mkdirSync, writeFileSync } from "node:fs";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "./browsers.mjs";
import { openForPictures, showMoment } from "./pictures.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

const LARGE = { width: 1280, height: 720 };
const SMALL = { width: 640, height: 360 };
const JPEG_QUALITY = 78;

const PICTURES = [
  { name: "hero", level: "32", tick: 424, hud: false, size: LARGE },
  { name: "ride", level: "01", tick: 810, size: SMALL },
  { name: "harbour", level: "kart-cup", tick: 500, size: SMALL },
  { name: "canyon", level: "10", tick: 440, size: SMALL },
  { name: "forest", level: "rain-rally", tick: 600, size: SMALL },
  { name: "peak", level: "25", tick: 2034, size: SMALL },
  { name: "city", level: "39", tick: 1706, size: SMALL },
  { name: "runner", level: "21", tick: 602, size: SMALL },
];

const server = await startServer([folderHandler(inRoot("build/web"))]);
const browser = await launchChromium();
try {
  mkdirSync(inRoot("docs/images"), { recursive: true });
  const page = await openForPictures(browser, `${server.url}?quality=high`, SMALL);
  for (const { name, size, ...moment } of PICTURES) {
    const path = `docs/images/${name}.jpg`;
    await page.setViewportSize(size);
    await showMoment(page, moment);
    writeFileSync(inRoot(path), await page.screenshot({ type: "jpeg", quality: JPEG_QUALITY }));
    console.log(path);
  }
} finally {
  await browser.close();
  await server.close();
}
