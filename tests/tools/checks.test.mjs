// Our own checks must themselves be able to fail.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { badImports, importCycles } from "../../tools/check/imports.mjs";
import { badIncludes, moduleCycles } from "../../tools/check/includes.mjs";
import { versionHazards } from "../../tools/check/versions.mjs";
import { inRoot } from "../../tools/paths.mjs";

test("an include against the layers is named with its line", () => {
  const text = '#include "base/arena.h"\n#include "render/scene.h"\n';
  assert.match(badIncludes("src/sim/world.c", text).join(), /^src\/sim\/world\.c:2: includes render\/scene\.h/);
  assert.deepEqual(badIncludes("src/app/app.c", text), []);
});

test("neither a sibling layer, a relative path nor the platform gets past the include check", () => {
  for (const [file, header] of [
    ["src/physics/mesh.c", '"content/level.h"'],
    ["src/audio/mixer.c", '"render/scene.h"'],
    ["save/store/store.c", '"game/run.h"'],
    ["src/sim/world.c", '"../game/run.h"'],
    ["src/sim/world.c", '"src/game/run.h"'],
    ["src/sim/world.c", "<SDL.h>"],
    ["src/base/random.c", "<time.h>"],
  ]) {
    assert.equal(badIncludes(file, `#include ${header}`).length, 1, `${file} includes ${header}`);
  }
});

test("a version may be stored and matched with another, and only the rules ask which it is", () => {
  for (const code of [
    "library->sim == 1",
    "a.sim != SIM_VERSION",
    "2 == sim",
    "level.sim > library->sim",
    "n <= course->rules->version",
  ]) {
    assert.match(versionHazards("src/game/a.c", `\nif (${code}) go();`).join(), /^src\/game\/a\.c:2: compares/, code);
    assert.deepEqual(versionHazards("src/sim/course/rules.c", code), []);
  }
  for (const code of [
    "a->sim == b->rules->version",
    "setup->sim != 0",
    ".sim = SIM_VERSION",
    "// sim > 1",
    "#include <sim/a.h>",
  ]) {
    assert.deepEqual(versionHazards("src/game/a.c", code), [], code);
  }
});

test("an array in hashed state may not be sized by an enum", () => {
  const text =
    "int a[TRICK_COUNT];\nPLAIN_DATA_BEGIN\nint b[2 * TRICK_COUNT];\nint c[MAX];\nPLAIN_DATA_END\nint d[TRICK_COUNT];";
  assert.deepEqual(
    versionHazards("src/sim/a.h", text).map((message) => message.split(": ")[0]),
    ["src/sim/a.h:3"],
  );
});

test("modules that include or call each other in a circle are refused", () => {
  const cycles = (files) => moduleCycles(new Map(Object.entries(files)));
  const layered = {
    "src/sim/a.h": "void a_step(void);",
    "src/sim/a.c": '#include "sim/a_parts.h"\n#include "sim/b.h"\nvoid a_step(void)\n{\n    b_step();\n}',
    "src/sim/a_parts.h": '#include "sim/a.h"',
    "src/sim/b.h": '#include "save/c.h"\nvoid b_step(void);',
    "src/sim/b.c": '#include "sim/b.h"\nvoid b_step(void)\n{\n    puts("a_step()"); // not a_step()\n}',
    "save/c.h": "void a_step(void);",
  };
  assert.deepEqual(cycles(layered), []);
  assert.deepEqual(cycles({ ...layered, "save/c.c": '#include "sim/a.h"' }), [
    "a cycle: sim/a -> sim/b -> save/c -> sim/a",
  ]);
  assert.deepEqual(cycles({ ...layered, "src/sim/b.c": "void b_step(void)\n{\n    a_step();\n}" }), [
    "a cycle: sim/a -> sim/b -> sim/a",
  ]);
});

test("an import against the page's layers, or into another feature, is named with its line", () => {
  const text = 'import { call } from "../bridge/bridge.js";\nimport { Button } from "../ui/controls.jsx";\n';
  assert.match(badImports("web/services/game.js", text).join(), /^web\/services\/game\.js:2: imports web\/ui\//);
  assert.deepEqual(badImports("web/entry/main.js", text), []);
  for (const [file, line] of [
    ["web/loose.js", ""],
    ["web/features/garage/garage.jsx", 'import { Title } from "../title/title.jsx";'],
    ["web/bridge/bridge.js", '/** @type {import("../services/text.js").Words} */'],
    ["web/ui/page.jsx", 'import "../entry/styles.css";'],
    ["web/ui/page.jsx", 'export { inRoot } from "../../tools/paths.mjs";'],
  ]) {
    assert.equal(badImports(file, line).length, 1, `${file}: ${line}`);
  }
});

test("scripts, and folders, that import each other in a circle are refused", () => {
  const cycles = (files) => importCycles(new Map(Object.entries(files)));
  const layered = { "web/services/a/one.js": 'import "../b/two.js";', "web/services/b/two.js": "" };
  assert.deepEqual(cycles(layered), []);
  assert.deepEqual(cycles({ ...layered, "web/services/b/three.js": 'import "../a/one.js";' }), [
    "a cycle: web/services/a -> web/services/b -> web/services/a",
  ]);
  assert.equal(cycles({ "web/ui/x/a.js": 'import "./b.js";', "web/ui/x/b.js": 'import "./a.js";' }).length, 1);
});

test("build.sh answers an unknown command with its usage", () => {
  const { status, stderr } = spawnSync(inRoot("build.sh"), ["tset"], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /no command 'tset'[^]*usage:/);
});

test("the lock file names no registry, so that it installs from any mirror", () => {
  assert.doesNotMatch(readFileSync(inRoot("package-lock.json"), "utf8"), /"resolved"/);
});
