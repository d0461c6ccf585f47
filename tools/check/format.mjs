// Rewrites the given files and folders, or everything, in the project's style.
import { C_FILE, PRETTIER_FILE, sourceFiles } from "./files.mjs";
import { npmProgram } from "./linters.mjs";
import { capture } from "./processes.mjs";

/** @type {[covers: RegExp, program: string, args: string[]][]} */
const FORMATTERS = [
  [C_FILE, "clang-format", ["-i"]],
  [PRETTIER_FILE, npmProgram("prettier"), ["--write", "--log-level=warn"]],
];

const files = sourceFiles(process.argv.slice(2));
for (const [covers, program, args] of FORMATTERS) {
  const covered = files.filter((file) => covers.test(file));
  if (covered.length === 0) continue;
  const { ok, output } = await capture(program, [...args, ...covered]);
  process.stderr.write(output);
  if (!ok) process.exitCode = 1;
}
