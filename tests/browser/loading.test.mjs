// What a player sees when the browser, the network or the host lets the game down.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { digest } from "../../tools/web/bundle.mjs";
import { clearToasts, status, useChromium, waitForStatus } from "./support/harness.mjs";
import { capture, shareChanged } from "./support/pixels.mjs";
import { driveFrames, finishByThrottle, frames, runUntil } from "./support/riding.mjs";

const game = useChromium();
const viewport = { width: 320, height: 180 };

const changeWasm = (change) => (page) =>
  page.route("**/*.wasm", async (route) => route.fulfill(change(await (await route.fetch()).body())));

const failures = {
  "no WebGL 2": [(page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)), /WebGL 2/],
  "no wasm SIMD": [(page) => page.addInitScript(() => (WebAssembly.validate = () => false)), /SIMD/],
  "no wasm at all": [(page) => page.addInitScript(() => delete window.WebAssembly), /WebAssembly/],
  "a lost script": [(page) => page.route("**/main-*.js", (route) => route.abort()), /could not be downloaded/],
  "a lost wasm file": [(page) => page.route("**/*.wasm", (route) => route.abort()), /could not be downloaded/],
  "a missing wasm file": [changeWasm(() => ({ status: 404 })), /could not be downloaded/],
  "a cut-off wasm file": [changeWasm((body) => ({ body: body.subarray(0, 90_000) })), /could not be downloaded/],
};

for (const [name, [before, message]] of Object.entries(failures)) {
  test(`${name} gets a plain message`, async (t) => {
    const page = await game.open(t, "", { before, ready: false, allowErrors: [/Failed to load resource/] });
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    assert.ok(await page.getByRole("button", { name: "Try again" }).isVisible());
    assert.equal(await page.evaluate(() => window.hailrider), undefined);
  });
}

test("a loading bar shows until the wasm arrives, whatever its MIME type", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const before = (page) =>
    page.route("**/*.wasm", async (route) => {
      await released;
      await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
    });
  const page = await game.open(t, "", { before, ready: false, viewport });
  assert.ok(await page.getByRole("progressbar").isVisible());
  release();
  await waitForStatus(page, (s) => s.screen === "play" && s.frames > 1);
  assert.ok(await page.getByRole("progressbar").isHidden());
});

test("the first ride needs no later part; a menu says when one is lost, and opens once it can be had", async (t) => {
  let tries = 0;
  const before = (page) => page.route("**/later-part-*.js", (route) => (tries++, route.abort()));
  const page = await game.open(t, "?quality=low", {
    before: (page) => Promise.all([before(page), driveFrames(page)]),
    viewport,
    allowErrors: [/Failed to load resource/],
  });
  assert.equal(tries, 2);
  assert.match(await page.textContent("#toasts"), /could not be fetched/);
  const { screen, save } = await finishByThrottle(page);
  assert.equal(screen, "results");
  assert.notEqual(save, "unavailable");

  await page.click("#clip");
  await waitForStatus(page, (s) => s.screen === "clip");
  while ((await status(page)).screen !== "results") await page.keyboard.press("Escape");

  await clearToasts(page);
  await page.click("#next");
  await page.locator("#toasts", { hasText: /could not be fetched/ }).waitFor({ state: "attached" });
  await page.unroute("**/later-part-*.js");
  await page.click("#next");
  await waitForStatus(page, (s) => s.screen === "play" && s.level === "02");
});

test("every file but the page is named for its contents, so no two versions can mix", () => {
  for (const name of readdirSync(inRoot("build/web")).filter((name) => name !== "index.html"))
    assert.ok(name.includes(`-${digest(readFileSync(inRoot("build/web", name)))}.`), name);
});

test("with no storage the game plays, and never claims to have saved", async (t) => {
  const denyStorage = () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  const before = (page) => Promise.all([driveFrames(page), page.addInitScript(denyStorage)]);
  const page = await game.open(t, "", { before, viewport });
  assert.equal((await finishByThrottle(page)).save, "unavailable");
  assert.match(await page.locator(".save-indicator").innerText(), /Not saved/);
});

test("the sound device is found before the first key, and a browser that forbids it still plays", async (t) => {
  function forbidSound() {
    window.asked = 0;
    window.AudioContext = function () {
      window.asked++;
      throw new DOMException("Denied", "SecurityError");
    };
  }
  const before = (page) => Promise.all([driveFrames(page), page.addInitScript(forbidSound)]);
  const page = await game.open(t, "", { before, viewport });
  assert.equal(await page.evaluate(() => window.asked), 1);
  assert.equal((await finishByThrottle(page)).screen, "results");
  assert.equal(await page.evaluate(() => window.asked), 1);
});

test("a lost WebGL context holds the run, which then resumes with the same picture", async (t) => {
  const page = await game.open(t, "?level=01&quality=low", { before: driveFrames, viewport });
  await page.keyboard.down("ArrowUp");
  const before = await runUntil(page, (s) => s.tick > 60);
  await page.addStyleTag({ content: "#screen, #toasts { display: none }" });
  const picture = await capture(page);

  await page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await waitForStatus(page, (s) => s.paused);
  assert.equal((await frames(page, 4, 250)).tick, before.tick);
  await page.evaluate(() => window.loser.restoreContext());
  await waitForStatus(page, (s) => !s.paused);
  await frames(page);
  assert.ok(shareChanged(picture, await capture(page)) < 0.02);
  assert.ok((await frames(page, 2, 250)).speed > before.speed, "the throttle is still held");
});
