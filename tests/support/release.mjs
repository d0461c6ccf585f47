// Holds a build to what release 1 wrote and said. tests/fixtures/release-1/README.md describes the files.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inRoot } from "../../tools/paths.mjs";
import { runTool, temporaryFolder } from "./tools.mjs";

export const RELEASE = inRoot("tests/fixtures/release-1");
export const releasedText = (path) => readFileSync(join(RELEASE, path), "utf8");
export const released = (path) => JSON.parse(releasedText(path));
export const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

/**
 * How to ask this build what these arguments asked of release 1, and whether it owes the very same answer or only the
 * same JSON keys. `--version` speaks of today's simulation, and a bot rides as well as it can today.
 */
function asReleased(args, status) {
  const botRode = status < 2 && (args.includes("--bot") || args[0] === "inspect");
  const takesSim = ["levels", "run", "inspect", "compare"].includes(args[0]) && !args.includes("--help");
  return {
    args: takesSim ? [args[0], "--sim", "1", ...args.slice(1)] : args,
    isExact: !args.includes("--version") && !botRode,
  };
}

/** A piece of a file: text, `{text, times}`, `{hex}`, or a fixture `{from}` with a `swap` made or `cut` short. */
function bytesOf(part) {
  if (typeof part === "string") return Buffer.from(part);
  if (part.hex) return Buffer.from(part.hex, "hex");
  if (!part.from) return Buffer.from(part.text.repeat(part.times));
  const text = releasedText(part.from).slice(0, part.cut);
  return Buffer.from(part.swap ? text.replace(...part.swap) : text);
}

/** Runs a command in a new folder that holds the fixtures and its `files`. The result's `read` gives what it wrote. */
export function runReleased({ args, files = {} }, build = "gcc") {
  const cwd = temporaryFolder();
  for (const name of readdirSync(RELEASE)) symlinkSync(join(RELEASE, name), join(cwd, name));
  for (const [path, parts] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), Buffer.concat([parts].flat().map(bytesOf)));
  }
  const result = runTool(build, asReleased(args).args, { cwd, input: "", env: { HAILRIDER_HOME: "home" } });
  return Object.assign(result, { read: (path) => readFileSync(join(cwd, path), "utf8") });
}

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** Every path in a JSON value with its type, as in ".events[trick].name: string". Events are told apart by type. */
export function keysOf(value, path = "", found = new Set()) {
  found.add(`${path}: ${typeOf(value)}`);
  if (Array.isArray(value)) for (const each of value) keysOf(each, `${path}[${each?.type ?? ""}]`, found);
  else if (typeOf(value) === "object") for (const key in value) keysOf(value[key], `${path}.${key}`, found);
  return found;
}

export function assertKeysKept(value, keys, what) {
  const found = keysOf(value);
  const lost = [...keys].filter((key) => !found.has(key));
  assert.deepEqual(lost, [], `${what} has dropped or retyped keys`);
}

/** `now`, less the keys that `then` does not have. */
export function withoutNewKeys(now, then) {
  if (typeOf(now) !== typeOf(then) || typeOf(now) === "null" || typeof now !== "object") return now;
  if (Array.isArray(now)) return now.map((each, index) => withoutNewKeys(each, then[index]));
  const kept = Object.keys(now).filter((key) => key in then);
  return Object.fromEntries(kept.map((key) => [key, withoutNewKeys(now[key], then[key])]));
}

/** A digest of a run's events, as far as their types and keys are among `keys`. */
export function digestEvents(events, keys) {
  const known = new Set(keys.map((key) => key.split(":")[0]));
  const entries = (event) => Object.entries(event).filter(([key]) => known.has(`.events[${event.type}].${key}`));
  return digest(JSON.stringify(events.map((event) => entries(event).sort()).filter((event) => event.length > 0)));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `now`, less any names that have joined a list of those allowed. A long list is cut short with dots. */
function withoutNewNames(now, then) {
  const LIST = /(?<=[Aa]llowed: )[\w-]+(, [\w-]+)*(, \.\.\.)?|(?<= needs )\w+(\|\w+)+/;
  const old = LIST.exec(then)?.[0];
  if (!old) return now;
  return now.replace(LIST, (list) => {
    const [names, oldNames] = [list, old].map((text) => text.replace(", ...", "").split(/, |\|/));
    const kept = names.filter((name) => oldNames.includes(name)).join(old.includes("|") ? "|" : ", ");
    return kept && (list.endsWith("...") ? old.startsWith(kept) : old === kept) ? old : list;
  });
}

/** `now`, less the columns that a trace has gained at its end. */
function withoutNewColumns(now, then) {
  if (!then.startsWith("tick,x,")) return now;
  const columns = then.split("\n")[0].split(",").length;
  return now.replace(/.+/g, (row) => row.split(",").slice(0, columns).join(","));
}

/** Output must be the same byte for byte, but for keys, columns and names in a list that it has gained. */
export function assertSameOutput(output, then, what) {
  const now = withoutNewColumns(withoutNewNames(output, then), then);
  const [value, old] = [parsed(now), parsed(then)];
  const kept = withoutNewKeys(value, old);
  if (JSON.stringify(kept) === JSON.stringify(value)) assert.equal(now, then, what);
  else assert.deepEqual(kept, old, what);
}

/** Released words that were wrong or are out of date, and what stands for them. */
const CORRECTIONS = [
  [
    /(?<=1:8: )this \\u escape is not a character/,
    "\\u0000 is a character that a name or a text cannot hold; remove it",
    /u0000/,
  ],
  [/not a usable number.*/, '"a" holds a number that is too large to use', /1e999/],
  [/reads up to 1/, "reads up to 3", /"saves"/],
];

const corrected = (entry) =>
  CORRECTIONS.reduce(
    (text, [was, now, where]) => (where.test(JSON.stringify(entry)) ? text.replace(was, now) : text),
    entry.stderr ?? "",
  );

/** A skip has a table of its own since format 3. The tests of migration check that it arrives there. */
const asSavedToday = (text) =>
  text
    .replace('{"format":1,"kind":"progress"', '{"format":3,"kind":"progress"')
    .replace('  {"item":"skip/02","price":0},\n', "");

/** Holds a build to one entry of commands.json or errors.json. */
export function assertSameAnswer(entry, build) {
  const { args, status, stdout = "", wrote = {}, varies } = entry;
  const what = `hailrider ${args.join(" ")}`;
  const now = runReleased(entry, build);
  if (varies || !asReleased(args, status).isExact) {
    assert.ok(now.status === status || (now.status < 2 && status < 2), `${what}: ${now.stderr}`);
    // What a list holds depends on the run, so only those that are not empty now can be judged.
    const found = [...keysOf(parsed(now.stdout))];
    const isListed = (key) => found.some((other) => other.startsWith(key.slice(0, key.lastIndexOf("]") + 1)));
    return assertKeysKept(parsed(now.stdout), [...keysOf(parsed(stdout))].filter(isListed), what);
  }
  assertSameOutput(now.stderr, corrected(entry), what);
  assert.equal(now.status, status, what);
  assertSameOutput(now.stdout, asSavedToday(stdout), what);
  for (const [path, text] of Object.entries(wrote))
    assertSameOutput(now.read(path), asSavedToday(text), `${what}: ${path}`);
}

const ANSWERS = released("verified.json");

/** The paths of the released replays and challenge codes. */
export const RELEASED_RUNS = Object.keys(ANSWERS.runs);

export const inRelease2 = (...path) => inRoot("tests/fixtures/release-2", ...path);
export const released2 = (...path) => JSON.parse(readFileSync(inRelease2(...path), "utf8"));

/** Holds what `verify` says of a released run to a release's verified.json, which by default is release 1's. */
export function assertVerifiesAsReleased(path, { events = [], ...answer }, answers = ANSWERS) {
  const { events: expected, ...then } = answers.runs[path];
  assert.equal(answer.verdict, "verified", `${path}: ${answer.error}`);
  assert.deepEqual(withoutNewKeys(answer, then), then, path);
  assert.equal(digestEvents(events, answers.keys), expected, `${path}: the events differ`);
}
