// Runs test files under node's runner, the longest first, and prints a line for each and all about any failure.
import { relative } from "node:path";
import { run } from "node:test";
import { inspect } from "node:util";
import { ROOT, inRoot } from "../paths.mjs";
import { keep, recall } from "./cache.mjs";
import { JOBS, TIMEOUT_MS } from "./processes.mjs";

/** @param {string} file */
const durationKey = (file) => ["seconds", file];

/**
 * Why a test counts as failed, or "". A skipped test shows nothing, and nor does a file without tests.
 * @param {any} test
 * @param {boolean} isFile Node reports a file as a test only if it holds none, or if it crashes.
 */
function faultOf({ skip, todo, details: { error } }, isFile) {
  if (error) return inspect(error.cause ?? error.message, { depth: 4 }).replace(/^ +at .*\(?node:.*\n?/gm, "");
  if (skip !== undefined || todo !== undefined) return "it was skipped";
  return isFile ? "it holds no test" : "";
}

/**
 * Ends with the totals, and sets the exit status.
 * @param {string[]} files Relative to the checkout.
 * @param {boolean} isWhole Whether the files run in full, so that their times are worth keeping.
 */
export async function runTests(files, isWhole) {
  /** @param {string} file */
  const expected = (file) => recall(durationKey(file)) ?? TIMEOUT_MS;
  const paths = files.toSorted((a, b) => expected(b) - expected(a)).map((file) => inRoot(file));
  const totals = { passed: 0, failed: 0 };
  // A browser spends much of its time waiting, so one more file runs than there are cores.
  for await (const { type, data } of run({ files: paths, concurrency: JOBS + 1, timeout: TIMEOUT_MS })) {
    const isFile = paths.includes(data.name);
    const seconds = (data.details?.duration_ms / 1000).toFixed(1);
    if (type === "test:stdout" || type === "test:stderr") {
      process.stdout.write(data.message);
    } else if (type === "test:diagnostic" && data.file && files.length === 1) {
      console.log(`     ${data.message}`);
    } else if (type === "test:complete" && isFile) {
      console.log(`${data.details.passed ? "ok  " : "FAIL"} ${relative(ROOT, data.name)} (${seconds} s)`);
      if (isWhole && data.details.passed) keep(durationKey(relative(ROOT, data.name)), Number(seconds));
    } else if (type === "test:pass" || type === "test:fail") {
      const fault = faultOf(data, isFile);
      totals[fault ? "failed" : "passed"]++;
      if (fault) console.log(`FAIL ${data.name} (${relative(ROOT, data.file ?? ROOT)}:${data.line})\n${fault}\n`);
      else if (files.length === 1) console.log(`ok   ${data.name} (${seconds} s)`);
    }
  }
  console.log(`${totals.passed} passed, ${totals.failed} failed`);
  process.exitCode = totals.failed ? 1 : 0;
}
