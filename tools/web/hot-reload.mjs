// The development server's two endpoints: a stream of changed assets, and a way to write one back.
import { readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addToHead } from "./bundle.mjs";
import { answer, mimeType, requestPath } from "./static-server.mjs";

/** @typedef {import("./static-server.mjs").Request} Request */
/** @typedef {import("./static-server.mjs").Response} Response */
/** @typedef {import("./static-server.mjs").Handler} Handler */

const EVENTS_PATH = "/dev/events";
const ASSETS_PREFIX = "/dev/assets/";
const MAX_ASSET_BYTES = 8 * 1024 * 1024;
// Polling sees an editor's save-by-rename and new folders on every system, which fs.watch does not.
const POLL_MS = 200;

/**
 * The paths of the plain files under a folder, less editors' hidden and backup files.
 * @param {string} folder
 * @returns {string[]}
 */
function listAssets(folder, prefix = "") {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    if (/^[.#]|~$/.test(entry.name)) return [];
    if (entry.isDirectory()) return listAssets(folder, `${prefix}${entry.name}/`);
    return entry.isFile() ? [prefix + entry.name] : [];
  });
}

/**
 * Calls back with each file that is new or changed since the last look. Returns the function that looks.
 * @param {string} folder
 * @param {(path: string, text: string) => void} onChange
 */
function watchAssets(folder, onChange) {
  /** @param {string} path */
  const stamp = (path) => {
    const { mtimeMs, ctimeMs, size } = statSync(join(folder, path));
    return `${mtimeMs} ${ctimeMs} ${size}`;
  };
  const stamps = new Map(listAssets(folder).map((path) => [path, stamp(path)]));
  return () => {
    try {
      for (const path of listAssets(folder)) {
        const current = stamp(path);
        if (stamps.get(path) === current) continue;
        onChange(path, readFileSync(join(folder, path), "utf8"));
        stamps.set(path, current);
      }
    } catch (error) {
      // A file can vanish between the listing and the read; the next look settles it.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") throw error;
    }
  };
}

/**
 * Any web page can send requests to the loopback address, so only the game's own may use these endpoints.
 * @param {Request} request
 */
function isSameOrigin({ headers, method, socket }) {
  // Checking the host too refuses a foreign name that has been pointed at this machine.
  const hosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  if (!hosts.includes(headers.host ?? "")) return false;
  return headers.origin === `http://${headers.host}` || (method === "GET" && headers.origin === undefined);
}

/**
 * @param {string} folder
 * @param {Request} request
 * @param {Response} response
 */
async function writeAsset(folder, request, response) {
  const path = requestPath(request).slice(ASSETS_PREFIX.length);
  if (request.method !== "PUT") return answer(response, 405, "Use PUT.\n");
  if (!path.endsWith(".json") || !listAssets(folder).includes(path)) {
    return answer(response, 404, `assets/${path}: only a JSON file that already exists can be written\n`);
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_ASSET_BYTES) chunks.push(chunk);
  }
  if (size > MAX_ASSET_BYTES) return answer(response, 413, `assets/${path}: over ${MAX_ASSET_BYTES} bytes\n`);
  const contents = Buffer.concat(chunks);
  try {
    JSON.parse(contents.toString());
  } catch (error) {
    return answer(response, 400, `assets/${path}: ${/** @type {Error} */ (error).message}\n`);
  }
  // The rename means that a failed write leaves the old file whole.
  const temporary = join(folder, ".writing");
  writeFileSync(temporary, contents);
  renameSync(temporary, join(folder, path));
  return answer(response, 200, `Wrote assets/${path}\n`);
}

/**
 * A handler for the endpoints under /dev/, which also marks the page so that it knows they are there.
 * @param {{ assets: string, site: string, dress?: (html: string) => string }} options `dress` adds more to the page.
 * @returns {{ handler: Handler, close: () => void }}
 */
export function hotReload({ assets, site, dress = (html) => html }) {
  /** @type {Map<string, string>} The latest event for each path, so that a reloaded page catches up. */
  const events = new Map();
  /** @type {Set<Response>} */
  const listeners = new Set();
  const look = watchAssets(assets, (path, text) => {
    const event = `data: ${JSON.stringify({ path, text })}\n\n`;
    events.set(path, event);
    for (const listener of listeners) listener.write(event);
  });
  const timer = setInterval(look, POLL_MS).unref();

  /** @type {Handler} */
  const handler = (request, response) => {
    const path = requestPath(request);
    if (path === "/index.html") {
      const html = addToHead(readFileSync(join(site, path), "utf8"), '<meta name="hailrider-dev">');
      return answer(response, 200, dress(html), mimeType(path));
    }
    if (path !== EVENTS_PATH && !path.startsWith(ASSETS_PREFIX)) return false;
    if (!isSameOrigin(request)) return answer(response, 403, "Only the game's own page may use /dev/.\n");
    if (path !== EVENTS_PATH) return writeAsset(assets, request, response);
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    response.write(`retry: 1000\n\n${[...events.values()].join("")}`);
    listeners.add(response);
    response.on("close", () => listeners.delete(response));
    return true;
  };
  return { handler, close: () => clearInterval(timer) };
}
