// Runs the linters and every test, or only the test files whose path holds one of the arguments.
import { basename } from "node:path";
import { inRoot } from "../paths.mjs";
import { countCmocka, countNodeTests } from "./counting.mjs";
import { sourceFiles } from "./files.mjs";
import { lintChecks } from "./linters.mjs";
import { JOBS, capture, runChecks, summarise } from "./processes.mjs";

const TEST_FILE = /^tests\/(unit\/[^/]+\.c|.+\.test\.mjs)$/;

/**
 * @param {string} file
 * @returns {import("./processes.mjs").Check}
 */
function testCheck(file) {
  const run = file.endsWith(".c")
    ? () => capture(inRoot("build/sanitize", basename(file, ".c")), []).then(countCmocka)
    : () => capture(process.execPath, ["--test-reporter=spec", file]).then(countNodeTests);
  return { name: file, run };
}

const names = process.argv.slice(2).filter((argument) => argument !== "--list");
const files = sourceFiles();
const tests = files.filter((file) => TEST_FILE.test(file) && (!names.length || names.some((n) => file.includes(n))));

if (names.length && !tests.length) {
  console.error(`no test file's path holds ${names.join(" or ")}`);
  process.exitCode = 2;
} else if (process.argv.includes("--list")) {
  console.log(tests.join("\n"));
} else {
  // The slow kinds go first, so that no core idles at the end. A browser spends much of its time waiting, so one more
  // check runs than there are cores.
  const units = tests.filter((file) => file.endsWith(".c"));
  const others = tests.filter((file) => !units.includes(file));
  const checks = [...others.map(testCheck), ...(names.length ? [] : lintChecks(files)), ...units.map(testCheck)];
  summarise(await runChecks(checks, JOBS + 1, tests.length === 1));
}
