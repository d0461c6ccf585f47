// What a player sees when the browser, the network or the host lets the game down.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { bundleSite } from "../../tools/web/bundle.mjs";
import { laterAssets } from "../../tools/web/later-files.mjs";
import { TIMEOUT_MS, status, useChromium, waitForStatus } from "./support/harness.mjs";
import { capture, shareChanged } from "./support/pixels.mjs";
import { press } from "./support/replays.mjs";
import { driveFrames, finishByThrottle, frames, runUntil } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();
const viewport = { width: 320, height: 180 };

const changeWasm = (change) => (page) =>
  page.route("**/*.wasm", async (route) => route.fulfill(change(await (await route.fetch()).body())));

/** As a host does that has one page for every address that it does not know. */
const answerWithPage = (contentType) => (route) =>
  route.fulfill({ contentType, body: "<!doctype html><h1>Hello</h1>" });
const LOAD_ERRORS = [/Failed to load/, /Unexpected token '<'/];

const failures = {
  "no WebGL 2": [(page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)), /WebGL 2/],
  "an old layout engine": [
    (page) => page.addInitScript(() => (CSS.supports = () => false)),
    /too old.*Chrome or Edge 117/,
  ],
  "no wasm SIMD": [(page) => page.addInitScript(() => (WebAssembly.validate = () => false)), /SIMD/],
  "no wasm at all": [(page) => page.addInitScript(() => delete window.WebAssembly), /WebAssembly/],
  "a lost script": [(page) => page.route("**/main-*.js", (route) => route.abort()), /could not be downloaded/],
  "a lost shared script": [(page) => page.route("**/chunk-*.js", (route) => route.abort()), /could not be downloaded/],
  "a page in place of the script": [
    (page) => page.route("**/main-*.js", answerWithPage("text/html")),
    /not be downloaded/,
  ],
  "a page that is sent as the script": [
    (page) => page.route("**/main-*.js", answerWithPage("text/javascript")),
    /not be downloaded/,
  ],
  "a lost wasm file": [(page) => page.route("**/*.wasm", (route) => route.abort()), /could not be downloaded/],
  "a missing wasm file": [changeWasm(() => ({ status: 404 })), /could not be downloaded/],
  "a cut-off wasm file": [changeWasm((body) => ({ body: body.subarray(0, 90_000) })), /could not be downloaded/],
};

for (const [name, [before, message]] of Object.entries(failures)) {
  test(`${name} gets a plain message`, async (t) => {
    const page = await game.open(t, "", { before, ready: false, allowErrors: LOAD_ERRORS });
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

test("a script that is never answered leaves a way to try again", async (t) => {
  const page = await game.open(t, "", { ready: false, before: (page) => page.route("**/*.wasm", () => {}) });
  const retry = page.getByRole("button", { name: "Try again" });
  assert.ok(await retry.isHidden());
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  assert.ok(await retry.isVisible());
});

const mishaps = {
  "is lost": [(route) => route.abort(), /could not be fetched/],
  "is answered with a page": [answerWithPage("text/html"), /could not be fetched/],
  "is a page sent as a script": [answerWithPage("text/javascript"), /could not be fetched/],
  "is empty": [(route) => route.fulfill({ contentType: "text/javascript", body: "" }), /could not be fetched/],
  "is never answered": [() => {}, /on its way/],
};

for (const [name, [answer, words]] of Object.entries(mishaps)) {
  test(`when a later script ${name}, the first ride plays, and Next, More and Clip say so and can try again`, async (t) => {
    let broken = /\/(later|clip)-\w+\.js/;
    const route = (page) =>
      page.route(broken, (route) => (broken.test(route.request().url()) ? answer(route) : route.continue()));
    const before = (page) => Promise.all([route(page), driveBlind(page)]);
    const page = await game.open(t, "?quality=low", { before, viewport, ready: false, allowErrors: LOAD_ERRORS });
    await waitForStatus(page, (s) => s.screen === "play");
    assert.notEqual((await finishByThrottle(page)).save, "unavailable");
    for (const control of ["#next", "#more"]) {
      if ((await status(page)).screen === "waiting") await press(page, "#back");
      await press(page, control);
      await page.locator("#waiting-state", { hasText: words }).waitFor();
    }

    broken = /\/clip-\w+\.js/;
    await press(page, "#fetch-again", "#clip");
    const isStalled = name === "is never answered";
    if (isStalled) await press(page, "#clip-cancel");
    else await page.locator("#toasts", { hasText: words }).waitFor({ state: "attached" });
    const asked = page.waitForRequest(broken);
    await press(page, "#clip-make", ...(isStalled ? ["#fetch-again"] : []));
    await asked;
    while ((await status(page)).screen !== "results") await page.keyboard.press("Escape");
    await press(page, "#next");
    await waitForStatus(page, (s) => s.screen === "play" && s.level === "02");
  });
}

test("only the language in use is fetched, and one that stalls or fails holds nobody up", async (t) => {
  const asked = [];
  let answer = () => {};
  const route = (page) =>
    page.route(/\/words-/, (route) => (asked.push(/words-(\w+)/.exec(route.request().url())[1]), answer(route)));
  const before = (page) => Promise.all([route(page), driveBlind(page)]);
  await game.open(t, "", { before, viewport, locale: "en-GB" });
  assert.deepEqual(asked, []);

  const page = await game.open(t, "", { before, viewport, locale: "zh-CN", allowErrors: LOAD_ERRORS });
  assert.match(await page.textContent(".hint"), /to ride/);
  answer = (route) => route.abort();
  await press(page, "#pause", "#settings", "#language-es");
  await page.locator("#waiting-state", { hasText: /could not be fetched/ }).waitFor();

  // A key that the file lacks falls back to English.
  answer = async (route) => {
    const json = await (await route.fetch()).json();
    delete json.settings.music;
    await route.fulfill({ json });
  };
  await press(page, "#fetch-again");
  await page.locator("h1", { hasText: "Ajustes" }).waitFor();
  assert.match(await page.textContent(".body"), /SonidoMusicEfectos/);
  assert.deepEqual([...new Set(asked)], ["zh", "es"]);
});

test("a player who has only skipped the first level comes back to the second", async (t) => {
  const page = await game.open(t, "", { before: driveBlind, viewport });
  await press(page, "#pause", "#skip", "#confirm-skip");
  await waitForStatus(page, (s) => s.level === "02" && s.save === "saved");
  const again = await game.open(t, "", { context: page.context(), before: driveBlind });
  assert.equal((await status(again)).level, "02");
});

test("the level map's pictures are asked for again each time that it opens, until they come", async (t) => {
  let refusals = 0;
  const route = (page) => page.route(/\/places-/, (route) => (refusals++ < 2 ? route.abort() : route.continue()));
  const before = (page) => Promise.all([route(page), driveBlind(page)]);
  const page = await game.open(t, "", { before, viewport, allowErrors: LOAD_ERRORS });
  const hasPicture = () => page.$eval(".place", (place) => getComputedStyle(place).backgroundImage !== "none");
  await press(page, "#pause", "#levels");
  assert.equal(await hasPicture(), false);
  for (const deadline = Date.now() + TIMEOUT_MS; !(await hasPicture()); await press(page, "#back", "#levels"))
    assert.ok(Date.now() < deadline, "they were never asked for again");
  assert.ok(refusals > 2);
});

test("every file but the page is named for its contents, so no two versions can mix", async () => {
  const [one, other] = await Promise.all([bundleSite(), bundleSite({ adapter: "poki" })]);
  const names = [...one.keys()].filter((name) => name !== "index.html");
  for (const name of names) {
    assert.match(name, /-\w{8,}\.\w+$/);
    if (other.has(name)) assert.deepEqual(other.get(name), one.get(name), name);
  }
  // The adapter is in a shared script, which another shared script and the entries name.
  const differing = names.filter((name) => !other.has(name)).map((name) => name.split("-")[0]);
  assert.deepEqual(differing.sort(), ["chunk", "chunk", "later", "main", "online"]);
});

test("a file that is fetched later has every value of its source, but for the runs that only tests ride", () => {
  const valuesOf = (text) => new Function(`return (${text}\n)`)();
  for (const [path, text] of Object.entries(laterAssets())) {
    const source = valuesOf(readFileSync(inRoot("assets", path), "utf8"));
    delete source.secret_run;
    assert.deepEqual(valuesOf(text), source, path);
  }
});

test("nothing that the first ride waits for names a later level, blueprint or pattern", async () => {
  const first = [...(await bundleSite())].filter(([name]) => !/^(later|clip|places)-/.test(name));
  const everything = Buffer.concat(first.map(([, contents]) => contents));
  const assets = laterAssets();
  const names = [JSON.parse(assets["levels/40.json"]).name, "coaster-track", "vulture-talons"];
  for (const name of names) assert.ok(JSON.stringify(assets).includes(name) && !everything.includes(name), name);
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
