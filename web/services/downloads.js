// Fetches what the first ride can do without. tools/web/parts.mjs turns each import() into a call of loadPart.
import { Refusal } from "../bridge/bridge.js";
import { wordsOf } from "./text.js";

const t = wordsOf("partLoader");

const PAUSES_MS = [0, 500];

/**
 * Tries twice. A failure is not remembered, so the player can try again.
 * @template Result
 * @param {() => Promise<Result>} fetchOnce
 * @throws {Refusal}
 */
async function persistently(fetchOnce) {
  for (const pause of PAUSES_MS) {
    if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      return await fetchOnce();
    } catch {
      continue;
    }
  }
  throw new Refusal(t("failed"));
}

/** @param {string} src */
const runScript = (src) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  );

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * @param {string} module its path in the source
 * @param {string} url which holds a digest, so it can only be this version's
 */
export async function loadPart(module, url) {
  const load = loads.get(module) ?? persistently(() => runScript(url));
  loads.set(module, load);
  load.catch(() => loads.delete(module));
  await load;
  return /** @type {any} */ (self).hailriderModules[module];
}
