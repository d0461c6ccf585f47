// The game's server on real workerd, for tests and benchmarks.
import { createHash, randomBytes } from "node:crypto";
import { after, before } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { dressedPage } from "../../tools/server/local.mjs";
import { startWorkerd } from "../../tools/server/workerd.mjs";
import { withServer } from "../../tools/web/bundle.mjs";
import { temporaryFolder } from "./tools.mjs";

export const newKey = () => randomBytes(16).toString("hex");

const sha256 = (data) => createHash("sha256").update(data).digest();

/** What the server knows a key's player by, as web/server/identity.js makes it. */
export const tagOf = (key) => sha256(sha256(key)).toString("hex", 0, 12);

/**
 * A server that is not running yet. It keeps its loopback port and its temporary data folder for good.
 * - `start()` and `kill()`, which is SIGKILL, and `restart()`, which is both
 * - `url`, `port` and `data`; `log` is all that workerd has said
 * - `ask(method, path, { key, body, headers })` resolves to `{ status, json, text }`
 * - `page` is a handler for `useChromium({ handlers })`, which points the game at this server
 */
export function gameServer({ env = { HAILRIDER_OWNER_SECRET: "" }, folder, data = temporaryFolder() } = {}) {
  let workerd;
  const server = {
    data,
    port: 0,
    url: "",
    log: "",
    async start() {
      workerd = await startWorkerd({ data, port: server.port, folder, env, onLog: (text) => (server.log += text) });
      return Object.assign(server, { port: workerd.port, pid: workerd.pid, url: `http://127.0.0.1:${workerd.port}/` });
    },
    kill: async () => void (await workerd?.kill()),
    restart: () => server.kill().then(server.start),
    async ask(method, path, { key, body, headers } = {}) {
      const response = await fetch(new URL(path, server.url), {
        method,
        // No connection outlives a kill.
        headers: { Connection: "close", ...(key && { Authorization: `Bearer ${key}` }), ...headers },
        body: typeof body === "object" ? JSON.stringify(body) : body,
      });
      const text = await response.text();
      return { status: response.status, text, json: JSON.parse(text) };
    },
    page: dressedPage(inRoot("build/web"), (html) => withServer(html, server.url)),
  };
  return server;
}

/** Gives a test file one running server. Call it at the top level. */
export function useServer(options) {
  const server = gameServer(options);
  before(server.start);
  after(server.kill);
  return server;
}
