// The golden replays: what each one rides. `./build.sh golden` records them again.
import { inRoot } from "../../tools/paths.mjs";

export const GOLDEN_RUNS = [
  { level: "01", bot: "expert" },
  { level: "relay", bot: "casual" },
  { level: "rain-rally", bot: "casual" },
].map((run) => ({ ...run, path: inRoot(`tests/golden/${run.level}-${run.bot}.json`) }));
