// Holds the tool to the replay files, generated courses and profiles of release 2.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { asFormat3 } from "../support/migration.mjs";
import { assertVerifiesAsReleased, inRelease2, released2, withoutNewKeys } from "../support/release.mjs";
import { freshPath } from "../support/scripts.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const PROFILES = ["career", "newcomer"];

test("every replay file and challenge code verifies, with the same result and events", () => {
  const answers = released2("verified.json");
  for (const path of Object.keys(answers.runs)) {
    assertVerifiesAsReleased(path, runTool("gcc", ["verify", inRelease2(path), "--json"]).json, answers);
  }
});

test("the daily courses and Outruns are those that were released", () => {
  for (const [name, then] of Object.entries(released2("dailies.json"))) {
    const out = freshPath();
    runTool("gcc", ["run", name, "--sim", 2, "--inputs", inRelease2("levels/script.json"), "--out", out]);
    const { title, sim, content, result } = JSON.parse(readFileSync(out, "utf8"));
    assert.deepEqual({ title, sim, content, hash: result.hash }, then, name);
  }
});

test("a track opens as a file, and as a link with its ghost", () => {
  for (const [path, kind] of [
    ["tracks/level.json", "level"],
    ["tracks/link-with-ghost.txt", "track"],
  ]) {
    assert.deepEqual(runTool("gcc", ["check", inRelease2(path), "--json"]).json, { ok: true, kind });
  }
});

/** A folder of saves that holds the files of a browser's database. */
function folderOf({ name, rows }) {
  const home = temporaryFolder();
  for (const { key, contents } of rows.filter((row) => row.contents)) {
    const path = join(home, key.slice(name.length));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  return home;
}

function exportOf(home, ...args) {
  const out = freshPath();
  const { status, stderr } = runTool("gcc", ["saves", ...args, "--export", out], { env: { HAILRIDER_HOME: home } });
  assert.equal(status, 0, stderr);
  return JSON.parse(readFileSync(out, "utf8"));
}

for (const profile of PROFILES) {
  const exported = released2(profile, "export.json");

  test(`the ${profile} profile opens whole, as stored and as exported`, () => {
    const expected = asFormat3(exported, { "02": released2("replays/02.json").content });
    for (const now of [
      exportOf(folderOf(released2(profile, "indexeddb.json"))),
      exportOf(temporaryFolder(), "--import", inRelease2(profile, "export.json")),
    ]) {
      assert.deepEqual(withoutNewKeys(now, expected), expected);
    }
  });

  test(`every replay in the ${profile} profile verifies`, () => {
    const replays = Object.entries(exported.files).filter(([path]) => path.startsWith("replays/"));
    assert.ok(replays.length > 0);
    for (const [path, input] of replays) {
      assert.equal(runTool("gcc", ["verify", "-", "--json"], { input }).json.verdict, "verified", path);
    }
  });
}
