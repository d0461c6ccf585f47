// Bundles a page as classic scripts: one main script, and a part for each module that it loads with import().
// esbuild splits only ES modules. So each part is bundled apart, and takes from the main script what that has already.
import { basename, relative, resolve } from "node:path";
import * as esbuild from "esbuild";
import { ROOT, inRoot } from "../paths.mjs";

const quote = JSON.stringify;
const LOADER = quote(inRoot("web/services/downloads.js"));

/**
 * Turns each import() into the loading of a part. The promise for a module with a `then` takes that function's answer.
 * @param {Map<string, string>} urls by module; one that is missing is added
 * @returns {esbuild.Plugin}
 */
const loadingParts = (urls) => ({
  name: "loading-parts",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(ROOT, resolve(resolveDir, path)), namespace: "part" } : null,
    );
    build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => {
      urls.set(path, urls.get(path) ?? "");
      const load = `loadPart(${quote(path)}, ${quote(urls.get(path))})`;
      const contents = `import { loadPart } from ${LOADER}; export const then = (ok, no) => ${load}.then(ok, no);`;
      return { contents, resolveDir: ROOT };
    });
  },
});

/**
 * Leaves out of a part the modules that the main script has.
 * @param {Set<string>} had
 * @param {Set<string>} lent gains those that the part uses
 * @returns {esbuild.Plugin}
 */
const borrowing = (had, lent) => ({
  name: "borrowing",
  setup(build) {
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const module = relative(ROOT, resolve(resolveDir, path));
      return had.has(module) ? { path: module, namespace: "lent" } : null;
    });
    build.onLoad({ filter: /./, namespace: "lent" }, ({ path }) => {
      lent.add(path);
      return { contents: `module.exports = self.hailriderModules[${quote(path)}];` };
    });
  },
});

/** @param {Iterable<string>} modules */
const sharing = (modules) =>
  [...modules]
    .sort()
    .map(
      (path, i) =>
        `import * as m${i} from ${quote(`./${path}`)}; (self.hailriderModules ??= {})[${quote(path)}] = m${i};`,
    )
    .join("\n");

/**
 * @param {string} entry
 * @param {(contents: Uint8Array) => string} digest
 * @param {esbuild.BuildOptions} options
 */
export async function bundleInParts(entry, digest, options) {
  /** @type {(contents: string, plugin: esbuild.Plugin) => Promise<esbuild.BuildResult<{ write: false, metafile: true }>>} */
  const bundle = (contents, plugin) =>
    esbuild.build({
      ...options,
      stdin: { contents, resolveDir: ROOT },
      plugins: [...(options.plugins ?? []), plugin],
      write: false,
      metafile: true,
    });
  /** @type {Map<string, string>} */
  const urls = new Map();
  const main = `import ${quote(resolve(ROOT, entry))};`;
  const had = new Set(Object.keys((await bundle(main, loadingParts(urls))).metafile.inputs));
  /** @type {Set<string>} */
  const lent = new Set();
  /** @type {[string, Uint8Array][]} */
  const parts = [];
  for (const path of [...urls.keys()].sort()) {
    const { outputFiles } = await bundle(sharing([path]), borrowing(had, lent));
    if (outputFiles.length > 1)
      throw new Error(`${path}: a part is one script, so import its style sheet from the main one`);
    const name = `${basename(path, ".js")}-${digest(outputFiles[0].contents)}.js`;
    urls.set(path, `./${name}`);
    parts.push([name, outputFiles[0].contents]);
  }
  const { outputFiles } = await bundle(`${main}\n${sharing(lent)}`, loadingParts(urls));
  return { outputFiles, parts };
}
