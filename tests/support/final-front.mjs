// A track with a final front, as release 2 left it: finished twice, and then lost by standing still, which that release
// took for the record and the author time. Each run carries the medals that stood when it was ridden.
import { readFileSync } from "node:fs";
import { inRoot } from "../../tools/paths.mjs";

export const CHASED_EXPORT = inRoot("tests/fixtures/saves/final-front-format-2.json");

const files = Object.values(JSON.parse(readFileSync(CHASED_EXPORT, "utf8")).files).map((text) => JSON.parse(text));
const runOf = (ticks) => files.find(({ result }) => result?.ticks === ticks);

/** Ranked runs. The `tapped` one presses and releases the throttle several times, and the `held` one only holds it. */
export const CHASED_RUNS = { tapped: runOf(398), held: runOf(390), caught: runOf(225) };

/** The level, with the medals that the `held` run set. */
export const CHASED = CHASED_RUNS.caught.level;
