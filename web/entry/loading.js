// Downloads and starts the wasm behind a loading bar, and says plainly why when it cannot.
import { effect } from "@preact/signals";
import createGame from "#game";
import wasmUrl from "#game-wasm";
import { canvas, failure } from "../services/game.js";
import { chooseLanguage, explain, wordsOf } from "../services/text.js";

const t = wordsOf("loading");

/** @param {string} id of an element that shell.html always has */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A failure whose message is the key of its words. */
class Obstacle extends Error {}

// A module with one function, which returns i8x16.splat(0).
const SIMD_PROBE = [
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 5, 1, 96, 0, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
];

// What the layout cannot do without, and came last to Chrome and to Firefox.
const NEWEST_CSS = ["grid-template-columns: subgrid", "selector(:has(a))"];

// For the bar alone. A server that compresses the file states no length, or the compressed one.
const TYPICAL_WASM_BYTES = 900_000;

function checkBrowser() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) throw new Obstacle("noSimd");
  if (!NEWEST_CSS.every((feature) => CSS.supports(feature))) throw new Obstacle("tooOld");
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) throw new Obstacle("noWebGl");
  context.getExtension("WEBGL_lose_context")?.loseContext();
}

/** Reading the bytes here, not by streaming compilation, shows progress and works with any MIME type. */
async function downloadWasm() {
  const response = await fetch(wasmUrl);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const stated = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const chunks = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    size += part.value.length;
    const share = Math.min(size / (stated || TYPICAL_WASM_BYTES), 1);
    byId("loading-bar").style.setProperty("--share", String(share));
    byId("loading-bar").setAttribute("aria-valuenow", String(Math.round(share * 100)));
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  if (!WebAssembly.validate(bytes)) throw new Error("The file is cut off or damaged");
  return bytes;
}

/** Resolves to the Emscripten module. */
export async function loadGame() {
  checkBrowser();
  const wasmBinary = await downloadWasm().catch((cause) => {
    throw new Obstacle("download", { cause });
  });
  return createGame({ canvas, wasmBinary, locateFile: () => wasmUrl });
}

export const hideLoading = () => void (byId("loading").hidden = failure.value === undefined);

/** @param {unknown} error */
const wordsFor = (error) => (error instanceof Obstacle ? t(/** @type {"download"} */ (error.message)) : explain(error));

// A failure covers the page with the reason why the game cannot go on.
failure.subscribe((error) => {
  if (error === undefined) return;
  if (wordsFor(error) === undefined) console.error(error);
  // The player's own choice of language is in the save, which cannot be read without the game.
  if (error instanceof Obstacle) void chooseLanguage();
  Object.assign(byId("loading"), { className: "failed", hidden: false });
  byId("screen").inert = true;
  byId("loading-retry").focus({ preventScroll: true });
});

effect(() => {
  const error = failure.value;
  const reason = error instanceof Error ? error.message : String(error);
  if (error !== undefined) byId("loading-message").textContent = wordsFor(error) ?? t("broken", { reason });
  byId("loading-retry").textContent = t("retry");
  byId("loading-bar").setAttribute("aria-label", t("loading"));
  canvas.setAttribute("aria-label", t("canvas"));
});
