// Walks the real page at random, and checks the rules that always hold after each step. A failure is shrunk to a short
// route. HAILRIDER_WALK_SECONDS walks for that long, and HAILRIDER_WALK_SEED picks other walks.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { useStorePages } from "./support/storage.mjs";
import { beginWalk, walks } from "./walk/steps.mjs";
import { Walker } from "./walk/walker.mjs";

const { HAILRIDER_WALK_SECONDS: seconds, HAILRIDER_WALK_SEED: seed = "1" } = process.env;
const MOST_STEPS = 80;
const QUICK_WALKS = 2;

const browser = useStorePages();

test("by any route, ranked runs are the player's own, what is said is true, and nothing is lost", async (t) => {
  const tally = { walks: 0, steps: 0, finishes: 0, screens: new Set() };
  const deadline = Date.now() + 1000 * Number(seconds ?? 0);
  const property = fc.asyncProperty(walks(MOST_STEPS), async (steps) => {
    const walker = await Walker.start(browser);
    try {
      await fc.asyncModelRun(async () => ({ model: await beginWalk(walker, tally), real: walker }), steps);
    } finally {
      await walker.context.close();
    }
  });
  for (let round = 0; round === 0 || Date.now() < deadline; round++)
    await fc.assert(property, { seed: Number(seed) + round, numRuns: QUICK_WALKS, includeErrorInReport: true });
  t.diagnostic(`${tally.walks} walks, ${tally.steps} steps, ${tally.finishes} finishes, ${tally.screens.size} screens`);
  assert.ok(tally.finishes > 0 && tally.screens.size >= 6, "the walks got somewhere");
});
