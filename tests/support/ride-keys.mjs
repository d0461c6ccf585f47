// All that decides what the tool says of a built-in level, so that a change to one level has only that level ridden again.
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../tools/check/cache.mjs";
import { inRoot } from "../../tools/paths.mjs";

const CODE = ["base", "content", "physics", "sim", "game", "render/camera", "cli"].map((folder) => `src/${folder}`);
const SHARED = [...CODE, "save", "tools/cmake", "assets/terrains", "assets/vehicles", "assets/sim1", "assets/sim2"];
/** The folders whose files count only for what names them. */
const NAMED = ["assets/structures", "assets/patterns", "assets/bullets"];

const filesUnder = (folder) =>
  readdirSync(inRoot(folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(inRoot(path)).isFile())
    .sort();

const read = (path) => readFileSync(inRoot(path), "utf8");
const digestOfFiles = (paths) => digestOf(...paths.flatMap((path) => [path, read(path)]));

/** The files that these name in quotes. Code names some too, such as the patterns of a boss that is given none. */
function namedBy(paths) {
  const names = new Set(paths.flatMap((path) => read(path).match(/(?<=")[\w-]+(?=")/g) ?? []));
  return NAMED.flatMap((folder) => [...names].map((name) => `${folder}/${name.toLowerCase()}.json`)).filter((path) =>
    existsSync(inRoot(path)),
  );
}

/** These files, those that they name, and so on. */
export function withNamed(paths) {
  const found = new Set(paths);
  for (const path of found) for (const named of namedBy([path])) found.add(named);
  return [...found];
}

const digests = new Map();

/** @param {() => string[]} list */
function digestOnce(name, list) {
  if (!digests.has(name)) digests.set(name, digestOfFiles(withNamed(list())));
  return digests.get(name);
}

/** A campaign level is its own file. Outrun and the daily courses are made of the stretches. */
const sourcesOf = (level) =>
  existsSync(inRoot(`assets/levels/${level}.json`)) ? [`assets/levels/${level}.json`] : filesUnder("assets/courses");

/** The key under which to keep the answer to `COMMAND LEVEL ...`. A file among the arguments counts by what it holds. */
export const keyOfRide = (args) => [
  digestOnce("", () => SHARED.flatMap(filesUnder).filter((path) => !/^assets\/sim\d\/levels/.test(path))),
  digestOnce(args[1], () => [...sourcesOf(args[1]), ...olderCopiesOf(args[1])]),
  ...args.map(String).map((word) => (word.startsWith("/") ? readFileSync(word, "utf8") : word)),
];

const olderCopiesOf = (level) =>
  ["sim1", "sim2"].map((sim) => `assets/${sim}/levels/${level}.json`).filter((path) => existsSync(inRoot(path)));
