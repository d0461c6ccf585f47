// The linters, on everything or on the files that `./build.sh lint` was given.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sourceFiles } from "../../tools/check/files.mjs";
import { LINTERS } from "../../tools/check/linters.mjs";

const files = process.env.HAILRIDER_LINT ? JSON.parse(process.env.HAILRIDER_LINT) : sourceFiles();

for (const [name, covers, linter] of LINTERS) {
  const covered = files.filter((file) => covers.test(file));
  if (covered.length === 0) continue;
  test(name, async () => {
    const { ok, output } = await linter(covered);
    assert.ok(ok, output);
  });
}
