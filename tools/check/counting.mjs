// Reads how many tests passed and failed from a test program's output.

/**
 * A program that crashes, or that runs no test, counts as a failure whatever it printed.
 * @param {{ ok: boolean, output: string }} result
 * @param {number} passed
 * @param {number} failed
 * @returns {import("./processes.mjs").Outcome}
 */
const outcome = ({ ok, output }, passed, failed) => ({ passed, failed: failed || Number(!ok || passed === 0), output });

/** @param {{ ok: boolean, output: string }} result */
export function countCmocka(result) {
  /** @param {RegExp} pattern */
  const count = (pattern) => result.output.match(pattern)?.length ?? 0;
  const passed = count(/\[ {7}OK \]/g);
  return outcome(result, passed, Math.max(count(/\[ RUN {6}\]/g) - passed, 0));
}

/**
 * A skipped test counts as failed: it shows nothing.
 * @param {{ ok: boolean, output: string }} result The output of node:test's spec reporter.
 */
export function countNodeTests(result) {
  /** @param {string} label */
  const total = (label) => Number(new RegExp(`ℹ ${label} (\\d+)`).exec(result.output)?.[1] ?? 0);
  return outcome(result, total("pass"), total("fail") + total("cancelled") + total("skipped") + total("todo"));
}
