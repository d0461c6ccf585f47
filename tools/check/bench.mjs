// Runs every tests/bench/*.bench.mjs, or those whose name holds one of the arguments, one at a time.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { basename } from "node:path";
import { ROOT } from "../paths.mjs";
import { sourceFiles } from "./files.mjs";

const names = process.argv.slice(2);
const all = sourceFiles(["tests"]).filter((file) => file.endsWith(".bench.mjs"));
/** @param {string} file */
const nameOf = (file) => basename(file, ".bench.mjs");
const chosen = all.filter((file) => !names.length || names.some((name) => nameOf(file).includes(name)));

if (chosen.length === 0) {
  console.error(`there is no such benchmark; choose from ${all.map(nameOf).join(", ")}`);
  process.exit(2);
}
console.log(`${cpus()[0]?.model ?? process.arch}, Node.js ${process.versions.node}`);
for (const file of chosen) {
  console.log(`\n== ${nameOf(file)}`);
  if (spawnSync(process.execPath, [file], { cwd: ROOT, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
