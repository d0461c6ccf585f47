// Runs the native tool under a cap on memory, and makes levels of any size.
import { spawnSync } from "node:child_process";
import { TOOLS, temporaryFolder } from "./tools.mjs";

export const CAP_MB = 512;
const env = { ...process.env, HAILRIDER_HOME: temporaryFolder(), TIMEFORMAT: "%U %S" };

/** Returns {status, stdout, stderr, seconds}, where the seconds are CPU time. The cap is on address space. */
export function runCapped(args, megabytes = CAP_MB) {
  const script = `ulimit -c 0 -v ${Math.round(megabytes * 1024)}; time "$@"`;
  const run = spawnSync("bash", ["-c", script, "bash", ...TOOLS.gcc, ...args.map(String)], {
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const lines = run.stderr.trimEnd().split("\n");
  const seconds = lines
    .pop()
    .split(" ")
    .reduce((sum, part) => sum + Number(part.replace(",", ".")), 0);
  return { status: run.status, stdout: run.stdout, stderr: lines.join("\n"), seconds };
}

/** A track of `pieces` gentle curves that coil upwards, with `coins` on each. */
export function coil({ pieces, metres, coins = 0, width = 10 }) {
  const radius = 1500;
  const angle = (metres / pieces / radius) * (180 / Math.PI);
  const items = Array.from({ length: coins }, () => ({ item: "coin", at: 0 }));
  const piece = { piece: "curve", angle, radius, width, rise: metres / pieces / 400, items };
  return { format: 1, vehicle: "bike", track: Array(pieces).fill(piece) };
}
