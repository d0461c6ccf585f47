// Every language has every word.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";

const read = (...path) => readFileSync(inRoot(...path), "utf8");
const wordsIn = (file) => JSON.parse(read("web/words", file));
const english = wordsIn("en.json");
const others = readdirSync(inRoot("web/words")).filter((file) => file !== "en.json");

const formsOf = (wording) => (typeof wording === "string" ? [wording] : Object.values(wording));

/** A line for each form of each wording: its section, its key and the values that it takes. */
const outline = (sections) =>
  Object.entries(sections).flatMap(([section, table]) =>
    Object.entries(table).flatMap(([key, wording]) =>
      formsOf(wording).map((form) => [`${section}.${key}`, ...(form.match(/\{\w+\}/g) ?? []).sort()].join(" ")),
    ),
  );

/** The wordings of src/base/wordings.h by code, with each value written as the page writes it. */
function englishErrors() {
  const source = read("src/base/wordings.h").replace(/" \\\n *"/g, "");
  const wordings = [...source.matchAll(/"([a-z0-9-]+)\|(.*)"/g)];
  assert.equal(wordings.length, source.match(/^#define /gm).length);
  return Object.fromEntries(wordings.map(([, code, text]) => [code, text.replace(/\{(\w+)[:=]%.*?\}/g, "{$1}")]));
}

const without = (lines, others) => lines.filter((line) => !others.includes(line));

for (const file of others) {
  const { names, fields, ...sections } = wordsIn(file);

  test(`${file} has the keys and values of the English words, and no others`, () => {
    const [expected, translated] = [outline({ ...english, errors: englishErrors() }), outline(sections)];
    assert.ok(expected.length > 100, "the English words were found");
    assert.deepEqual(
      { missing: without(expected, translated), spare: without(translated, expected) },
      { missing: [], spare: [] },
    );
    for (const table of [names, fields, ...Object.values(sections)])
      assert.ok(Object.values(table).flatMap(formsOf).every(Boolean));
  });

  test(`${file} names every built-in level, and all that the other languages name`, () => {
    const nameIn = (level) => /"name":\s*"([^"]*)"/.exec(read("assets/levels", level))[1];
    assert.deepEqual(without(readdirSync(inRoot("assets/levels")).map(nameIn), Object.keys(names)), []);
    const first = wordsIn(others[0]);
    assert.deepEqual(Object.keys(names).sort(), Object.keys(first.names).sort());
    assert.deepEqual(Object.keys(fields).sort(), Object.keys(first.fields).sort());
  });
}

test("a wording with plurals has only forms that its language has, and always the general one", () => {
  for (const words of [english, ...others.map(wordsIn)]) {
    const { pluralCategories } = new Intl.PluralRules(words.language.tag).resolvedOptions();
    const wordings = Object.values(words).flatMap(Object.values);
    for (const forms of wordings.filter((wording) => typeof wording !== "string").map(Object.keys)) {
      assert.ok(forms.includes("other"));
      assert.deepEqual(without(forms, pluralCategories), []);
    }
  }
});

test("every trick that a replay can list has words", () => {
  const [, list] = /trick_names\[\] = \{(.*?), NULL/s.exec(read("src/sim/event.c"));
  assert.deepEqual(without(JSON.parse(`[${list}]`), Object.keys(english.hud)), []);
});

test("every blueprint that the editor offers has a label", () => {
  const files = readdirSync(inRoot("assets/structures"));
  const offered = files.filter((file) => /"offered": true/.test(read("assets/structures", file)));
  const names = offered.map((file) => file.replace(".json", ""));
  assert.ok(names.length >= 20);
  assert.deepEqual(without(names, Object.keys(english.editorTerms)), []);
});
