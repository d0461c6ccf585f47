// The size of a replay as a file and as a link, and the cost of seeking in one.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTool, temporaryFolder } from "../support/tools.mjs";
import { mashedKeys } from "../support/scripts.mjs";

const TARGET = { link: 60, file: 250, seek: 1 / 20, megabytes: 64 };
const X_MOTO_BYTES_A_SECOND = 916;
const folder = temporaryFolder();

/** Bytes a second of one run. */
function sizes(level, driver) {
  const replay = join(folder, "replay.json");
  const seconds = runTool("gcc", ["run", level, ...driver, "--out", replay, "--json"]).json.ticks / 60;
  const link = runTool("gcc", ["link", replay, "--json"]).json.link;
  return { seconds, file: statSync(replay).size / seconds, link: link.length / seconds };
}

function printSizes(name, { seconds, file, link }) {
  const columns = [seconds, link, file].map((figure) => figure.toFixed(1).padStart(8));
  console.log(`${name.padEnd(34)}${columns.join("")}`);
}

console.log(`${"keyboard run".padEnd(34)} seconds    link    file (bytes a second, as text)`);
const script = join(folder, "keys.json");
writeFileSync(script, JSON.stringify(mashedKeys(1, 30 * 60)));
const runs = runTool("gcc", ["levels", "--all", "--json"]).json.map(({ id }) => [
  `${id}, casual bot`,
  sizes(id, ["--bot", "casual", "--seed", 1]),
]);
runs.push(["01, keys mashed at random", sizes("01", ["--inputs", script])]);
for (const [name, figures] of runs) printSizes(name, figures);
const [link, file] = ["link", "file"].map((kind) => Math.max(...runs.map(([, figures]) => figures[kind])));
console.log(`largest link: ${link.toFixed(1)} (target: at most ${TARGET.link})`);
console.log(
  `largest file: ${file.toFixed(1)} (target: at most ${TARGET.file}), ` +
    `${(file / X_MOTO_BYTES_A_SECOND).toFixed(2)} of X-Moto's ${X_MOTO_BYTES_A_SECOND}`,
);

for (const count of [10_000, 50_000]) {
  const bench = runTool("wasm", ["bench", "seek", "--count", count, "--json"]).json;
  const share = (ms) => `1/${(bench.wholeRunMs / ms).toFixed(0)}`;
  const target = (words) => (count === 10_000 ? ` (target: ${words})` : "");
  console.log(`\n${bench.ticks / 60} s with ${bench.meanBullets.toFixed(0)} live bullets on average, in wasm`);
  console.log(`  simulating it all: ${bench.wholeRunMs.toFixed(0)} ms`);
  console.log(
    `  the viewer's first pass, which verifies it and lays down snapshots: ${bench.firstPassMs.toFixed(0)} ms`,
  );
  console.log(
    `  a seek after that: ${share(bench.meanSeekMs)} of simulating it all on average, ` +
      `${share(bench.worstSeekMs)} at worst${target(`at most 1/${1 / TARGET.seek}`)}`,
  );
  console.log(`  snapshots: ${(bench.snapshotBytes / 1e6).toFixed(1)} MB (target: at most ${TARGET.megabytes})`);
}
