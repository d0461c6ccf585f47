// Holds the tool to each release: its runs and saves, and release 1's daily courses, output and errors.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sourceFiles } from "../../tools/check/files.mjs";
import { inRoot } from "../../tools/paths.mjs";
import { asFormat3 } from "../support/migration.mjs";
import {
  RELEASED_RUNS,
  assertSameAnswer,
  assertSameOutput,
  assertVerifiesAsReleased,
  digest,
  released,
  runReleased,
  withoutNewKeys,
} from "../support/release.mjs";
import { fileOf } from "../support/scripts.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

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
  for (const [release, checksum] of [
    [1, "cd8d7f594b274fc4"],
    [2, "83cdbb6ef3f6a930"],
  ]) {
    const paths = sourceFiles([`tests/fixtures/release-${release}`]).filter((path) => !path.endsWith("README.md"));
    assert.equal(digest(paths.map((path) => `${path} ${digest(readFileSync(inRoot(path)))}\n`).join("")), checksum);
  }
});

const second = (name) => inRoot("tests/fixtures/release-2", name);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

test("every run of release 2 verifies, with the same result", () => {
  assertEach(Object.entries(readJson(second("runs.json"))), ([name, { code, ...then }]) => {
    const now = runTool("gcc", ["verify", "-", "--json"], { input: code }).json;
    assert.equal(now.verdict, "verified", `${name}: ${now.error}`);
    assert.deepEqual(withoutNewKeys(now, then), then, name);
  });
});

test("release 2's save, export and track open whole", () => {
  const exported = readJson(second("export.json"));
  const [imported, kept] = [temporaryFolder(), temporaryFolder()];
  cpSync(second("score.json"), join(kept, "score.json"));
  for (const [path, text] of Object.entries(exported.files)) cpSync(fileOf(text), join(kept, path));
  for (const [home, args] of [
    [imported, ["--import", second("export.json")]],
    [kept, []],
  ]) {
    const out = join(home, "export.json");
    const { status, stderr } = runTool("gcc", ["saves", ...args, "--export", out], { env: { HAILRIDER_HOME: home } });
    assert.equal(status, 0, stderr);
    const expected = asFormat3(exported);
    assert.deepEqual(withoutNewKeys(readJson(out), expected), expected);
  }
  assert.equal(runTool("gcc", ["check", second("track.txt")]).status, 0);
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

test("every level of release 1 with an author time still has its author's run, with no bot", () => {
  const levels = runReleased({ args: ["levels", "--all", "--json"] }).json.filter(({ medals }) => medals.author > 0);
  assertEach(levels, ({ id }) => {
    const stored = /"author_run": \{"ticks": (\d+)/.exec(readFileSync(inRoot(`assets/sim1/levels/${id}.json`), "utf8"));
    const { finished, ticks } = runReleased({ args: ["run", id, "--bot", "author", "--json"] }).json;
    assert.deepEqual([id, finished, ticks], [id, true, Number(stored[1])]);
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
