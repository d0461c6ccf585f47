// Downloads and starts the wasm behind a loading bar, and says plainly why when it cannot.
import createGame from "#game";
import wasmUrl from "#game-wasm";
import { Refusal } from "../bridge/bridge.js";
import { on } from "../services/events.js";
import { fetchLanguage } from "../services/language.js";
import { wordsOf, useLanguage } from "../services/text.js";
import { byId } from "../ui/dom.js";

const t = wordsOf("loading");

/** A failure whose message is written for the player. */
class Obstacle extends Error {}

// A module with one function, which returns i8x16.splat(0).
const SIMD_PROBE = [
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 5, 1, 96, 0, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
];

// For the bar alone. A server that compresses the file states no length, or the compressed one.
const TYPICAL_WASM_BYTES = 900_000;

function checkBrowser() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) throw new Obstacle(t("noSimd"));
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) throw new Obstacle(t("noWebGl"));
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

function label() {
  byId("loading-retry").textContent = t("retry");
  byId("loading-bar").setAttribute("aria-label", t("loading"));
  byId("canvas").setAttribute("aria-label", t("canvas"));
}
on("settings", label);

/** Resolves to the Emscripten module. */
export async function loadGame() {
  label();
  const download = downloadWasm();
  // The browser's language comes first, so that a failure can be told in it.
  download.catch(() => {});
  await fetchLanguage(useLanguage()).catch(() => {});
  useLanguage();
  label();
  checkBrowser();
  const wasmBinary = await download.catch((cause) => {
    throw new Obstacle(t("download"), { cause });
  });
  return createGame({ canvas: byId("canvas"), wasmBinary, locateFile: () => wasmUrl });
}

export function hideLoading() {
  if (!byId("loading").classList.contains("failed")) byId("loading").hidden = true;
}

/**
 * Covers the page with the reason why the game cannot go on.
 * @param {unknown} error
 */
export function showFailure(error) {
  const expected = error instanceof Obstacle || error instanceof Refusal;
  if (!expected) console.error(error);
  const reason = error instanceof Error ? error.message : String(error);
  byId("loading-message").textContent = expected ? reason : t("broken", { reason });
  Object.assign(byId("loading"), { className: "failed", hidden: false });
  byId("screen").replaceChildren();
  byId("loading-retry").focus({ preventScroll: true });
}
