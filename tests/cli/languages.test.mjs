// Every language has every word.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import spanish from "../../web/languages/es.js";
import levelNames from "../../web/languages/level-names.js";
import chinese from "../../web/languages/zh.js";
import { englishTables } from "../support/wording.mjs";

/** A line for each wording: its module, its key and the values that it takes. */
const outline = (tables) =>
  Object.entries(tables).flatMap(([module, table]) =>
    Object.entries(table).map(([key, wording]) =>
      [`${module}.${key}`, ...(wording.match(/\{\w+\}/g) ?? []).sort()].join(" "),
    ),
  );

/** The wordings of src/base/wordings.h by code, with each value written as the page writes it. */
function englishErrors() {
  const source = readFileSync(inRoot("src/base/wordings.h"), "utf8").replace(/" \\\n *"/g, "");
  const wordings = [...source.matchAll(/"([a-z-]+)\|(.*)"/g)];
  assert.equal(wordings.length, source.match(/^#define /gm).length);
  return Object.fromEntries(wordings.map(([, code, text]) => [code, text.replace(/\{(\w+)[:=]%.*?\}/g, "{$1}")]));
}

const without = (lines, others) => lines.filter((line) => !others.includes(line));

for (const [file, { phrases, ...tables }] of Object.entries({ "es.js": spanish, "zh.js": chinese })) {
  test(`web/languages/${file} has the keys and values of the English tables, and no others`, () => {
    const [english, translated] = [outline({ ...englishTables(), errors: englishErrors() }), outline(tables)];
    assert.ok(english.length > 100, "the English tables were found");
    assert.deepEqual(
      { missing: without(english, translated), spare: without(translated, english) },
      { missing: [], spare: [] },
    );
    for (const table of [phrases, ...Object.values(tables)]) assert.ok(Object.values(table).every(Boolean));
  });
}

test("the languages translate the same phrases", () => {
  assert.deepEqual(Object.keys(spanish.phrases).sort(), Object.keys(chinese.phrases).sort());
});

test("every trick that a replay can list has words", () => {
  const [, list] = /trick_names\[\] = \{(.*?), NULL/s.exec(readFileSync(inRoot("src/sim/event.c"), "utf8"));
  assert.deepEqual(without(JSON.parse(`[${list}]`), Object.keys(englishTables().hud)), []);
});

test("every built-in level has a name in each language", () => {
  const nameIn = (file) => /"name":\s*"([^"]*)"/.exec(readFileSync(inRoot("assets/levels", file), "utf8"))[1];
  assert.deepEqual(Object.keys(levelNames).sort(), readdirSync(inRoot("assets/levels")).map(nameIn).sort());
  for (const names of Object.values(levelNames)) assert.deepEqual(Object.keys(names), ["es", "zh"]);
});
