// Makes a portal's zip.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { inRoot } from "../paths.mjs";
import { bundleSite } from "../web/bundle.mjs";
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
 * @param {string} [shell] The page, if not shell.html.
 */
export async function packageSite(name, gameId = "", shell = shellWithoutStub()) {
  const portal = PORTALS[name];
  const site = await bundleSite({ adapter: name, gameId: portal.idSource ? gameId : "", shell });
  site.set("third-party-notices.txt", Buffer.from(thirdPartyNotices()));
  if (portal.installable) await makeInstallable(site);
  return site;
}

/**
 * Equal files give equal bytes, on any day and in any time zone.
 * @param {import("../web/bundle.mjs").Site} site
 */
export function zipSite(site) {
  const files = Object.fromEntries([...site].sort(([a], [b]) => (a < b ? -1 : 1)));
  // A zip stores local time, so a date made in local time is stored the same everywhere.
  return zipSync(files, { level: 9, mem: 12, mtime: new Date(2000, 0, 1, 12) });
}
