// Records the golden replays again, after saying what has become of each one's tricks.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { runTool } from "../support/tools.mjs";
import { GOLDEN_RUNS } from "./runs.mjs";

for (const { level, bot, seed = 0, path } of GOLDEN_RUNS) {
  const verdict = existsSync(path) ? runTool("gcc", ["verify", path, "--json"]).json.verdict : "missing";
  console.log(`${basename(path)}: ${verdict}`);
  if (verdict === "mismatch") console.log("The physics has changed. If it has been released, raise SIM_VERSION.");
  if (verdict === "mismatch" || verdict === "other-version")
    process.stdout.write(runTool("gcc", ["compare", path]).stdout);
  const { status, stdout, stderr } = runTool("gcc", ["run", level, "--bot", bot, "--seed", seed, "--out", path]);
  console.log(`now:    ${stdout}${stderr}`);
  if (status !== 0) process.exitCode = 1;
}
