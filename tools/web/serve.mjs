// Serves build/web/, with the game's server beside it, until interrupted.
import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import { inRoot } from "../paths.mjs";
import { LocalServer, dressedPage, isForApi, passToWorkerd } from "../server/local.mjs";
import { withServer } from "./bundle.mjs";
import { hotReload } from "./hot-reload.mjs";
import { answer, folderHandler, startServer } from "./static-server.mjs";

// Saves belong to the origin, so the port never moves by itself.
const DEFAULT_PORT = 8642;
const OTHER_HOST = JSON.stringify({
  code: "host",
  error: "without --lan, this answers only to 127.0.0.1 and localhost, and to pages from there",
});

/** @param {string} url */
function openOnDesktop(url) {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const isMac = process.platform === "darwin";
  if (!process.stdout.isTTY || !(isMac || DISPLAY || WAYLAND_DISPLAY)) return;
  // With no opener installed, the printed URL is enough.
  spawn(isMac ? "open" : "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`build.sh: ${message}`);
  process.exit(1);
}

const port = Number(process.env.HAILRIDER_PORT || DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail("HAILRIDER_PORT must be a number from 0 to 65535");
const options = process.argv.slice(2);
const stray = options.find((option) => !["--dev", "--lan"].includes(option));
if (stray) fail(`there is no option '${stray}'; the only one is --lan`);
const [isDev, isLan] = [options.includes("--dev"), options.includes("--lan")];
if (isDev && isLan) fail("dev lets the page write to assets/, so it does not take --lan");

/** @param {string} host With or without a port. */
const isThisMachine = (host) => /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host);

/**
 * Any other name may be a foreign site's that has been pointed at this machine. Such a site's page may also ask by the
 * right name, and its browser then says where it is from.
 * @param {import("./static-server.mjs").Request} request
 */
function isWelcome(request) {
  const { host = "", origin } = request.headers;
  const isForeign = isForApi(request) && origin !== undefined && !isThisMachine(origin.replace(/^https?:\/\//, ""));
  return isLan || (isThisMachine(host) && !isForeign);
}

const site = inRoot("build/web");
const local = new LocalServer();
const api = passToWorkerd(() => local.port);
const dress = (/** @type {string} */ html) => (local.isOn ? withServer(html, "/") : html);
/** @type {import("./static-server.mjs").Handler[]} */
const handlers = [
  (request, response) => !isWelcome(request) && answer(response, 403, OTHER_HOST, "application/json"),
  // Nothing is answered until it is known whether there is a server.
  () => starting.then(() => false),
  api.handler,
  isDev ? hotReload({ assets: inRoot("assets"), site, dress }).handler : dressedPage(site, dress),
  folderHandler(site),
];
const { url, port: chosenPort } = await startServer(handlers, port, {
  host: isLan ? "0.0.0.0" : "127.0.0.1",
  upgrade: (request, socket, head) => (isWelcome(request) ? api.upgrade(request, socket, head) : socket.destroy()),
}).catch((error) =>
  fail(
    error.code === "EADDRINUSE"
      ? `port ${port} is in use. If the game is already running, open http://127.0.0.1:${port}/\n` +
          "Otherwise set HAILRIDER_PORT; each port has saves of its own."
      : `cannot listen on port ${port}: ${error.message}`,
  ),
);
const starting = local.start();
await starting;
console.log(`Play Hailrider at ${url}`);
if (isLan) {
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = cards.filter(({ family, internal }) => family === "IPv4" && !internal);
  for (const { address } of outward) console.log(`Others on this network can join at http://${address}:${chosenPort}/`);
  if (outward.length === 0) console.log("Others cannot join yet, because this machine is on no network.");
}
console.log(isDev ? "Saving a file in assets/ reloads it in the game. Ctrl+C stops." : "Ctrl+C stops.");
openOnDesktop(url);
