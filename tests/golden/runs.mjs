// The golden replays: what each one rides. `./build.sh golden` records them again.
import { basename } from "node:path";
import { inRoot } from "../../tools/paths.mjs";

export const GOLDEN_RUNS = [
  { level: "01", bot: "expert" },
  { level: "relay", bot: "casual" },
  { level: "rain-rally", bot: "casual" },
  { level: "tests/fixtures/rules-3.json", bot: "casual", seed: 3 },
].map((run) => ({ ...run, path: inRoot(`tests/golden/${basename(run.level, ".json")}-${run.bot}.json`) }));
