// The builds of the command-line tool, for tests and benchmarks.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { keep, recall, remember } from "../../tools/check/cache.mjs";
import { JOBS, capture, mapInPool } from "../../tools/check/processes.mjs";
import { ROOT, inRoot } from "../../tools/paths.mjs";
import { keyOfRide } from "./ride-keys.mjs";

/** Each build's command line. `sanitize` is clang's with ASan and UBSan: the one to give bad input to. */
export const TOOLS = {
  gcc: [inRoot("build/native/hailrider")],
  clang: [inRoot("build/clang/hailrider")],
  sanitize: [inRoot("build/sanitize/hailrider")],
  wasm: [process.execPath, inRoot("build/wasm/hailrider.js")],
};

/** A new empty folder, removed when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hailrider-"));
  process.setMaxListeners(process.getMaxListeners() + 1).once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

// No test may touch the player's own saves.
const home = temporaryFolder();

/** Runs one build in the checkout. Returns {status, stdout, stderr}, and `json`, which parses stdout when read. */
export function runTool(build, args, { env, ...options } = {}) {
  const prepared = process.env.HAILRIDER_PREPARED?.split("\n") ?? [build];
  if (!prepared.includes(build)) throw new Error(`this build may be stale: name it in the test file, as "${build}"`);
  const [program, ...first] = TOOLS[build];
  const { status, stdout, stderr, error } = spawnSync(program, [...first, ...args.map(String)], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 600_000,
    // The sanitizers' usual status of 1 would pass for the tool's own "mismatch".
    env: { ...process.env, HAILRIDER_HOME: home, ASAN_OPTIONS: "exitcode=99", UBSAN_OPTIONS: "exitcode=99", ...env },
    ...options,
  });
  if (error) throw error;
  return Object.defineProperty({ status, stdout, stderr }, "json", { get: () => JSON.parse(stdout) });
}

/** The native tool's JSON answer to `COMMAND LEVEL ...`. It is kept until the code, or a file that the level needs, changes. */
export const askOnce = (args) => remember(keyOfRide(args), () => runTool("gcc", [...args, "--json"]).json);

/** The same for many commands, on every core. */
export const askAllOnce = (commands) =>
  mapInPool(commands, JOBS, async (args) => {
    const ask = async () => JSON.parse((await capture(TOOLS.gcc[0], [...args, "--json"])).output);
    return recall(keyOfRide(args)) ?? keep(keyOfRide(args), await ask());
  });
