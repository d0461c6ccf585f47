// Runs each file that build/sanitize/units holds in a process of its own, and reports its tests.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { JOBS, capture, mapInPool } from "../../../tools/check/processes.mjs";
import { inRoot } from "../../../tools/paths.mjs";
import { cmockaResults } from "./cmocka.mjs";

const UNITS = inRoot("build/sanitize/units");
const files = execFileSync(UNITS, { encoding: "utf8" }).trim().split("\n");
const runs = await mapInPool(files, JOBS, (file) => capture(UNITS, [file]));

files.forEach((file, index) => {
  for (const { name, fault } of cmockaResults(runs[index])) test(`${file}: ${name}`, () => assert.ok(!fault, fault));
});
