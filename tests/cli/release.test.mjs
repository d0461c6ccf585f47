// Holds the tool to release 1: its runs, its daily courses, its output and its errors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sourceFiles } from "../../tools/check/files.mjs";
import { inRoot } from "../../tools/paths.mjs";
import {
  RELEASED_RUNS,
  assertSameAnswer,
  assertSameOutput,
  assertVerifiesAsReleased,
  digest,
  released,
  runReleased,
} from "../support/release.mjs";

const [commands, errors] = [released("commands.json"), released("errors.json")];
const verify = (path, build) => runReleased({ args: ["verify", path, "--json"] }, build).json;

/** Tries every entry before it fails, so that one run shows all that has changed. */
function assertEach(entries, check) {
  assert.ok(entries.length > 0);
  const faults = entries.flatMap((entry) => {
    try {
      check(entry);
      return [];
    } catch (error) {
      const sides = typeof error.actual === "string" ? `\n  now: ${error.actual}\n  was: ${error.expected}` : "";
      return [(error.message + sides).slice(0, 1500)];
    }
  });
  assert.ok(faults.length === 0, `${faults.length} of ${entries.length} differ:\n${faults.slice(0, 20).join("\n")}`);
}

test("the released files have not been edited", () => {
  const paths = sourceFiles(["tests/fixtures/release-1"]).filter((path) => !path.endsWith("README.md"));
  assert.equal(
    digest(paths.map((path) => `${path} ${digest(readFileSync(inRoot(path)))}\n`).join("")),
    "cd8d7f594b274fc4",
  );
});

test("every released replay and challenge code verifies, with the same result and events", () => {
  assertEach(RELEASED_RUNS, (path) => assertVerifiesAsReleased(path, verify(path)));
});

test("the daily courses are those that were released", () => {
  assertEach(Object.entries(released("dailies.json")), ([name, { title, content, hash }]) => {
    const run = runReleased({ args: ["run", name, "--inputs", "levels/script.json", "--out", "run.json"] });
    const replay = JSON.parse(run.read("run.json"));
    assert.deepEqual([name, replay.title, replay.content, replay.result.hash], [name, title, content, hash]);
  });
});

test("every command prints and writes what it did", () => assertEach(commands, assertSameAnswer));

test("every error has its released words, place and exit status", () => assertEach(errors, assertSameAnswer));

// The page verifies every run in wasm: tests/browser/release.test.mjs.
test("the tool under node gives the released answers too", () => {
  const writers = commands.filter(({ args, wrote }) => wrote && args[0] !== "saves");
  const refusals = errors.filter(({ args, files }) => files && args[0] === "check").filter((_, i) => i % 16 === 0);
  assertEach([...writers, ...refusals], (entry) => assertSameAnswer(entry, "wasm"));
});

test("output may gain a key or an allowed name, and may change in no other way", () => {
  const [json, words] = ['{"a":1,"b":[{"c":2}]}', 'unknown "x"; allowed: ab, cd, ef'];
  assertSameOutput('{"a":1,"new":0,"b":[{"c":2,"new":0}]}', json);
  assertSameOutput('unknown "x"; allowed: ab, bc, cd, ef', words);
  assertSameOutput('unknown "x"; allowed: ab, bc, cd, ...', words);
  for (const now of ['{"a":1}', '{"a":1,"b":[],"new":0}', '{"a":"1","b":[{"c":2}]}', '{"a": 1,"b":[{"c":2}]}']) {
    assert.throws(() => assertSameOutput(now, json), now);
  }
  for (const now of ['unknown "x"; allowed: ab, ef', 'no "x"; allowed: ab, cd, ef', ""]) {
    assert.throws(() => assertSameOutput(now, words), now);
  }
});
