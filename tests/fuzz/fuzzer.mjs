// Runs one of the fuzzer's targets, with the project's own files as seeds.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../../tools/paths.mjs";
import { mashedKeys } from "../support/scripts.mjs";
import { temporaryFolder } from "../support/tools.mjs";

const read = (path) => readFileSync(inRoot(path), "utf8");
const filesIn = (folder) =>
  readdirSync(inRoot(folder))
    .sort()
    .map((name) => read(`${folder}/${name}`));
const withId = (text, id) => text.replace(/"id": *\d+/, `"id": ${id}`);

/** A short level for each piece that a built-in level has items on, and for each kind of piece. */
function levelSeeds() {
  const kinds = new Set();
  const isNew = (kind) => !kinds.has(kind) && kinds.add(kind);
  return filesIn("assets/levels").flatMap((text) => {
    const level = JSON.parse(text.replace(/^\s*\/\/.*$/gm, ""));
    const novel = level.track.filter(
      ({ piece, items = [] }) => [piece, ...items.map(({ item }) => item)].filter(isNew).length,
    );
    const apron = { piece: "straight", length: 8 };
    return novel.map((piece) => JSON.stringify({ ...level, track: [apron, piece, apron] }));
  });
}

const oldReplay = read("tests/fixtures/replays/format-1.json");
const currentReplay = read("tests/golden/01-expert.json");
const laden = {
  ...JSON.parse(currentReplay),
  level: JSON.parse(read("tests/fixtures/example-level.json")),
  vehicles: { bike: { name: "bike", engine: 1, paint: 2 } },
  tuning: { "vehicles/bike.json": { format: 1, kind: "bike", top_speed: 20 } },
  marks: ["assisted"],
};

const roomOrders = [
  { type: "length", seconds: 60 },
  { type: "pick", level: "outrun-7" },
  { type: "start" },
  { type: "end" },
  { type: "vote", choice: 3 },
  { type: "pick", track: "code", content: "0123456789abcdef" },
  { type: "emote", emote: 5 },
  { type: "away", away: true },
  { type: "remove", player: 3 },
  { type: "leave" },
];

export const SEEDS = {
  json: () => [
    read("assets/patterns/ring.json"),
    '\ufeff{"a": [1e3, -0.5, null, true,], /* c */ "\\u00e9\\ud83d\\ude00": "\\n"}',
  ],
  level: () => [read("tests/fixtures/example-level.json"), ...levelSeeds()],
  terrain: () =>
    filesIn("assets/terrains").map((text) => withId(text, /"id": *(\d+)/.exec(read("assets/terrains/sand.json"))[1])),
  vehicle: () => filesIn("assets/vehicles"),
  pattern: () => filesIn("assets/patterns"),
  bullet: () => filesIn("assets/bullets"),
  script: () => [JSON.stringify(mashedKeys(1, 90))],
  replay: () => [
    currentReplay,
    JSON.stringify(laden),
    oldReplay,
    oldReplay.replace('"sim":0', `"sim":${JSON.parse(currentReplay).sim}`),
  ],
  challenge: () => [read("tests/fixtures/replays/format-1.txt").trim()],
  track: () => ["format-1", "format-1-ghost"].map((name) => read(`tests/fixtures/tracks/${name}.txt`).trim()),
  progress: () => filesIn("tests/fixtures/saves"),
  room: () => [roomOrders.map((order) => JSON.stringify(order)).join("\n")],
  poses: () => [
    Uint8Array.from([2, 4, 8].flatMap((n) => [3, 16, n, 2, n, 9 * n, 7, 0, 0, 0, 0, 99, 1, 2, 0, 2, 6, 4])),
  ],
};

/** Returns {status, stderr}. New inputs gather in `corpus`, and one that fails is kept in the `build` folder. */
export function fuzz(build, target, flags, corpus = temporaryFolder()) {
  const seeds = temporaryFolder();
  SEEDS[target]().forEach((text, index) => writeFileSync(join(seeds, String(index)), text));
  mkdirSync(corpus, { recursive: true });
  const common = ["-rss_limit_mb=2048", "-malloc_limit_mb=512", "-timeout=300", "-print_final_stats=1", "-verbosity=0"];
  const args = [...common, `-artifact_prefix=${build}/${target}-`, ...flags, corpus, seeds];
  const env = { ...process.env, FUZZ_TARGET: target };
  return spawnSync(join(build, "fuzzer"), args, { env, encoding: "utf8", maxBuffer: 1 << 28 });
}
