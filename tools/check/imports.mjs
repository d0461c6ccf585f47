// Checks that the page's imports point one way through its layers, as includes.mjs does for C.
import { dirname, join } from "node:path/posix";
import { cyclesIn } from "./includes.mjs";

/** The folders of web/, from the bottom up. Each may import from itself and from those before it. */
const LAYERS = ["protocol", "words", "bridge", "services", "ui", "features", "entry"];
/** The server is no part of the page, and shares only the protocol with it. */
const SERVER_LAYERS = ["protocol", "server"];

/** @param {string} layer */
const stackOf = (layer) => (layer === "server" ? SERVER_LAYERS : LAYERS);

/**
 * The files of the project that a script names in an import, or in a type's.
 * @param {string} path Relative to the checkout.
 * @param {string} text
 */
const importsOf = (path, text) =>
  text.split("\n").flatMap((line, index) =>
    [...line.matchAll(/(from |import |import\()"(\.[^"]+)"/g)].map(([, how, name]) => ({
      target: join(dirname(path), name),
      line: index + 1,
      isType: how === "import(" || line.includes("@import"),
    })),
  );

/**
 * @param {string} path
 * @param {string} target
 */
function objection(path, target) {
  const [[, layer, part], [top, targetLayer, targetPart]] = [path.split("/"), target.split("/")];
  if (top !== "web") return target === "branding.json" ? null : "the page imports nothing from outside web/";
  const allowed = stackOf(layer).slice(0, stackOf(layer).indexOf(layer) + 1);
  if (!allowed.includes(targetLayer)) return `${layer} may only import ${allowed.join(", ")}`;
  const isSibling = layer === "features" && targetLayer === layer && part !== targetPart;
  return isSibling ? "a feature opens another's screens by name, and what they share goes in ui or services" : null;
}

/**
 * A message for each import in a script that points the wrong way.
 * @param {string} path Relative to the checkout.
 * @param {string} text
 */
export function badImports(path, text) {
  const [, layer] = path.split("/");
  if (!stackOf(layer).includes(layer)) return [`${path}:1: ${layer} is not a layer; see tools/check/imports.mjs`];
  return importsOf(path, text).flatMap(({ target, line }) => {
    const reason = objection(path, target);
    return reason ? [`${path}:${line}: imports ${target}: ${reason}`] : [];
  });
}

/**
 * A message for each circle of scripts, and for each circle among the folders and scripts that a layer lists.
 * @param {Map<string, string>} sources The text of every script under web/, by its path in the checkout.
 */
export function importCycles(sources) {
  /** @param {(path: string) => string} unitOf */
  function cyclesOf(unitOf) {
    /** @type {Map<string, Set<string>>} */
    const uses = new Map();
    for (const [path, text] of sources) {
      const used = uses.get(unitOf(path)) ?? new Set();
      for (const { target, isType } of importsOf(path, text)) if (!isType) used.add(unitOf(target));
      used.delete(unitOf(path));
      uses.set(unitOf(path), used);
    }
    return cyclesIn(uses);
  }
  return [...new Set([...cyclesOf((path) => path), ...cyclesOf((path) => path.split("/").slice(0, 3).join("/"))])];
}
