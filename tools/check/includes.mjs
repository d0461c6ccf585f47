// Checks that includes point one way through the layers, and that no modules depend on each other in a circle.

/** @type {Record<string, string[]>} What each layer may include, beside what those may. */
const LAYER_USES = {
  base: [],
  content: ["base"],
  physics: ["base"],
  sim: ["content", "physics"],
  save: ["sim"],
  game: ["save"],
  server: ["game"],
  render: ["game"],
  audio: ["game"],
  bench: ["render"],
  app: ["bench", "audio"],
  cli: ["app", "server"],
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

/**
 * A module is `x.c`, with its header `x.h` and its private header `x_parts.h`.
 * @param {string} path
 */
const moduleOf = (path) => path.replace(/^src\//, "").replace(/(_parts)?\.[ch]$/, "");

/**
 * What each module uses: the modules that it includes, and those whose functions it names. Without the second, files
 * could call each other in a circle through one shared header.
 * @param {Map<string, string>} sources
 */
function moduleUses(sources) {
  /** @type {Map<string, string>} */
  const definers = new Map();
  /** @type {Map<string, Set<string>>} */
  const uses = new Map();
  for (const [path, text] of sources) {
    uses.set(moduleOf(path), new Set());
    for (const [, name] of text.matchAll(/^(?!static)\w[^\n;(]*[ *](\w+)\([^;{]*\)\s*\{/gm)) {
      if (name !== "main") definers.set(name, moduleOf(path));
    }
  }
  for (const [path, text] of sources) {
    const headers = [...text.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)].map(([, header]) => moduleOf(header));
    // Comments and strings name nothing, and nor do prototypes.
    const code = text.replace(/\/\/.*|"(\\.|[^"\\\n])*"|^\w[^\n;(=]*\([^;{]*\);/gm, "");
    const callees = (code.match(/(?<![.>\w])\w+(?=\()/g) ?? []).map((name) => definers.get(name));
    for (const used of [...headers, ...callees]) {
      if (used && used !== moduleOf(path) && uses.has(used)) uses.get(moduleOf(path))?.add(used);
    }
  }
  return uses;
}

/**
 * A message for each circle.
 * @param {Map<string, Set<string>>} uses What each thing uses.
 */
export function cyclesIn(uses) {
  const done = new Set();
  /**
   * @param {string} name
   * @param {string[]} trail
   * @returns {string[]}
   */
  function visit(name, trail) {
    if (trail.includes(name)) return [`a cycle: ${[...trail.slice(trail.indexOf(name)), name].join(" -> ")}`];
    if (done.has(name)) return [];
    done.add(name);
    return [...(uses.get(name) ?? [])].flatMap((used) => visit(used, [...trail, name]));
  }
  return [...uses.keys()].flatMap((name) => visit(name, []));
}

/**
 * A message for each circle of modules.
 * @param {Map<string, string>} sources The text of every C file under src/ and save/, by its path in the checkout.
 */
export const moduleCycles = (sources) => cyclesIn(moduleUses(sources));
