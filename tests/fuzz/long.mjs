// Fuzzes readers one at a time: node tests/fuzz/long.mjs [MINUTES [TARGET...]]. Each corpus grows from run to run.
import { execFileSync } from "node:child_process";
import { ROOT, inRoot } from "../../tools/paths.mjs";
import { SEEDS, fuzz } from "./fuzzer.mjs";

const [minutes = "10", ...chosen] = process.argv.slice(2);
if (!(Number(minutes) > 0) || chosen.some((name) => !(name in SEEDS))) {
  console.error(`give the minutes for each target, and then any of ${Object.keys(SEEDS).join(", ")}`);
  process.exit(2);
}

const BUILD = inRoot("build/fuzz");
const options = ["-DCMAKE_C_COMPILER=clang", "-DHAILRIDER_SANITIZE=ON", "-DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link"];
execFileSync("cmake", ["-S", ROOT, "-B", BUILD, "-G", "Ninja", ...options], { encoding: "utf8" });
execFileSync("ninja", ["-C", BUILD, "fuzzer"], { encoding: "utf8" });

for (const target of chosen.length > 0 ? chosen : Object.keys(SEEDS)) {
  const flags = [`-max_total_time=${Math.ceil(minutes * 60)}`];
  const { status, stderr } = fuzz(BUILD, target, flags, inRoot("build/fuzz/corpus", target));
  console.log(
    `${target}: ${status === 0 ? "nothing found" : "FAILED"} in ${/executed_units: (\d+)/.exec(stderr)?.[1]} runs`,
  );
  if (status === 0) continue;
  console.log(`${stderr}\nTo repeat it: FUZZ_TARGET=${target} build/fuzz/fuzzer FILE`);
  process.exitCode = 1;
}
