// Runs the linters on the given files and folders, or on everything.
import { sourceFiles } from "./files.mjs";
import { lintChecks } from "./linters.mjs";
import { JOBS, runChecks, summarise } from "./processes.mjs";

summarise(await runChecks(lintChecks(sourceFiles(process.argv.slice(2))), JOBS));
