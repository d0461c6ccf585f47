// Makes a portal's zip.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Zip, ZipPassThrough } from "fflate";
import { digestOf, remember } from "../check/cache.mjs";
import { inRoot } from "../paths.mjs";
import { bundleSite, withServer } from "../web/bundle.mjs";
import { thirdPartyNotices } from "./notices.mjs";
import { PORTALS, PackageError } from "./portals.mjs";
import { makeInstallable } from "./pwa.mjs";

const AD_STUB = /[ ]*<script id="ad-stub">.*?<\/script>\n?/s;

function shellWithoutStub() {
  const shell = readFileSync(inRoot("shell.html"), "utf8");
  if (!AD_STUB.test(shell)) throw new PackageError('shell.html: there is no <script id="ad-stub"> to take out');
  return shell.replace(AD_STUB, "");
}

/**
 * The files of a portal's package, from the wasm as last built.
 * @param {string} name
 * @param {string} [gameId]
 * @param {{ shell?: string, server?: string }} [options] The page, if not shell.html, and the address of its server.
 */
export async function packageSite(name, gameId = "", { shell: page = shellWithoutStub(), server } = {}) {
  const portal = PORTALS[name];
  const shell = server ? withServer(page, server) : page;
  const site = await bundleSite({ adapter: name, gameId: portal.idSource ? gameId : "", shell });
  // Only a page that has a server ever asks for this script.
  if (!server) site.delete([...site.keys()].find((file) => file.startsWith("online-")) ?? "");
  site.set("third-party-notices.txt", Buffer.from(thirdPartyNotices()));
  if (portal.installable) await makeInstallable(site);
  return site;
}

const DEFLATED = 8;

/**
 * Zopfli makes ordinary deflate data that is a twentieth smaller, and takes some seconds for each megabyte.
 * @param {Uint8Array} input
 * @returns {Uint8Array}
 */
function deflateSlowly(input) {
  const script = inRoot("tools/package/zopfli.mjs");
  const key = digestOf(readFileSync(script), readFileSync(inRoot("node_modules/@gfx/zopfli/package.json")), input);
  const deflate = () => execFileSync(process.execPath, [script], { input, maxBuffer: Infinity }).toString("base64");
  return Buffer.from(remember(["zopfli", key], deflate), "base64");
}

/**
 * Equal files give equal bytes, on any day and in any time zone.
 * @param {import("../web/bundle.mjs").Site} site
 * @param {(contents: Uint8Array) => Uint8Array} [deflate]
 */
export function zipSite(site, deflate = deflateSlowly) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, contents] of [...site].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const file = new ZipPassThrough(name);
    Object.assign(file, {
      compression: DEFLATED,
      // A zip stores local time, so a date made in local time is stored the same everywhere.
      mtime: new Date(2000, 0, 1, 12),
      process: () => file.ondata(null, new Uint8Array(deflate(contents)), true),
    });
    zip.add(file);
    file.push(contents, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
