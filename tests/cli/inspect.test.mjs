// What `hailrider inspect` finds wrong with a level.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileOf, freshPath } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

/** The problems about trim, on a road that passes a structure of these parts. */
function trimProblems(parts, motion = {}) {
  const folder = freshPath("assets");
  mkdirSync(join(folder, "structures"), { recursive: true });
  writeFileSync(join(folder, "structures/thing.json"), JSON.stringify({ format: 1, parts }));
  const items = [{ item: "structure", kind: "thing", at: 60, ...motion }];
  const level = fileOf({ format: 1, sim: 3, vehicle: "bike", track: [{ piece: "straight", length: 120, items }] });
  const { problems } = runTool("gcc", ["inspect", level, "--assets", folder, "--json"]).json;
  return problems.filter((problem) => problem.includes("trim"));
}

test("trim that can be ridden through is a problem, wherever its structure has taken it", () => {
  const banner = (height) => [{ at: [0, height, 0], size: [0.2, 1, 10], trim: true }];
  assert.match(trimProblems(banner(1.5)).join("\n"), /^the structure on line 1 has trim within reach, at 5\d m[^\n]*$/);
  assert.deepEqual(trimProblems(banner(9)), []);
  assert.equal(trimProblems(banner(9), { motion: "slide", move: [0, -7.5, 0], trigger: 50, over: 30 }).length, 1);
  assert.deepEqual(trimProblems([{ size: [8, 0.1, 10], trim: true }]), []);
});
