// Fuzzes readers one at a time: node tests/fuzz/long.mjs [MINUTES [TARGET...]]. Each corpus grows from run to run.
import { inRoot } from "../../tools/paths.mjs";
import { SEEDS, buildFuzzer, fuzz } from "./fuzzer.mjs";

const [minutes = "10", ...chosen] = process.argv.slice(2);
if (!(Number(minutes) > 0) || chosen.some((name) => !(name in SEEDS))) {
  console.error(`give the minutes for each target, and then any of ${Object.keys(SEEDS).join(", ")}`);
  process.exit(2);
}

buildFuzzer();
for (const target of chosen.length > 0 ? chosen : Object.keys(SEEDS)) {
  const flags = [`-max_total_time=${Math.ceil(minutes * 60)}`];
  const { status, stderr } = fuzz(target, flags, inRoot("build/fuzz/corpus", target));
  console.log(
    `${target}: ${status === 0 ? "nothing found" : "FAILED"} in ${/executed_units: (\d+)/.exec(stderr)?.[1]} runs`,
  );
  if (status === 0) continue;
  console.log(`${stderr}\nTo repeat it: FUZZ_TARGET=${target} build/fuzz/fuzzer FILE`);
  process.exitCode = 1;
}
