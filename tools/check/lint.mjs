// Runs the linters on the given files and folders, or on everything.
import { sourceFiles } from "./files.mjs";
import { runTests } from "./runner.mjs";

process.env.HAILRIDER_LINT = JSON.stringify(sourceFiles(process.argv.slice(2)));
await runTests(["tests/tools/lint.test.mjs"], false);
