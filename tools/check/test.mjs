// Runs every test file, or those whose path holds one of the arguments. With --list, it only names them.
import { sourceFiles } from "./files.mjs";
import { runTests } from "./runner.mjs";

const TEST_FILE = /^tests\/(unit\/[^/]+\.c|(?!unit\/).+\.test\.mjs)$/;
const UNITS = "tests/unit/runner/units.test.mjs";

const names = process.argv.slice(2).filter((argument) => argument !== "--list");
const all = sourceFiles(["tests"]).filter((file) => TEST_FILE.test(file));
const stray = names.find((name) => !all.some((file) => file.includes(name)));
const chosen = all.filter((file) => !names.length || names.some((name) => file.includes(name)));

if (stray !== undefined) {
  console.error(`no test file's path holds ${stray}`);
  process.exitCode = 2;
} else if (process.argv.includes("--list")) {
  console.log(chosen.join("\n"));
} else {
  // build.sh has put the chosen C files into one program.
  await runTests([...new Set(chosen.map((file) => (file.endsWith(".c") ? UNITS : file)))], names.length === 0);
}
