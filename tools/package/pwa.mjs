// Adds what makes a site an installable app that plays offline.
import { createHash } from "node:crypto";
import * as esbuild from "esbuild";
import { inRoot } from "../paths.mjs";
import { addToHead, digest } from "../web/bundle.mjs";
import { BACKGROUND, drawIcon } from "./icon.mjs";
import { LISTINGS } from "./listing.mjs";

/** @import { Site } from "../web/bundle.mjs" */

const ICON_SIZES = [192, 512];
// Browsers look for a new version at these addresses, so they alone keep their names.
const MANIFEST = "manifest.webmanifest";
const WORKER = "service-worker.js";

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
async function minify(entry, define) {
  const { outputFiles } = await esbuild.build({ entryPoints: [inRoot(entry)], write: false, minify: true, define });
  return outputFiles[0].text;
}

/** @param {Site} site */
function addIcons(site) {
  return ICON_SIZES.map((size) => {
    const picture = drawIcon(size);
    const src = `icon-${size}-${digest(picture)}.png`;
    site.set(src, picture);
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" };
  });
}

/** @param {Site} site */
export async function makeInstallable(site) {
  const icons = addIcons(site);
  const colour = `#${Buffer.from(BACKGROUND).toString("hex")}`;
  const manifest = {
    name: LISTINGS.en.Title,
    description: LISTINGS.en.Tagline,
    start_url: "./",
    scope: "./",
    display: "fullscreen",
    orientation: "any",
    background_color: colour,
    theme_color: colour,
    categories: ["games"],
    icons,
  };
  site.set(MANIFEST, Buffer.from(JSON.stringify(manifest)));

  const page = addToHead(
    new TextDecoder().decode(site.get("index.html")),
    `<link rel="manifest" href="./${MANIFEST}">`,
    `<link rel="apple-touch-icon" href="./${icons[0].src}">`,
    `<script>${await minify("web/entry/pwa/register.js")}</script>`,
  );
  const others = [...site].filter(([name]) => name !== "index.html");
  const integrity = Object.fromEntries(
    others.map(([name, contents]) => [name, `sha256-${createHash("sha256").update(contents).digest("base64")}`]),
  );
  const version = digest(page + JSON.stringify(integrity));
  site.set("index.html", Buffer.from(addToHead(page, `<meta name="hailrider-version" content="${version}">`)));
  const worker = await minify("web/entry/pwa/service-worker.js", { RELEASE: JSON.stringify({ version, integrity }) });
  site.set(WORKER, Buffer.from(worker));
}
