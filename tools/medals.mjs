// Sets the author's run, the medal times and the score target of built-in levels, from the solver's best run.
// Usage, after ./build.sh build native: node tools/medals.mjs [--seconds N] [LEVEL...]
// It starts from the run that a level already has, so running it again can only make that faster.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { inRoot } from "./paths.mjs";

/** The author time, as a share of the solver's. */
const AUTHOR_SHARE = 1.02;
/** The score target, as a share of the solver's score, and the figure that it is rounded to. */
const TARGET_SHARE = 0.4;
const TARGET_ROUNDING = 500;

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "30" } },
  allowPositionals: true,
});
const scratch = mkdtempSync(join(tmpdir(), "hailrider-"));

/** @param {(string | number)[]} args */
async function ask(...args) {
  const options = { maxBuffer: 1 << 28 };
  const { stdout } = await promisify(execFile)(
    inRoot("build/native/hailrider"),
    [...args.map(String), "--json"],
    options,
  );
  return JSON.parse(stdout);
}

/**
 * The level's line for a run that takes its carrot.
 * @param {string} file
 * @param {string} replay Where to write that run.
 */
async function findCarrot(file, replay) {
  const run = await ask("solve", file, "--carrot", "--passes", 2, "--out", replay);
  if (!run.finished) throw new Error(`${file}: the solver found no run that takes the carrot`);
  return `"secret_run": {"ticks": ${run.ticks}, "inputs": "${JSON.parse(readFileSync(replay, "utf8")).inputs}"}`;
}

/** @param {string} id */
async function setMedals(id) {
  const file = inRoot("assets/levels", `${id}.json`);
  const replay = join(scratch, `${id}.json`);
  const start = join(scratch, `${id}-start.json`);
  const text = readFileSync(file, "utf8");
  const from = text.includes('"author_run"') ? ["--from", start] : [];
  if (from.length > 0) await ask("run", file, "--bot", "author", "--out", start);
  const best = await ask(
    "solve",
    file,
    "--seconds",
    values.seconds,
    "--seed",
    Date.now() % 1e6,
    ...from,
    "--out",
    replay,
  );
  if (!best.finished || best.faults > 0) return `${id}: the solver found no faultless run, so it is unchanged`;

  const clean = await ask("run", file, "--bot", "expert", "--no-stunts");
  const medals = await ask("levels", "--author", Math.round(best.ticks * AUTHOR_SHARE), "--clean", clean.ticks);
  const { inputs } = JSON.parse(readFileSync(replay, "utf8"));
  const lines = [
    `"medals": {${Object.entries(medals)
      .map(([medal, ticks]) => `"${medal}": ${ticks}`)
      .join(", ")}}`,
    `"author_run": {"ticks": ${best.ticks}, "inputs": "${inputs}"}`,
    ...(text.includes('"item": "carrot"') ? [await findCarrot(file, replay)] : []),
    `"target_score": ${Math.ceil((best.score * TARGET_SHARE) / TARGET_ROUNDING) * TARGET_ROUNDING}`,
    '"track":',
  ];
  const bare = text.replace(/"(medals|author_run|secret_run|author_seed|target_score)":\s*(\{[^}]*\}|\d+),\s*/g, "");
  writeFileSync(file, bare.replace('"track":', lines.join(",\n  ")));
  return `${id}: solver ${best.ticks}, clean ${clean.ticks}, ${lines[0]}`;
}

const campaign = readdirSync(inRoot("assets/levels")).filter((name) => /^\d\d\.json$/.test(name));
const queue = positionals.length > 0 ? positionals : campaign.map((name) => basename(name, ".json"));
async function work() {
  for (let id; (id = queue.shift());) console.log(await setMedals(id));
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
rmSync(scratch, { recursive: true });
