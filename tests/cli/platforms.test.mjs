// The same inputs give the same bits under gcc, clang and wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInLevels, isSampled, record, runsOn } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

const BUILDS = ["gcc", "clang", "wasm"];
const sample = builtInLevels().filter(({ id }) => isSampled(id));
const expert = { name: "01, expert bot", level: "01", driver: ["--bot", "expert"] };

for (const { name, level, driver } of [expert, ...runsOn(sample, 1)]) {
  test(`every build records the same replay, and verifies another's: ${name}`, () => {
    const replays = BUILDS.map((build) => record(build, level, driver));
    BUILDS.forEach((build, index) => {
      const other = replays[(index + 1) % BUILDS.length];
      const { status, stderr, json } = runTool(build, ["verify", other.path, "--json"]);
      assert.equal(status, 0, `${build}: ${stderr}`);
      assert.equal(json.hash, other.result.hash);
      assert.deepEqual(json.events, other.result.events);
      // Equal files mean that each build verifies the third's as well.
      assert.equal(replays[index].text, other.text);
    });
  });
}

test("every build makes the same challenge code, and verifies it", () => {
  const { path, result } = record("gcc", "01", ["--bot", "casual"]);
  const codes = BUILDS.map((build) => runTool(build, ["link", path]).stdout);
  for (const build of BUILDS) {
    assert.equal(runTool(build, ["verify", "-", "--json"], { input: codes[0] }).json.hash, result.hash);
  }
  assert.equal(new Set(codes).size, 1);
});
