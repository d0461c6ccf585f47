// Replays from an earlier build: a change to the physics or the levels cannot pass unnoticed.
import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { GOLDEN_RUNS } from "../golden/runs.mjs";
import { runTool } from "../support/tools.mjs";

for (const { path } of GOLDEN_RUNS) {
  test(`the golden replay ${basename(path)} verifies natively and in wasm`, () => {
    for (const build of ["gcc", "wasm"]) {
      const { json, stderr } = runTool(build, ["verify", path, "--json"]);
      assert.equal(json.verdict, "verified", `${stderr}If the change is meant, run ./build.sh golden`);
    }
  });
}
