// Turns shell.html, web/ and the compiled game into the files of a site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { colours, gameName, logoParts } from "../../web/services/branding.js";
import { ROOT, inRoot } from "../paths.mjs";
import { bundleInParts } from "./parts.mjs";

/** @typedef {Map<string, Uint8Array>} Site Each file's contents, by its path. */

// The first versions with wasm SIMD, which the game needs anyway.
const BROWSERS = ["chrome91", "firefox89", "safari16.4"];

/**
 * A short digest, for names that must change when their contents do.
 * @param {Uint8Array | string} contents
 */
export const digest = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

function laterAssets() {
  const paths = readFileSync(inRoot("build/wasm/generated/later.list"), "utf8").trim().split("\n");
  return JSON.stringify(Object.fromEntries(paths.map((path) => [path, readFileSync(inRoot("assets", path), "utf8")])));
}

/**
 * Resolves "#game" (the wasm module's factory), "#game-wasm" (the URL of its binary), "#later-assets" (the files that
 * the binary leaves out) and "#portal" (an ad adapter).
 * @param {string} wasmName
 * @param {string} adapter
 * @returns {import("esbuild").Plugin}
 */
function gameModules(wasmName, adapter) {
  return {
    name: "game-modules",
    setup(build) {
      build.onResolve({ filter: /^#game$/ }, () => ({ path: inRoot("build/wasm/game.mjs") }));
      build.onResolve({ filter: /^#portal$/ }, () => ({ path: inRoot("web/services/ads/portals", `${adapter}.js`) }));
      build.onResolve({ filter: /^#later-assets$/ }, ({ path }) => ({ path, namespace: "assets" }));
      build.onLoad({ filter: /./, namespace: "assets" }, () => ({ contents: `export default ${laterAssets()};` }));
      build.onResolve({ filter: /^#game-wasm$/ }, ({ path }) => ({ path, namespace: "wasm-url" }));
      build.onLoad({ filter: /./, namespace: "wasm-url" }, () => ({ contents: `export default "./${wasmName}";` }));
    },
  };
}

/**
 * @param {{ entry: string, wasmName: string, adapter: string, gameId: string }} options
 * @returns {Promise<{ script: string, style: string, files: [string, Uint8Array][] }>}
 */
async function compile({ entry, wasmName, adapter, gameId }) {
  const { outputFiles, parts } = await bundleInParts(entry, digest, {
    absWorkingDir: ROOT,
    outdir: "site",
    bundle: true,
    minify: true,
    // Unlike a module, a classic script loads whatever its MIME type and the frame's origin.
    format: "iife",
    target: BROWSERS,
    define: {
      "import.meta.url": "document.baseURI",
      HAILRIDER_GAME_ID: JSON.stringify(gameId),
      HAILRIDER_PORTAL: JSON.stringify(adapter),
    },
    loader: { ".woff2": "dataurl", ".svg": "dataurl", ".png": "dataurl", ".html": "text", ".webp": "file" },
    assetNames: "[name]",
    plugins: [gameModules(wasmName, adapter)],
    legalComments: "none",
    logLevel: "warning",
  });
  /** @param {string} extension */
  const text = (extension) => outputFiles.find((file) => extname(file.path) === extension)?.text ?? "";
  let style = text(".css");
  /** @type {[string, Uint8Array][]} */
  const pictures = [];
  for (const { path, contents } of outputFiles.filter((file) => extname(file.path) === ".webp")) {
    const name = `${basename(path, ".webp")}-${digest(contents)}.webp`;
    style = style.replaceAll(basename(path), name);
    pictures.push([name, contents]);
  }
  return { script: text(".js"), style, files: [...pictures, ...parts] };
}

/**
 * Adds tags to the end of a page's head.
 * @param {string} html
 * @param {...string} tags
 */
export function addToHead(html, ...tags) {
  if (!html.includes("</head>")) throw new Error("shell.html: there is no </head>");
  return html.replace("</head>", () => `${tags.join("\n")}\n</head>`);
}

/**
 * Fills in a page's double braces from branding.json.
 * @param {string} html
 */
export function branded(html) {
  const [inkInUrl, accentInUrl] = [colours.ink, colours.accent].map(encodeURIComponent);
  /** @type {Record<string, string>} */
  const values = { name: gameName, plain: logoParts[0], accented: logoParts[1], ...colours, inkInUrl, accentInUrl };
  return html.replace(
    /\{\{(\w+)\}\}/g,
    (whole, key) => values[key]?.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`) ?? whole,
  );
}

/**
 * The game as static files. Every name but index.html holds a digest, so no cache can mix two versions.
 * @param {{ adapter?: string, gameId?: string, entry?: string, shell?: string }} [options]
 * @returns {Promise<Site>}
 */
export async function bundleSite({ adapter = "stub", gameId = "", entry = "web/entry/main.js", shell } = {}) {
  const wasm = readFileSync(inRoot("build/wasm/game.wasm"));
  const wasmName = `game-${digest(wasm)}.wasm`;
  const { script, style, files } = await compile({ entry, wasmName, adapter, gameId });
  const scriptName = `main-${digest(script)}.js`;
  const html = addToHead(
    branded(shell ?? readFileSync(inRoot("shell.html"), "utf8")),
    `<style>${style.trim()}</style>`,
    `<script id="game-script" defer src="./${scriptName}"></script>`,
  );
  return new Map([["index.html", Buffer.from(html)], [scriptName, Buffer.from(script)], [wasmName, wasm], ...files]);
}
