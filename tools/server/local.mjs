// Puts the game's server beside the game: the page is told of it, and /api/ is passed on to workerd.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { request as ask } from "node:http";
import { connect } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { MOST_BODY_BYTES } from "../../web/protocol/boards.js";
import { answer, requestPath } from "../web/static-server.mjs";
import { startWorkerd } from "./workerd.mjs";

/** @import { Handler, Request, Upgrader } from "../web/static-server.mjs" */

const RESTART_MS = 200;
// A web page could find workerd's own port, so it answers only the requests that carry this.
const PASS = randomUUID();
const TOO_LARGE = JSON.stringify({ code: "too-large", error: `the body is over the ${MOST_BODY_BYTES} bytes allowed` });
const DOWN = JSON.stringify({ code: "down", error: "the game's server is not running" });

/** @param {Request} request */
export const isForApi = (request) => /^\/api(\/|\?|$)/.test(request.url ?? "");

/** @param {Request} request Whatever address it claims is replaced by the one that it came from. */
const headersOf = ({ headers, socket }) => ({
  ...headers,
  "cf-connecting-ip": socket.remoteAddress ?? "",
  "hailrider-pass": PASS,
});

/**
 * Serves a site's page with something added to it, such as the address of a server.
 * @param {string} site
 * @param {(html: string) => string} dress
 * @returns {Handler}
 */
export const dressedPage = (site, dress) => (request, response) =>
  requestPath(request) === "/index.html" &&
  answer(response, 200, dress(readFileSync(join(site, "index.html"), "utf8")), "text/html; charset=utf-8");

/**
 * @param {() => number | undefined} portOf Where workerd listens now, if it does.
 * @returns {{ handler: Handler, upgrade: Upgrader }}
 */
export function passToWorkerd(portOf) {
  return {
    handler(request, response) {
      if (!isForApi(request)) return false;
      const port = portOf();
      if (!port) return answer(response, 503, DOWN, "application/json");
      const refuse = () => response.headersSent || answer(response, 413, TOO_LARGE, "application/json");
      if (Number(request.headers["content-length"]) > MOST_BODY_BYTES) return refuse();
      let size = 0;
      request.on("data", (chunk) => (size += chunk.length) > MOST_BODY_BYTES && refuse());
      const { method, url: path } = request;
      const onward = ask({ host: "127.0.0.1", port, method, path, headers: headersOf(request), agent: false });
      onward.on("response", (reply) => {
        if (response.headersSent) return;
        const { connection: _, ...headers } = reply.headers;
        reply.on("error", () => response.destroy()).pipe(response.writeHead(reply.statusCode ?? 502, headers));
      });
      onward.on("error", () => response.headersSent || answer(response, 503, DOWN, "application/json"));
      // A body that was refused is read to its end and dropped, so that its sender gets to hear why.
      onward.on("close", () => request.unpipe().resume());
      response.on("close", () => onward.destroy());
      request.pipe(onward);
      return true;
    },
    upgrade(request, socket, head) {
      const port = portOf();
      if (!port || !isForApi(request)) return void socket.destroy();
      const onward = connect({ host: "127.0.0.1", port, noDelay: true });
      const headers = Object.entries(headersOf(request)).map(([name, value]) => `${name}: ${value}\r\n`);
      onward.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
      onward.write(head);
      onward.on("error", () => socket.destroy());
      socket.on("close", () => onward.destroy());
      socket.pipe(onward).pipe(socket);
    },
  };
}

function dataFolder() {
  const { HAILRIDER_SERVER_DATA, HAILRIDER_HOME, XDG_DATA_HOME } = process.env;
  const users = join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
  return HAILRIDER_SERVER_DATA || join(HAILRIDER_HOME || join(XDG_DATA_HOME || users, "hailrider"), "server");
}

/** Workerd beside the game. It is started again whenever it ends. */
export class LocalServer {
  /** @type {number | undefined} */
  port;
  /** It stays true while workerd restarts. */
  isOn = false;

  /** If workerd cannot run, it says why and gives up. */
  async start() {
    try {
      const onLog = (/** @type {string} */ text) => this.port && process.stderr.write(text);
      const { port, ended } = await startWorkerd({ data: dataFolder(), env: { HAILRIDER_PASS: PASS }, onLog });
      Object.assign(this, { port, isOn: true });
      void ended.then(() => {
        this.port = undefined;
        setTimeout(() => this.start(), RESTART_MS);
      });
    } catch (error) {
      this.isOn = false;
      console.error(
        `There are no rooms or boards, because workerd cannot run: ${/** @type {Error} */ (error).message}`,
      );
    }
  }
}
