// Every linter, as a check over some files.
import { readFileSync } from "node:fs";
import { inRoot } from "../paths.mjs";
import { C_FILE, JS_FILE, PRETTIER_FILE, SHELL_FILE, sourceFiles } from "./files.mjs";
import { badIncludes, moduleCycles } from "./includes.mjs";
import { JOBS, capture, mapInPool } from "./processes.mjs";

/** @typedef {(files: string[]) => Promise<{ ok: boolean, output: string }>} Linter */

/** @param {string} name */
export const npmProgram = (name) => inRoot("node_modules/.bin", name);

/** @param {string} file */
function compilerFlags(file) {
  const common = ["-std=gnu11", "-Isrc", "-I.", "-Ibuild/native/generated", "-DCGLM_ALL_UNALIGNED"];
  // Parsing the x86 intrinsics that cglm and SDL would include takes longer than the checks do.
  const noIntrinsics = ["-U__SSE__", "-U__SSE2__", "-DSDL_DISABLE_IMMINTRIN_H"];
  if (!/\/web\/|^tools\//.test(file)) return [...common, ...noIntrinsics, "-isystem/usr/include/SDL2"];
  const { EMSCRIPTEN_SYSROOT: sysroot, WASM_SDL: sdl } = process.env;
  const folders = [`${sdl}/include`, `${sdl}/include/SDL2`, "build/wasm/include", `${sysroot}/include/compat`];
  return [...common, "--target=wasm32-emscripten", `--sysroot=${sysroot}`, ...folders.map((f) => `-isystem${f}`)];
}

/** @type {Linter} */
async function clangTidy(files) {
  const results = await mapInPool(files, JOBS, (file) =>
    capture("clang-tidy", ["--quiet", file, "--", ...compilerFlags(file)]),
  );
  const failures = results.filter((result) => !result.ok);
  const output = failures.map((result) => result.output.replace(/^\d+ warnings? generated\.\n/gm, "")).join("");
  return { ok: failures.length === 0, output };
}

/** @type {Linter} */
async function includeDirection(files) {
  const read = (/** @type {string} */ file) => readFileSync(inRoot(file), "utf8");
  // A change to any one file can close a cycle through the others.
  const product = sourceFiles(["src", "save"]).filter((file) => C_FILE.test(file));
  const messages = [
    ...files.flatMap((file) => badIncludes(file, read(file))),
    ...moduleCycles(new Map(product.map((file) => [file, read(file)]))),
  ];
  return { ok: messages.length === 0, output: messages.join("\n") };
}

/**
 * tsc reads the whole project, so its errors in other files are left out.
 * @type {Linter}
 */
async function typeCheck(files) {
  const { ok, output } = await capture(npmProgram("tsc"), ["--pretty", "false"]);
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

/** @type {[name: string, covers: RegExp, linter: Linter][]} */
const LINTERS = [
  ["include direction", C_FILE, includeDirection],
  ["clang-format", C_FILE, command("clang-format", "--dry-run", "--Werror")],
  ["prettier", PRETTIER_FILE, command(npmProgram("prettier"), "--check")],
  ["eslint", JS_FILE, command(npmProgram("eslint"), "--max-warnings=0")],
  ["tsc", /^(web|tools)\/.*\.(m?js|ts)$/, typeCheck],
  ["shellcheck", SHELL_FILE, command("shellcheck", "--external-sources")],
  ["clang-tidy", /\.c$/, clangTidy],
];

/**
 * One check for each linter that covers any of these files.
 * @param {string[]} files
 * @returns {import("./processes.mjs").Check[]}
 */
export function lintChecks(files) {
  return LINTERS.flatMap(([name, covers, linter]) => {
    const covered = files.filter((file) => covers.test(file));
    const run = async () => {
      const { ok, output } = await linter(covered);
      return { passed: Number(ok), failed: Number(!ok), output };
    };
    return covered.length ? [{ name, run }] : [];
  });
}
