// What `hailrider inspect` finds wrong with a level.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileOf, freshPath } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

/** The problems on a road that passes a structure of these parts. */
function problemsOf(parts, motion = {}, vehicle = "bike") {
  const folder = freshPath("assets");
  mkdirSync(join(folder, "structures"), { recursive: true });
  writeFileSync(join(folder, "structures/thing.json"), JSON.stringify({ format: 1, parts }));
  const items = [{ item: "structure", kind: "thing", at: 60, ...motion }];
  const level = fileOf({ format: 1, sim: 3, vehicle, track: [{ piece: "straight", length: 120, items }] });
  return runTool("gcc", ["inspect", level, "--assets", folder, "--json"]).json.problems;
}

const trimProblems = (...thing) => problemsOf(...thing).filter((problem) => problem.includes("trim"));

test("a wall between the runner and the camera is a problem, and one behind the runner is not", () => {
  const beside = (side) =>
    problemsOf([{ at: [0, 10, side], size: [30, 20, 0.4] }], {}, "runner").filter((line) => line.includes("camera"));
  assert.match(beside(1.2).join("\n"), /^the camera loses the expert at \d\d m, on a screen of 640x360$/);
  assert.deepEqual(beside(-1.2), []);
});

test("trim that can be ridden through is a problem, wherever its structure has taken it", () => {
  const banner = (height) => [{ at: [0, height, 0], size: [0.2, 1, 10], trim: true }];
  assert.match(trimProblems(banner(1.5)).join("\n"), /^the structure on line 1 has trim within reach, at 5\d m[^\n]*$/);
  assert.deepEqual(trimProblems(banner(9)), []);
  assert.equal(trimProblems(banner(9), { motion: "slide", move: [0, -7.5, 0], trigger: 50, over: 30 }).length, 1);
  assert.deepEqual(trimProblems([{ size: [8, 0.1, 10], trim: true }]), []);
});
