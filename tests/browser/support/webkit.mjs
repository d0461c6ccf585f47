// WebKitGTK's MiniBrowser under plain WebDriver, with the few methods of a Playwright page that riding.mjs needs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "../../../tools/paths.mjs";
import { findProgram, startVirtualDisplay } from "../../../tools/web/browsers.mjs";
import { answer, mimeType, requestPath } from "../../../tools/web/static-server.mjs";
import { temporaryFolder } from "../../support/tools.mjs";
import { TIMEOUT_MS, serveFolder } from "./harness.mjs";

const WINDOW = { width: 640, height: 400 };
const KEYS = { ArrowUp: "\uE013" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves to {send(method, path, body), stop}. */
async function startDriver() {
  const program = findProgram("HAILRIDER_WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const [display, port] = [await startVirtualDisplay(), await freePort()];
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: temporaryFolder(), DISPLAY: display.name },
    stdio: "ignore",
  });
  process.once("exit", () => driver.kill());
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  };
  while (!(await send("GET", "/status").catch(() => null))) {
    assert.equal(driver.exitCode, null, "WebKitWebDriver stopped before it was ready");
    await sleep(50);
  }
  return { send, stop: () => [driver.kill(), display.stop()] };
}

/** Runs in the page. WebDriver has no way to listen for errors, and these must outlive a reload. */
function keepErrors() {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = note;
}

/** Opens the game in a WebKit of its own, which closes when test `t` ends. `before(page)` may add init scripts. */
export async function openInWebKit(t, query, before) {
  const scripts = [keepErrors];
  // Nor can it run a script ahead of the page's own, so the server puts them in.
  const withScripts = async (request, response) => {
    if (requestPath(request) !== "/index.html") return false;
    const html = await readFile(inRoot("build/web/index.html"), "utf8");
    const head = `<head><script>${scripts.map((script) => `(${script})();`).join("")}</script>`;
    return answer(
      response,
      200,
      html.replace("<head>", () => head),
      mimeType("index.html"),
    );
  };
  const driver = await startDriver();
  const server = await serveFolder(undefined, [withScripts]);
  let session = "";
  const command = (path, body = {}) => driver.send("POST", session + path, body);
  const strike = (type, key) =>
    command("/actions", { actions: [{ type: "key", id: "keys", actions: [{ type, value: KEYS[key] }] }] });
  const page = {
    addInitScript: (script) => scripts.push(script),
    evaluate: (code, argument = null) =>
      command("/execute/sync", {
        script: `return (${code})${typeof code === "string" ? "" : "(arguments[0])"}`,
        args: [argument],
      }),
    keyboard: {
      down: (key) => strike("keyDown", key),
      up: (key) => strike("keyUp", key),
    },
    async click(selector) {
      const element = await command("/element", { using: "css selector", value: selector });
      await command(`/element/${Object.values(element)[0]}/click`);
    },
    reload: () => command("/refresh"),
    screenshot: async () => Buffer.from(await driver.send("GET", `${session}/screenshot`), "base64"),
  };
  t.after(async () => {
    try {
      assert.equal(await page.evaluate(() => sessionStorage.errors ?? ""), "", "the page reported errors");
    } finally {
      await driver.send("DELETE", session).catch(() => {});
      driver.stop();
      await server.close();
    }
  });

  // Whatever the browser sends to the outside goes to the test's own server, which refuses it.
  const trap = `127.0.0.1:${server.port}`;
  const proxy = { proxyType: "manual", httpProxy: trap, sslProxy: trap, noProxy: ["127.0.0.1"] };
  const timeouts = { script: 2 * TIMEOUT_MS, pageLoad: TIMEOUT_MS };
  session = `/session/${(await command("/session", { capabilities: { alwaysMatch: { proxy, timeouts } } })).sessionId}`;
  await command("/window/rect", WINDOW);
  await before?.(page);
  await command("/url", { url: server.url + query });
  return page;
}
