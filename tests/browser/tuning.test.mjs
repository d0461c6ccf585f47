import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test, { after } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { hotReload } from "../../tools/web/hot-reload.mjs";
import { temporaryFolder } from "../support/tools.mjs";
import { useChromium } from "./support/harness.mjs";
import { driveFrames, frames, runUntil } from "./support/riding.mjs";

const assets = temporaryFolder();
cpSync(inRoot("assets"), assets, { recursive: true });
const dev = hotReload({ assets, site: inRoot("build/web") });
after(dev.close);
let underDev = false;
const game = useChromium({ handlers: [(request, response) => underDev && dev.handler(request, response)] });

function openProvingGround(t, dev) {
  underDev = dev;
  return game.open(t, "index.html?level=proving-ground&quality=low", { before: driveFrames });
}

/** The speed after two more seconds of throttle, from a restart. */
async function sprint(page) {
  await page.locator("#canvas").focus();
  await page.keyboard.press("KeyT");
  await page.keyboard.down("ArrowUp");
  const { speed } = await runUntil(page, (status) => status.tick >= 120);
  await page.keyboard.up("ArrowUp");
  return speed;
}

const saveFile = (path, change) =>
  writeFileSync(join(assets, path), change(readFileSync(inRoot(`assets/${path}`), "utf8")));

test("a slider retunes the car, the graphs follow the ride, and the file downloads", async (t) => {
  const page = await openProvingGround(t, false);
  const usual = await sprint(page);
  assert.equal(await page.locator("#graph-speed b").textContent(), `${(usual * 3.6).toFixed(0)} km/h`);
  assert.ok((await page.locator("#graph-speed .trace").getAttribute("d")).split(" ").length > 10);

  await page.click("#tune");
  await page.locator("#tune-engine_force").fill("3000");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#tune-save")]);
  assert.equal(download.suggestedFilename(), "car.json");
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).engine_force, 3000);
  assert.ok((await frames(page)).tick >= 120, "the run went on");
  assert.ok((await sprint(page)) < usual / 2);

  await page.click("#tune-reset-all");
  assert.ok(Math.abs((await sprint(page)) - usual) < 1.3);
  await page.selectOption("#tune-vehicle", "kart");
  await page.waitForFunction(() => window.hailrider.status().vehicle === "kart", null, { polling: 50 });
});

test("under the dev server a saved file reloads, a broken one is shown and ignored, and the panel writes back", async (t) => {
  const page = await openProvingGround(t, true);
  const usual = await sprint(page);
  saveFile("terrains/asphalt.json", (text) => text.replace('"friction": 1', '"friction": 0.15'));
  await page.getByText("Reloaded terrains/asphalt.json").waitFor();
  assert.ok((await sprint(page)) < usual / 2);

  saveFile("terrains/asphalt.json", (text) => text.replace('"friction"', '"fiction"'));
  await page.getByText(/terrains\/asphalt.json:4:3: unknown key "fiction"/).waitFor();
  assert.ok((await sprint(page)) < usual / 2);

  await page.click("#tune");
  await page.selectOption("#tune-file", "terrains/asphalt.json");
  await page.locator("#tune-friction").fill("1.2");
  await page.locator("#tune-save").dispatchEvent("click");
  await page.locator("#asset-errors").waitFor({ state: "hidden" });
  assert.equal(JSON.parse(readFileSync(join(assets, "terrains/asphalt.json"), "utf8")).friction, 1.2);

  saveFile("shaders/common.glsl", (text) => `${text}\nnonsense;`);
  await page
    .locator("#asset-errors")
    .getByText(/nonsense/)
    .waitFor();
  assert.ok((await frames(page)).drawCalls > 0);
  saveFile("shaders/common.glsl", (text) => `${text}\n// mended`);
  await page.locator("#asset-errors").waitFor({ state: "hidden" });

  saveFile("levels/proving-ground.json", (text) => text.replace('"vehicle": "car"', '"vehicle": "bike"'));
  await page.waitForFunction(() => window.hailrider.status().vehicle === "bike", null, { polling: 50 });
});
