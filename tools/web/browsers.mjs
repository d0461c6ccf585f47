// Starts the system's Chromium and Firefox, set up to draw without a GPU and to call nobody.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string} variable The environment variable that overrides the search.
 * @param {string[]} names
 */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = process.env[variable] || names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!path) throw new Error(`none of ${names.join(", ")} is on PATH; install one, or set ${variable}`);
  return path;
}

/**
 * Headless Chromium with software WebGL, under Playwright.
 * @param {string[]} [flags] More of Chromium's flags.
 */
export async function launchChromium(flags = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findProgram("HAILRIDER_CHROMIUM", ["chromium-headless-shell", "chromium", "google-chrome"]),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Menus cost less to paint directly than through the software GPU.
      "--disable-gpu-rasterization",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      // No name resolves, so a request that a test forgot to mock cannot leave the machine.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...flags,
    ],
  });
}

export async function startVirtualDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => server.kill());
  const failure = once(server, "exit").then(() => Promise.reject(new Error("Xvfb stopped before it was ready")));
  const [number] = await Promise.race([once(server.stdout, "data"), failure]);
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}

/**
 * Firefox under Puppeteer, on a virtual display because it has no WebGL when headless.
 * @param {number} proxyPort A local server that takes, and refuses, whatever Firefox sends to the outside.
 */
export async function launchFirefox(proxyPort) {
  const { default: puppeteer } = await import("puppeteer-core");
  const display = await startVirtualDisplay();
  try {
    const browser = await puppeteer.launch({
      browser: "firefox",
      headless: false,
      timeout: 180_000,
      executablePath: findProgram("HAILRIDER_FIREFOX", ["firefox-esr", "firefox"]),
      env: { ...process.env, DISPLAY: display.name, WAYLAND_DISPLAY: "" },
      extraPrefsFirefox: {
        "webgl.force-enabled": true,
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxyPort,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxyPort,
        "network.proxy.failover_direct": false,
        "network.proxy.allow_bypass": false,
        "network.trr.mode": 5,
      },
    });
    browser.once("disconnected", display.stop);
    return browser;
  } catch (error) {
    display.stop();
    throw error;
  }
}
