// Playing, saving and verifying in a third engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { waitForStatus } from "./support/harness.mjs";
import { capture, colourCount } from "./support/pixels.mjs";
import { driveFrames, finishByThrottle, frames, settle } from "./support/riding.mjs";
import { openInWebKit } from "./support/webkit.mjs";

const textOf = (page, id) => page.evaluate((id) => document.getElementById(id).textContent, id);

async function expectTheToolsAnswer(page, text) {
  const answer = JSON.parse(
    await page.evaluate(async (text) => JSON.stringify(await window.hailrider.verify(text)), text),
  );
  assert.equal(answer.verdict, "verified", answer.error);
  assert.deepEqual(answer, runTool("gcc", ["verify", fileOf(text), "--json"]).json);
  return answer;
}

test("WebKit rides a level, keeps the record over a reload, and verifies as the tool does", async (t) => {
  const page = await openInWebKit(t, "?quality=low", driveFrames);
  await waitForStatus(page, (s) => s.screen === "play");
  await frames(page, 2);
  await page.evaluate(() => (document.getElementById("screen").hidden = true));
  assert.ok(colourCount(await capture(page)) > 40, "a scene is drawn");
  await page.evaluate(() => (document.getElementById("screen").hidden = false));

  const finish = await finishByThrottle(page);
  const time = await textOf(page, "result-time");
  await waitForStatus(page, (s) => s.save === "saved");
  await page.reload();
  await waitForStatus(page, (s) => s.screen === "title");
  assert.ok((await textOf(page, "latest-record")).includes(time));

  for (const selector of ["#more", "#watch-best", "#replay-share"]) {
    await settle(page);
    await page.click(selector);
  }
  await waitForStatus(page, (s) => s.screen === "challenge");
  const link = await page.evaluate(() => document.getElementById("challenge-text").value);
  const { ticks, score, ranked } = await expectTheToolsAnswer(page, link);
  assert.deepEqual([ticks, score, ranked], [finish.tick, finish.score, true]);

  // A race against rivals, a boss, and a relay through all four ways of moving.
  for (const level of ["28", "08", "10"])
    await expectTheToolsAnswer(page, record("gcc", level, ["--bot", "casual"]).text);
});
