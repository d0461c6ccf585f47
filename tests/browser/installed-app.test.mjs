// The web package as an installed app: offline play, and updates.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { inRoot } from "../../tools/paths.mjs";
import { answer, mimeType, requestPath } from "../../tools/web/static-server.mjs";
import { unzippedPackage } from "./portal/mock-portal.mjs";
import { finish, ridesOn, storedFiles } from "./portal/player.mjs";
import { installFastClock } from "./support/fast-clock.mjs";
import { TIMEOUT_MS, useChromium, waitForStatus } from "./support/harness.mjs";

const first = await unzippedPackage("web");
const second = await unzippedPackage(
  "web",
  readFileSync(inRoot("shell.html"), "utf8").replace("<body", '<body data-release="second"'),
);

/** What the host has just now, or null while the network is down. */
let hosted;

function host(request, response) {
  const name = requestPath(request).replace("/play/", "");
  if (!hosted) return Boolean(response.destroy());
  return name in hosted && answer(response, 200, hosted[name], mimeType(name));
}

const { open } = useChromium({ handlers: [host] });

async function install(t) {
  hosted = first;
  const before = (page) => page.addInitScript(installFastClock);
  const page = await open(t, "play/?level=01&quality=low", { before, allowErrors: [/integrity|fetching the script/] });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { polling: 50 });
  return { page, frame: page };
}

/** Looks for a new release, and resolves to the state in which its worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    await registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
  });

async function reloadOffline(page) {
  hosted = null;
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "play");
}

test("the app has a valid manifest and icons, and plays offline", async (t) => {
  const game = await install(t);
  const { errors, data } = await (await game.page.context().newCDPSession(game.page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { name, display, start_url: start, icons } = JSON.parse(data);
  assert.deepEqual([name, display, start], ["Hailrider", "fullscreen", "./"]);
  const widths = icons.map(({ src }) => PNG.sync.read(Buffer.from(first[src])).width);
  assert.deepEqual(widths, [192, 512]);

  await reloadOffline(game.page);
  await ridesOn(game);
  await game.page.evaluate(() => window.hailrider.show({ level: "40" }));
  await waitForStatus(game.page, (s) => s.level === "40");
});

test("after another app has cleared the site's caches, one visit makes the game play offline again", async (t) => {
  const game = await install(t);
  const countStored = async () => (await (await caches.open((await caches.keys())[0] ?? "")).keys()).length;
  const whole = await game.page.evaluate(countStored);
  await game.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.page.reload();
  await waitForStatus(game.page, (s) => s.screen === "play");
  for (const deadline = Date.now() + TIMEOUT_MS; (await game.page.evaluate(countStored)) < whole;)
    assert.ok(Date.now() < deadline, "the release was never stored again");
  await reloadOffline(game.page);
  await ridesOn(game);
});

test("an update takes effect whole or not at all, and leaves saves and other games' caches alone", async (t) => {
  const game = await install(t);
  const { page } = game;
  await page.evaluate(() => caches.open("another game"));
  await finish(game);
  const saves = await storedFiles(game);

  const wasm = Object.keys(second).find((file) => file.endsWith(".wasm"));
  for (const unfinished of [{ "index.html": first["index.html"] }, { [wasm]: second[wasm].slice(0, 1000) }]) {
    hosted = { ...second, ...unfinished };
    assert.equal(await update(page), "redundant");
  }
  await reloadOffline(page);
  assert.equal(await page.getAttribute("body", "data-release"), null);

  hosted = second;
  assert.equal(await update(page), "activated");
  await reloadOffline(page);
  assert.equal(await page.getAttribute("body", "data-release"), "second");
  assert.deepEqual(await storedFiles(game), saves);
  assert.ok(await page.evaluate(() => caches.has("another game")));
  await ridesOn(game);
});
