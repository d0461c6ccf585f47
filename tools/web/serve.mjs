// Serves build/web/ until interrupted.
import { spawn } from "node:child_process";
import { inRoot } from "../paths.mjs";
import { hotReload } from "./hot-reload.mjs";
import { folderHandler, startServer } from "./static-server.mjs";

// Saves belong to the origin, so the port never moves by itself.
const DEFAULT_PORT = 8642;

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
const site = inRoot("build/web");
const isDev = process.argv.includes("--dev");
const handlers = [...(isDev ? [hotReload({ assets: inRoot("assets"), site }).handler] : []), folderHandler(site)];
const { url } = await startServer(handlers, port).catch((error) =>
  fail(
    error.code === "EADDRINUSE"
      ? `port ${port} is in use. If the game is already running, open http://127.0.0.1:${port}/\n` +
          "Otherwise set HAILRIDER_PORT; each port has saves of its own."
      : `cannot listen on port ${port}: ${error.message}`,
  ),
);
console.log(`Play Hailrider at ${url}`);
console.log(isDev ? "Saving a file in assets/ reloads it in the game. Ctrl+C stops." : "Ctrl+C stops.");
openOnDesktop(url);
