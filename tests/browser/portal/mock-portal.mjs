// A portal in miniature: a tall page on one origin that frames an unzipped package from another.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { deflateSync, unzipSync } from "fflate";
import { packageSite, zipSite } from "../../../tools/package/archive.mjs";
import { PORTALS } from "../../../tools/package/portals.mjs";
import { answer, mimeType, requestPath, startServer } from "../../../tools/web/static-server.mjs";
import { installFastClock } from "../support/fast-clock.mjs";
import { useChromium, waitForStatus } from "../support/harness.mjs";
import { SDKS } from "./sdk-mocks.mjs";

export const GAME_ID = "0123456789abcdef";
const SUB_PATH = "/games/hail rider/v2/";
const LOCKED_DOWN = `sandbox="allow-scripts" allow="gamepad 'none'; clipboard-write 'none'; fullscreen 'none'"`;

/** A package's files by name, as they come out of its zip. */
export const unzippedPackage = async (name, shell) =>
  unzipSync(zipSite(await packageSite(name, GAME_ID, { shell }), deflateSync));

function portalPage(request, response) {
  if (requestPath(request) !== "/portal.html") return false;
  const query = new URL(request.url, "http://localhost").searchParams;
  const html = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; width: 3000px; height: 3000px">
    <iframe src="${query.get("game")}" width="640" height="360" ${query.has("locked") ? LOCKED_DOWN : ""}></iframe>
    <input id="search" style="display: block">`;
  return answer(response, 200, html, "text/html");
}

/** Serves each package from a sub-path, and its wasm with the wrong MIME type. */
const fileHost = (packages) => (request, response) => {
  const [name, file] = requestPath(request).replace(SUB_PATH, "").split("/");
  if (!packages[name]?.[file]) return false;
  response.setHeader("Access-Control-Allow-Origin", "*");
  return answer(response, 200, packages[name][file], file.endsWith(".wasm") ? "text/plain" : mimeType(file));
};

/**
 * Call once at the top of a test file. Returns `visit(t, name, options)`, which resolves to {page, frame}.
 * The test fails on any request but the game's own files and that portal's SDK, and on any breach of its contract.
 * Options: `locked` for a sandboxed frame, `sdkRoute` to answer for the SDK's script, `mock` for that mock's
 * options, `before(page)`, `landed` to stop before any preroll, and those of the harness.
 */
export function useMockPortal(names = Object.keys(PORTALS)) {
  const packages = {};
  const portal = useChromium({ handlers: [portalPage] });
  let host;
  before(async () => {
    for (const name of names) packages[name] = await unzippedPackage(name);
    host = await startServer([fileHost(packages)]);
  });
  after(() => host?.close());

  return async function visit(t, name, { locked = false, sdkRoute, mock = {}, before: more, landed, ...options } = {}) {
    const sdk = SDKS[name];
    const folder = new URL(`${SUB_PATH}${name}/`, host.url).href;
    const query = new URLSearchParams({ game: `${folder}index.html?quality=low`, ...(locked && { locked }) });
    // Another port is another origin. Another name is another site too, and Chromium denies such a frame its storage.
    const url = `${locked ? portal.url.replace("127.0.0.1", "localhost") : portal.url}portal.html?${query}`;
    const sdkUrl = sdk && new URL(sdk.url, folder).href;
    const allowed = [url, sdkUrl, ...Object.keys(packages[name]).map((file) => folder + file)];
    const strays = [];
    let frame = null;
    t.after(async () => {
      const faults = await frame?.evaluate(() => window.mock?.faults);
      assert.deepEqual({ strays, faults: faults ?? [] }, { strays: [], faults: [] });
    });

    const serveMock = (route) => route.fulfill({ contentType: "text/javascript", body: sdk.script });
    async function prepare(page) {
      page.context().on("request", (request) => {
        const address = request.url().replace("?quality=low", "");
        if (!/^(data|blob):/.test(address) && !allowed.includes(address)) strays.push(address);
      });
      await page.route(/^https:|\/sdk\.js$/, (route) =>
        route.request().url() === sdkUrl ? (sdkRoute ?? serveMock)(route, serveMock) : route.abort(),
      );
      await page.addInitScript(installFastClock);
      await page.addInitScript(installMicrophone);
      await page.addInitScript((options) => (window.mockOptions = options), mock);
      await more?.(page);
    }
    const viewport = { width: 700, height: 420 };
    const page = await portal.open(t, "about:blank", { ready: false, before: prepare, viewport, ...options });
    // A slow SDK holds back the load event.
    await page.goto(url, { waitUntil: "domcontentloaded" });
    frame = await (await page.waitForSelector("iframe")).contentFrame();
    await frame.waitForFunction(() => window.hailrider, null, { polling: 50 });
    if (landed) return { page, frame };
    if (sdk?.preroll) {
      if (!sdkRoute) await frame.waitForFunction(() => window.mock, null, { polling: 20 });
      await page.mouse.click(600, 200);
      await frame.locator("#play").press("Enter");
      await frame.evaluate(() => window.mock?.fail());
      await frame.evaluate(() => window.mock?.calls.splice(0));
    }
    await waitForStatus(frame, (s) => s.screen === "play" && !s.paused);
    await page.mouse.click(320, 180);
    return { page, frame };
  };
}

/** An init script: `window.loudness` is the peak of the last three buffers that went to the speakers. */
function installMicrophone() {
  const { createScriptProcessor } = AudioContext.prototype;
  let peaks = [];
  AudioContext.prototype.createScriptProcessor = function (...settings) {
    const node = createScriptProcessor.apply(this, settings);
    const listen = ({ outputBuffer }) => {
      peaks = [Math.max(...outputBuffer.getChannelData(0).map(Math.abs)), ...peaks.slice(0, 2)];
      window.loudness = Math.max(...peaks);
    };
    queueMicrotask(() => node.addEventListener("audioprocess", listen));
    return node;
  };
}
