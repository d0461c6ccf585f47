// Replays from the tool's three builds verify in Chromium and in Firefox, with the tool's very answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInLevels, fileOf, record, runsOn } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { openInFirefox, useChromium } from "./support/harness.mjs";

const game = useChromium();
const BUILDS = ["gcc", "clang", "wasm"];

const recorded = runsOn(builtInLevels(), 2).map(({ name, level, driver }, index) => {
  const build = BUILDS[index % BUILDS.length];
  return { name: `${name}, by ${build}`, text: record(build, level, driver).text, verdict: "verified" };
});
const sample = JSON.parse(recorded[0].text);
const cases = [
  ...recorded,
  { name: "an edited hash", text: JSON.stringify({ ...sample, hashes: ["0", ...sample.hashes] }), verdict: "mismatch" },
  { name: "a cut-off file", text: recorded[0].text.slice(0, 300), verdict: "unreadable" },
  { name: "another version", text: JSON.stringify({ ...sample, sim: 99 }), verdict: "other-version" },
].map((one) => ({ ...one, answer: runTool("gcc", ["verify", fileOf(one.text), "--json"]).json }));

async function expectTheToolsAnswers(page) {
  const answers = await page.evaluate(
    async (texts) => {
      // A held picture leaves the processor to the verifying.
      await window.hailrider.show({ level: "01", tick: 0 });
      return JSON.stringify(await Promise.all(texts.map((text) => window.hailrider.verify(text))));
    },
    cases.map(({ text }) => text),
  );
  JSON.parse(answers).forEach((answer, index) => {
    assert.equal(answer.verdict, cases[index].verdict, `${cases[index].name}: ${answer.error}`);
    assert.deepEqual(answer, cases[index].answer, cases[index].name);
  });
}

test("Chromium gives the tool's answer on every level and for every verdict", async (t) => {
  await expectTheToolsAnswers(await game.open(t, "?quality=low"));
});

test("Firefox gives the tool's answer on every level and for every verdict", async (t) => {
  await expectTheToolsAnswers(await openInFirefox(t, "?quality=low"));
});
