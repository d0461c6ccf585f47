import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { asFormat3 } from "../support/migration.mjs";
import { withoutNewKeys } from "../support/release.mjs";
import { fileOf } from "../support/scripts.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const EXPORT = "tests/fixtures/saves/export-format-1.json";

const saves = (home, ...args) => runTool("sanitize", ["saves", "--json", ...args], { env: { HAILRIDER_HOME: home } });

test("progress moves between folders by export and import, and a second import changes nothing", () => {
  const [first, second] = [temporaryFolder(), join(temporaryFolder(), "not", "there", "yet")];
  const file = join(first, "export.json");
  assert.equal(saves(first, "--import", EXPORT, "--export", file).status, 0);

  const { json } = saves(second, "--import", file);
  assert.deepEqual([json.changed, json.coins, json.replays[0].name], [true, 762, "Café run"]);
  assert.deepEqual(readdirSync(join(second, "replays")), [`${json.replays[0].id}.json`]);
  const before = readFileSync(join(second, "score.json"), "utf8");
  assert.equal(saves(second, "--import", file).json.changed, false);
  assert.equal(readFileSync(join(second, "score.json"), "utf8"), before);
});

for (const profile of ["release-1", "release-2/career", "release-2/newcomer"]) {
  test(`the profile in ${profile} becomes format 3 whole, from its database and from its export`, () => {
    const path = (name) => inRoot("tests/fixtures", profile, name);
    const read = (file) => JSON.parse(readFileSync(file, "utf8"));
    const contents = { "02": read(inRoot("tests/fixtures/release-2/score.json")).records[1].content };
    const assertMigrated = (now, then) => {
      const expected = asFormat3(then, contents);
      assert.deepEqual(withoutNewKeys(now, expected), expected);
    };

    const [home, elsewhere] = [temporaryFolder(), temporaryFolder()];
    const { name, rows } = read(path("indexeddb.json"));
    for (const { key, contents: text } of rows) if (text) cpSync(fileOf(text), join(home, key.slice(name.length)));
    const stored = read(join(home, "score.json"));
    assert.equal(saves(home).stderr, "");
    assertMigrated(read(join(home, "score.json")), stored);
    assert.equal(saves(home, "--import", path("export.json")).json.changed, false);

    saves(elsewhere, "--import", path("export.json"), "--export", join(elsewhere, "export.json"));
    assertMigrated(read(join(elsewhere, "export.json")), read(path("export.json")));
  });
}

test("a damaged score.json is reported and set aside", () => {
  const home = temporaryFolder();
  saves(home, "--import", EXPORT);
  writeFileSync(join(home, "score.json"), "{ broken");
  const { status, stderr, json } = saves(home);
  assert.deepEqual([status, json.coins], [0, 762]);
  assert.match(stderr, /damaged/);
  const aside = readdirSync(home).find((name) => name.startsWith("score.damaged-"));
  assert.equal(readFileSync(join(home, aside), "utf8"), "{ broken");
});

test("a newer save, a bad file or an unusable folder exits 2 with the cause", () => {
  const home = temporaryFolder();
  const bad = saves(home, "--import", "tests/fixtures/example-level.json");
  assert.equal(bad.status, 2);
  assert.match(bad.stderr, /example-level\.json:1:1: this is neither a replay nor exported progress/);

  writeFileSync(join(home, "score.json"), '{"format": 99}');
  const newer = saves(home, "--import", EXPORT);
  assert.equal(newer.status, 2);
  assert.match(newer.stderr, /score\.json:1:12: .*newer version/);
  assert.equal(readFileSync(join(home, "score.json"), "utf8"), '{"format": 99}');

  const blocked = saves(join(home, "score.json"));
  assert.equal(blocked.status, 2);
  assert.match(blocked.stderr, /score\.json\/replays: cannot make: Not a directory/);
});

test("check knows a save and an export", () => {
  for (const file of [EXPORT, "tests/fixtures/saves/score-format-1.json"]) {
    assert.deepEqual(runTool("sanitize", ["check", file, "--json"]).json, { ok: true, kind: "progress" });
  }
});

test("under node, which cannot lock the folder, the tool leaves it alone", () => {
  const home = temporaryFolder();
  const { status, stderr } = runTool("wasm", ["saves", "--import", EXPORT], { env: { HAILRIDER_HOME: home } });
  assert.equal(status, 2);
  assert.match(stderr, /use the native tool/);
  assert.deepEqual(readdirSync(home), []);
});
