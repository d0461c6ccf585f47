// Turns shell.html, web/ and the compiled game into the files of a site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import * as esbuild from "esbuild";
import { colours, gameName, logoParts } from "../../web/services/branding.js";
import { PORTALS } from "../package/portals.mjs";
import { ROOT, inRoot } from "../paths.mjs";
import { laterAssets, refuseLaterWords, splitWords } from "./later-files.mjs";

/** @typedef {Map<string, Uint8Array>} Site Each file's contents, by its path. */
/** @typedef {{ assets: Record<string, string>, words: ReturnType<typeof splitWords> }} Contents */

// The first versions with wasm SIMD and CSS's :has() and subgrid, which the game needs anyway.
const BROWSERS = ["chrome117", "firefox121", "safari16.4"];

const GAME_ENTRY = "web/entry/main.js";
/** The scripts that web/services/downloads.js fetches when they are wanted. */
const LATER_ENTRIES = {
  later: "web/entry/later.js",
  online: "web/entry/online.js",
  clip: "web/features/viewer/encode-clip.js",
};

/**
 * A short digest, for names that must change when their contents do.
 * @param {Uint8Array | string} contents
 */
export const digest = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/** @param {string} name of a style sheet in web/entry */
async function stylesOf(name) {
  const options = { bundle: true, minify: true, target: BROWSERS };
  const { outputFiles } = await esbuild.build({
    ...options,
    entryPoints: [inRoot(`web/entry/${name}.css`)],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Resolves "#game" (the wasm module's factory), "#game-wasm" (the URL of its binary), "#later-assets" (the files that
 * the binary leaves out), "#later-words" (those that the languages' files leave out), "#NAME-styles" (the text of
 * web/entry/NAME.css) and "#portal" (an ad adapter).
 * @param {string} wasmName
 * @param {string} adapter
 * @param {Contents} contents
 * @returns {import("esbuild").Plugin}
 */
function gameModules(wasmName, adapter, { assets, words }) {
  const exporting = (/** @type {unknown} */ value) => ({ contents: `export default ${JSON.stringify(value)};` });
  return {
    name: "game-modules",
    setup(build) {
      build.onResolve({ filter: /^#game$/ }, () => ({ path: inRoot("build/wasm/game.mjs") }));
      build.onResolve({ filter: /^#portal$/ }, () => ({ path: inRoot("web/services/ads/portals", `${adapter}.js`) }));
      build.onResolve({ filter: /^#\w+-styles$/ }, ({ path }) => ({ path: path.split(/\W/)[1], namespace: "styles" }));
      build.onResolve({ filter: /^#later-/ }, ({ path }) => ({ path, namespace: "later" }));
      build.onLoad({ filter: /assets/, namespace: "later" }, () => exporting(assets));
      build.onLoad({ filter: /words/, namespace: "later" }, () => exporting(words.later));
      build.onLoad({ filter: /words.en\.json$/ }, () => exporting(words.first.en));
      build.onLoad({ filter: /./, namespace: "styles" }, async ({ path }) => exporting(await stylesOf(path)));
      build.onResolve({ filter: /^#game-wasm$/ }, ({ path }) => ({ path, namespace: "wasm-url" }));
      build.onLoad({ filter: /./, namespace: "wasm-url" }, () => ({ contents: `export default "./${wasmName}";` }));
    },
  };
}

/** @param {{ entry: string, wasmName: string, adapter: string, gameId: string, contents: Contents }} options */
async function compile({ entry, wasmName, adapter, gameId, contents }) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: { main: entry, ...LATER_ENTRIES },
    absWorkingDir: ROOT,
    outdir: "site",
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    target: BROWSERS,
    define: {
      HAILRIDER_GAME_ID: JSON.stringify(gameId),
      HAILRIDER_PORTAL: JSON.stringify(adapter),
      HAILRIDER_TOOLS: String(!PORTALS[adapter]?.forbidsTools),
    },
    loader: { ".woff2": "dataurl", ".avif": "file" },
    entryNames: "[name]-[hash]",
    plugins: [gameModules(wasmName, adapter, contents)],
    legalComments: "none",
    logLevel: "warning",
  });
  const outputs = Object.entries(metafile.outputs).filter(([path]) => extname(path) === ".js");
  /** @param {string} source The names of its script, and of those that this imports. */
  function scriptsOf(source) {
    const [path, { imports }] = /** @type {(typeof outputs)[0]} */ (
      outputs.find(([, one]) => one.entryPoint === source)
    );
    return [path, ...imports.filter(({ kind }) => kind === "import-statement").map((one) => one.path)].map((one) =>
      basename(one),
    );
  }
  const [[main, ...shared], later, online, clip] = [entry, ...Object.values(LATER_ENTRIES)].map(scriptsOf);
  // A browser never tries a failed module again, and only an entry can be asked for under another address.
  const stranded = [later, online, clip].flatMap((scripts) => scripts.slice(1)).find((name) => !shared.includes(name));
  // A page with another entry lacks the game's screens, and fetches none of these.
  if (stranded && entry === GAME_ENTRY)
    throw new Error(`${stranded} is shared by later scripts alone, so a failure to fetch it would last`);
  const first = outputs.filter(([path]) => [main, ...shared].includes(basename(path)));
  refuseLaterWords(first.flatMap(([, { inputs }]) => Object.keys(inputs)));
  const isStyle = (/** @type {{ path: string }} */ { path }) => extname(path) === ".css";
  /** @type {Site} */
  const site = new Map(
    outputFiles.filter((file) => !isStyle(file)).map((file) => [basename(file.path), file.contents]),
  );
  return {
    site,
    main,
    shared,
    scripts: { later: later[0], online: online[0], clip: clip[0] },
    style: outputFiles.find(isStyle)?.text ?? "",
  };
}

/**
 * @param {Site} site It gains a file for each language but English, which the main script holds.
 * @param {Contents} contents
 */
function addLanguages(site, contents) {
  const languages = Object.entries(contents.words.first).map(([code, words]) => {
    const url = code === "en" ? undefined : `words-${code}-${digest(JSON.stringify(words))}.json`;
    if (url) site.set(url, Buffer.from(JSON.stringify(words)));
    return [code, { ...words.language, url }];
  });
  return Object.fromEntries(languages);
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
 * Tells a page where its server is. Without this it shows nothing online, and calls no one.
 * @param {string} html
 * @param {string} url
 */
export const withServer = (html, url) =>
  addToHead(html, `<meta name="game-server" content="${url.replace(/[&"]/g, encodeURIComponent)}">`);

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
export async function bundleSite({ adapter = "stub", gameId = "", entry = GAME_ENTRY, shell } = {}) {
  const wasm = readFileSync(inRoot("build/wasm/game.wasm"));
  const wasmName = `game-${digest(wasm)}.wasm`;
  const assets = laterAssets();
  const contents = { assets, words: splitWords(assets) };
  const { site, main, shared, scripts, style } = await compile({ entry, wasmName, adapter, gameId, contents });
  const files = { ...scripts, languages: addLanguages(site, contents) };
  const html = addToHead(
    branded(shell ?? readFileSync(inRoot("shell.html"), "utf8")),
    `<style>${style.trim()}</style>`,
    `<script id="files" type="application/json">${JSON.stringify(files)}</script>`,
    ...shared.map((name) => `<link rel="modulepreload" href="./${name}">`),
    `<script id="game-script" type="module" src="./${main}"></script>`,
  );
  return site.set("index.html", Buffer.from(html)).set(wasmName, wasm);
}
