// Checks that includes point one way through the layers.

/** @type {Record<string, string[]>} What each layer may include, beside what those may. */
const LAYER_USES = {
  base: [],
  content: ["base"],
  physics: ["base"],
  sim: ["content", "physics"],
  save: ["sim"],
  game: ["save"],
  render: ["game"],
  audio: ["game"],
  bench: ["render"],
  app: ["bench", "audio"],
  cli: ["app"],
};

// What keeps a tick the same everywhere: these layers see no window, GPU, browser or clock.
const PORTABLE_LAYERS = ["base", "content", "physics", "sim"];
const PLATFORM_HEADER = /^(SDL|GL|EGL|emscripten|time\.h|sys\/time\.h)/;

/**
 * @param {string} layer
 * @returns {string[]}
 */
const reachable = (layer) => [layer, ...LAYER_USES[layer].flatMap(reachable)];

/**
 * @param {string} layer
 * @param {string} header
 */
function objection(layer, header) {
  const target = header.replace(/^src\//, "").split("/")[0];
  if (header.split("/").includes("..")) return "name a header from its layer's folder, without '..'";
  if (target === "tests") return "only tests may include from tests/";
  if (PORTABLE_LAYERS.includes(layer) && PLATFORM_HEADER.test(header)) return `${layer} must not use the platform`;
  const allowed = [...new Set(reachable(layer))];
  if (target in LAYER_USES && !allowed.includes(target)) return `${layer} may only include ${allowed.join(", ")}`;
  return null;
}

/**
 * A message for each include in a file that points the wrong way.
 * @param {string} path Relative to the checkout.
 * @param {string} text
 */
export function badIncludes(path, text) {
  const layer = /^(?:src\/(\w+)|(save))\//.exec(path)?.slice(1).find(Boolean);
  if (!layer) return [];
  if (!(layer in LAYER_USES)) return [`${path}:1: ${layer} is not a layer; see tools/check/includes.mjs`];
  return text.split("\n").flatMap((line, index) => {
    const header = /^\s*#\s*include\s*["<](.+?)[">]/.exec(line)?.[1];
    const reason = header && objection(layer, header);
    return reason ? [`${path}:${index + 1}: includes ${header}: ${reason}`] : [];
  });
}
