// A static file server on the loopback address unless it is told otherwise, for playing, tests and tools.
import { createServer } from "node:http";
import { lookup } from "mrmime";
import sirv from "sirv";

/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {import("node:http").ServerResponse} Response */
/** @typedef {(request: Request, response: Response) => boolean | Promise<boolean>} Handler True if it answered. */
/** @typedef {(request: Request, socket: import("node:stream").Duplex, head: Buffer) => void} Upgrader */

/** @param {string} name */
export const mimeType = (name) => lookup(name) ?? "application/octet-stream";

/**
 * The decoded path of a request, with index.html in place of a folder.
 * @param {Request} request
 */
export function requestPath(request) {
  const path = decodeURIComponent(new URL(request.url ?? "/", "http://127.0.0.1").pathname);
  return path.endsWith("/") ? `${path}index.html` : path;
}

/**
 * @param {Response} response
 * @param {number} status
 * @param {string | Uint8Array} body
 * @param {string} [type]
 * @returns {true}
 */
export function answer(response, status, body, type = "text/plain; charset=utf-8") {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  return true;
}

/**
 * Answers with the files under a folder.
 * @param {string} folder
 * @returns {Handler}
 */
export function folderHandler(folder) {
  const serve = sirv(folder, {
    // It then looks at the disk for each request, and so follows a rebuild.
    dev: true,
    etag: true,
    // A sandboxed frame has no origin, so even its own files count as foreign to it.
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  return (request, response) => {
    let found = true;
    serve(request, response, () => void (found = false));
    return found;
  };
}

/**
 * Starts a server that offers each request to the handlers in turn. Port 0 picks a free one.
 * @param {Handler[]} handlers
 * @param {number} [port]
 * @param {{ host?: string, upgrade?: Upgrader }} [options] The address to listen on, and what takes WebSockets.
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>} `url` ends with a slash.
 */
export async function startServer(handlers, port = 0, { host = "127.0.0.1", upgrade } = {}) {
  const server = createServer(async (request, response) => {
    try {
      for (const handler of handlers) if (await handler(request, response)) return;
      answer(response, 404, "Not found\n");
    } catch (error) {
      if (response.headersSent) response.destroy();
      else answer(response, error instanceof URIError ? 400 : 500, `${error}\n`);
    }
  });
  if (upgrade)
    server.on("upgrade", (request, socket, head) =>
      upgrade(
        request,
        socket.on("error", () => {}),
        head,
      ),
    );
  await new Promise((listening, failed) => server.once("error", failed).listen(port, host, () => listening(0)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    port: address.port,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
