import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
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
