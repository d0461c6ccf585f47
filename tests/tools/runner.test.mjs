// The test runner must be able to fail, and the caches must never hide a change.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { remember } from "../../tools/check/cache.mjs";
import { ROOT, inRoot } from "../../tools/paths.mjs";
import { fileOf } from "../support/scripts.mjs";
import { temporaryFolder } from "../support/tools.mjs";
import { cmockaResults } from "../unit/runner/cmocka.mjs";

process.env.HAILRIDER_CACHE = temporaryFolder();

/** The exit status and the last line of the runner, given one file with this body. */
function outcomeOf(body) {
  const file = relative(ROOT, fileOf(`import { after, test } from "node:test";\n${body}`, "case.test.mjs"));
  const script = `import("./tools/check/runner.mjs").then(({ runTests }) => runTests([${JSON.stringify(file)}]))`;
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const { status, stdout } = spawnSync(process.execPath, [], { cwd: ROOT, env, input: script, encoding: "utf8" });
  return [status, stdout.trimEnd().split("\n").at(-1)];
}

test("a test file that fails, crashes, skips or holds no test counts as failed", () => {
  const good = 'test("good", () => {});';
  assert.deepEqual(outcomeOf(good + good), [0, "2 passed, 0 failed"]);
  for (const bad of [
    'test("bad", () => { throw new Error(); });',
    'test.skip("skipped", () => {});',
    'test.todo("put off");',
    'process.on("exit", () => (process.exitCode = 3));',
    "after(() => { throw new Error(); });",
  ]) {
    assert.deepEqual(outcomeOf(good + bad), [1, "1 passed, 1 failed"], bad);
  }
  for (const body of ["", "not JavaScript"]) assert.deepEqual(outcomeOf(body), [1, "0 passed, 1 failed"], body);
});

test("a C test that fails, skips, crashes or leaks counts as failed, as does a file that runs none", () => {
  const passes = (ok, output) => cmockaResults({ ok, output }).map(({ fault }) => !fault);
  const one = "[ RUN      ] a\n[       OK ] a\n";
  assert.deepEqual(passes(true, one), [true]);
  assert.deepEqual(passes(false, `[ RUN      ] b\n[  FAILED  ] b\n${one}`), [false, true]);
  assert.deepEqual(passes(true, `${one}[ RUN      ] b\n[  SKIPPED ] b\n`), [true, false]);
  assert.deepEqual(passes(false, `${one}[ RUN      ] b\n`), [true, false]);
  assert.deepEqual(passes(false, one), [true, false]);
  assert.deepEqual(passes(true, ""), [false]);
});

test("a result is recalled only for the very same key", () => {
  let count = 0;
  const keys = [["ab", "c"], ["a", "bc"], ["ab", "c"], ["ab"]];
  assert.deepEqual(
    keys.map((key) => remember(key, () => ++count)),
    [1, 2, 1, 3],
  );
});

test("a link is done again when an option or any file that it names changes, and not for another checkout", () => {
  const linker = "echo linked; cat main.o $1/game.flags $1/page.js > out.js; cp out.js out.wasm";
  const files = { "main.o": "a", "game.flags": "b", "page.js": "c" };
  function link(changes, option = "-Os") {
    const cwd = temporaryFolder();
    for (const [name, text] of Object.entries({ ...files, ...changes })) writeFileSync(join(cwd, name), text);
    const named = ["main.o", `@${cwd}/game.flags`, `--js-library=${cwd}/page.js`];
    const args = [cwd, "sh", "-c", linker, "sh", cwd, option, ...named, "-o", "out.js"];
    const { stdout } = spawnSync(inRoot("tools/cmake/cached_link.sh"), args, { cwd, encoding: "utf8" });
    return stdout + readFileSync(join(cwd, "out.js")) + readFileSync(join(cwd, "out.wasm"));
  }
  assert.equal(link({}), "linked\nabcabc");
  assert.equal(link({}), "abcabc");
  assert.equal(link({}, "-O2"), "linked\nabcabc");
  for (const name of Object.keys(files)) assert.match(link({ [name]: "x" }), /^linked\n.*x.*x/, name);
});
