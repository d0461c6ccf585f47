// Every linter, and the files that it covers.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inRoot } from "../paths.mjs";
import { digestOf, keep, recall } from "./cache.mjs";
import { C_FILE, JS_FILE, PRETTIER_FILE, SHELL_FILE, sourceFiles } from "./files.mjs";
import { badImports, importCycles } from "./imports.mjs";
import { badIncludes, moduleCycles } from "./includes.mjs";
import { JOBS, capture, mapInPool } from "./processes.mjs";
import { versionHazards } from "./versions.mjs";

/** @typedef {(files: string[]) => Promise<{ ok: boolean, output: string }>} Linter */

/** @param {string} name */
export const npmProgram = (name) => inRoot("node_modules/.bin", name);

const INCLUDE_FOLDERS = ["src", ".", "build/native/generated", "build/wasm/generated"];

/** @param {string} file */
function compilerFlags(file) {
  const defines = ["-DCGLM_ALL_UNALIGNED", '-DGAME_NAME="Game"'];
  const common = ["-std=gnu11", ...INCLUDE_FOLDERS.map((folder) => `-I${folder}`), ...defines];
  // Parsing the x86 intrinsics that cglm and SDL would include takes longer than the checks do.
  const noIntrinsics = ["-U__SSE__", "-U__SSE2__", "-DSDL_DISABLE_IMMINTRIN_H"];
  if (!/\/web\/|^tools\//.test(file)) return [...common, ...noIntrinsics, "-isystem/usr/include/SDL2"];
  const { EMSCRIPTEN_SYSROOT: sysroot, WASM_SDL: sdl } = process.env;
  const folders = [`${sdl}/include`, `${sdl}/include/SDL2`, "build/wasm/include", `${sysroot}/include/compat`];
  return [...common, "--target=wasm32-emscripten", `--sysroot=${sysroot}`, ...folders.map((f) => `-isystem${f}`)];
}

/** @param {string} file */
const read = (file) => readFileSync(inRoot(file), "utf8");

/**
 * A C file, and every file of the project's that it may include.
 * @param {string} file
 * @param {Set<string>} found
 */
function withIncludes(file, found = new Set()) {
  if (found.has(file) || !existsSync(inRoot(file))) return found;
  found.add(file);
  for (const [, header] of read(file).matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
    for (const folder of [dirname(file), ...INCLUDE_FOLDERS]) withIncludes(join(folder, header), found);
  }
  return found;
}

/**
 * Gives a linter only the files that it has not passed as they are now.
 * @param {() => string[]} setUp All else that decides its verdicts: its version and settings.
 * @param {Linter} linter
 * @param {(file: string) => string[]} [inputsOf] What it reads to judge one file.
 * @returns {Linter}
 */
function unlessPassed(setUp, linter, inputsOf = (file) => [read(file)]) {
  let common = "";
  return async (files) => {
    common ||= digestOf(...setUp());
    const keys = files.map((file) => [common, file, ...inputsOf(file)]);
    const stale = files.filter((_, index) => !recall(keys[index]));
    if (stale.length === 0) return { ok: true, output: "" };
    const result = await linter(stale);
    if (result.ok) for (const key of keys) keep(key, true);
    return result;
  };
}

/** @param {string} program */
const versionOf = (program) => execFileSync(program, ["--version"], { encoding: "utf8" });

const tidyOne = unlessPassed(
  () => [versionOf("clang-tidy"), read(".clang-tidy")],
  ([file]) => capture("clang-tidy", ["--quiet", file, "--", ...compilerFlags(file)]),
  (file) => [...compilerFlags(file), ...[...withIncludes(file)].flatMap((path) => [path, read(path)])],
);

/** @type {Linter} */
async function clangTidy(files) {
  const failures = (await mapInPool(files, JOBS, (file) => tidyOne([file]))).filter((result) => !result.ok);
  const output = failures.map((result) => result.output.replace(/^\d+ warnings? generated\.\n/gm, "")).join("");
  return { ok: failures.length === 0, output };
}

/**
 * Checks each file's own includes or imports. A change to any one file can close a cycle through the others.
 * @param {string[]} folders
 * @param {RegExp} kind
 * @param {(path: string, text: string) => string[]} wrongWays
 * @param {(sources: Map<string, string>) => string[]} cycles
 * @returns {Linter}
 */
const direction = (folders, kind, wrongWays, cycles) => async (files) => {
  const product = sourceFiles(folders).filter((file) => kind.test(file));
  const messages = [
    ...files.flatMap((file) => wrongWays(file, read(file))),
    ...cycles(new Map(product.map((file) => [file, read(file)]))),
  ];
  return { ok: messages.length === 0, output: messages.join("\n") };
};

/** @type {Linter} */
async function releasedVersions(files) {
  const messages = files.flatMap((file) => versionHazards(file, read(file)));
  return { ok: messages.length === 0, output: messages.join("\n") };
}

/**
 * tsc reads the whole project, so its errors in other files are left out.
 * @param {string} project The folder of its tsconfig.json.
 * @param {string[]} files
 */
async function typeCheck(project, files) {
  const { ok, output } = await capture(npmProgram("tsc"), ["--project", project, "--pretty", "false"]);
  const errors = output.split(/^(?=\S)/m).filter((error) => {
    const file = /^(web\/.+?|tools\/.+?)\(\d+,\d+\)/.exec(error)?.[1];
    return error.trim() && (!file || file.endsWith(".ts") || files.includes(file));
  });
  return { ok: ok || (output.trim() !== "" && errors.length === 0), output: errors.join("") };
}

/**
 * @param {string} program
 * @param {...string} args
 * @returns {Linter}
 */
const command =
  (program, ...args) =>
  (files) =>
    capture(program, [...args, ...files]);

const clangFormat = unlessPassed(
  () => [versionOf("clang-format"), read(".clang-format")],
  command("clang-format", "--dry-run", "--Werror"),
);

/**
 * @param {string} name
 * @param {string} settings The file that configures it.
 * @param {string} option
 */
const fromNpm = (name, settings, option) =>
  unlessPassed(() => [name, option, read("package-lock.json"), read(settings)], command(npmProgram(name), option));

/** @type {[name: string, covers: RegExp, linter: Linter][]} */
export const LINTERS = [
  ["include direction", C_FILE, direction(["src", "save"], C_FILE, badIncludes, moduleCycles)],
  ["import direction", /^web\/.*\.jsx?$/, direction(["web"], JS_FILE, badImports, importCycles)],
  ["released versions", C_FILE, releasedVersions],
  ["clang-format", C_FILE, clangFormat],
  ["prettier", PRETTIER_FILE, fromNpm("prettier", ".prettierrc.json", "--check")],
  ["eslint", JS_FILE, fromNpm("eslint", "eslint.config.js", "--max-warnings=0")],
  ["tsc", /^(web(?!\/server\/)|tools)\/.*\.(m?js|jsx|ts)$/, (files) => typeCheck(".", files)],
  ["tsc for the server", /^web\/server\/.*\.(js|ts)$/, (files) => typeCheck("web/server", files)],
  ["shellcheck", SHELL_FILE, command("shellcheck", "--external-sources")],
  ["clang-tidy", /\.c$/, clangTidy],
];
