// Sets the author's run, the medal times and the score target of built-in levels, from the solver's best run.
// Usage, after ./build.sh build native: node tools/medals.mjs [--seconds N | --passes N] [--from REPLAY] [LEVEL...]
// It starts from the run that a level already has, so running it again can only make that faster.
// With --from, the author's run of the one level that is named starts from that replay instead.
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
  options: { seconds: { type: "string", default: "30" }, passes: { type: "string" }, from: { type: "string" } },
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
 * The solver's best run, with the level's line for it. It must be faultless.
 * @param {string} file
 * @param {"author" | "uncut" | "secret"} bot Whose run it is.
 * @param {string[]} flags
 * @param {string} [guide] The replay to start from. Without one, that is the stored run, or else the expert's.
 */
async function solve(file, bot, flags, guide) {
  const replay = join(scratch, `${basename(file)}-${bot}`);
  const isStored = readFileSync(file, "utf8").includes(`"${bot}_run"`);
  if (!guide) await ask("run", file, "--bot", isStored ? bot : "expert", "--out", replay);
  const passes = values.passes ?? (bot === "secret" && 2);
  const search = [...(passes ? ["--passes", passes] : ["--seconds", values.seconds]), "--seed", Date.now() % 1e6];
  const found = `${replay}-found`;
  const command = ["solve", file, ...flags, ...search, "--out", found];
  const guided = await ask(...command, "--from", guide ?? replay);
  // Held as hands would hold them, a bot's keys may crash, and the search then follows them into it.
  const run = guided.finished && guided.faults === 0 ? guided : await ask(...command);
  if (!run.finished || run.faults > 0) throw new Error(`the solver found no faultless run for "${bot}_run"`);
  const { inputs } = JSON.parse(readFileSync(found, "utf8"));
  return { ...run, found, line: `"${bot}_run": {"ticks": ${run.ticks}, "inputs": "${inputs}"}` };
}

/** @param {string} id */
async function setMedals(id) {
  const file = inRoot("assets/levels", `${id}.json`);
  const text = readFileSync(file, "utf8");
  const hasCut = text.match(/\{"item": "route"[^}]*\}/g)?.some((route) => !route.includes('"carrot"'));
  const best = await solve(file, "author", [], values.from);
  const uncut = hasCut ? await solve(file, "uncut", ["--no-cuts"]) : undefined;
  const secret = text.includes('"item": "carrot"')
    ? await solve(file, "secret", ["--carrot"], (uncut ?? best).found)
    : undefined;
  const clean = await ask("run", file, "--bot", "expert", "--no-stunts");
  const medals = {
    ...(await ask("levels", "--author", Math.round((uncut ?? best).ticks * AUTHOR_SHARE), "--clean", clean.ticks)),
    author: Math.round(best.ticks * AUTHOR_SHARE),
  };
  const lines = [
    `"medals": {${Object.entries(medals)
      .map(([medal, ticks]) => `"${medal}": ${ticks}`)
      .join(", ")}}`,
    ...[best, uncut, secret].flatMap((run) => run?.line ?? []),
    `"target_score": ${Math.ceil((best.score * TARGET_SHARE) / TARGET_ROUNDING) * TARGET_ROUNDING}`,
    '"track":',
  ];
  const bare = text.replace(/"(medals|\w+_run|author_seed|target_score)":\s*(\{[^}]*\}|\d+),\s*/g, "");
  writeFileSync(file, bare.replace('"track":', lines.join(",\n  ")));
  return `${id}: solver ${best.ticks}${uncut ? `, uncut ${uncut.ticks}` : ""}, clean ${clean.ticks}, ${lines[0]}`;
}

const campaign = readdirSync(inRoot("assets/levels")).filter((name) => /^\d\d\.json$/.test(name));
const queue = positionals.length > 0 ? positionals : campaign.map((name) => basename(name, ".json"));
async function work() {
  for (let id; (id = queue.shift());) {
    try {
      console.log(await setMedals(id));
    } catch (error) {
      console.error(`${id} is unchanged: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
rmSync(scratch, { recursive: true });
