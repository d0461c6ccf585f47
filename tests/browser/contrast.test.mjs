// "Colour has jobs", measured on frames of the author's runs. docs/rendering.md gives the method and the figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openForPictures } from "../../tools/web/pictures.mjs";
import { freshPath } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";
import { SIGHTS, measure, sample, watchLayers } from "./support/contrast.mjs";
import { useChromium } from "./support/harness.mjs";

const game = useChromium();
/** Levels and their ticks. Between them, a world's frames have its hours, its runner and its bullets. */
const MOMENTS = {
  harbour: { "01": [1100], "03": [750], "04": [750], "05": [400], "08": [400] },
  canyon: { 10: [750], 13: [1100], 14: [400], 16: [400, 1100] },
  forest: { 17: [750, 1100], 19: [400], 21: [750], 22: [1100] },
  peak: { 25: [1500], 28: [400, 1100], 29: [750], 32: [500] },
  city: { 34: [750], 35: [400, 750], 37: [750], 40: [750] },
};
const LEAST_CLEAR = 70; // per cent

test("in each world scenery is calmest and bullets are loudest, and bullets and the rider show to every sight", async (t) => {
  const context = await game.browser.newContext({ viewport: { width: 64, height: 64 }, serviceWorkers: "block" });
  t.after(() => context.close());
  await context.addInitScript(watchLayers);
  const page = await openForPictures(context, `${game.url}?quality=low`, { width: 480, height: 270 });
  const faults = [];
  for (const [world, levels] of Object.entries(MOMENTS)) {
    const samples = [];
    for (const [level, ticks] of Object.entries(levels)) {
      const file = freshPath("run.json");
      runTool("gcc", ["run", level, "--bot", "author", "--out", file]);
      for (const tick of ticks) samples.push(await sample(page, { replay: readFileSync(file, "utf8"), tick }));
    }
    const { chroma, ...clear } = measure(samples);
    t.diagnostic(`${world}: chroma ${chroma}; bullets ${clear.bullets}; rider ${clear.rider}`);
    if (!(chroma[0] < chroma[1] && chroma[1] < chroma[2])) faults.push(`${world}: the chromas are ${chroma}`);
    for (const [job, shares] of Object.entries(clear)) {
      Object.keys(SIGHTS).forEach((sight, i) => {
        if (!(shares[i] >= LEAST_CLEAR)) faults.push(`${world}, ${sight}: ${shares[i]}% of the ${job} is clear`);
      });
    }
  }
  assert.deepEqual(faults, []);
});
