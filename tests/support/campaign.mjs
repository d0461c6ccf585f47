// The campaign's levels, as the tool lists them and as their files have them.
import { readFileSync } from "node:fs";
import { remember } from "../../tools/check/cache.mjs";
import { inRoot } from "../../tools/paths.mjs";
import { keyOfRide } from "./ride-keys.mjs";
import { freshPath } from "./scripts.mjs";
import { askAllOnce, askOnce, runTool } from "./tools.mjs";

export const readAsset = (path) =>
  JSON.parse(readFileSync(inRoot("assets", path), "utf8").replace(/^\s*\/\/.*$/gm, ""));

const inspecting = ({ id }) => ["inspect", id, "--garage"];

export const levels = runTool("gcc", ["levels", "--json"]).json.map((level) => {
  const file = readAsset(`levels/${level.id}.json`);
  return {
    ...level,
    file,
    items: file.track.flatMap((piece) => piece.items ?? []),
    get report() {
      return askOnce(inspecting(level));
    },
  };
});

/** Every level's report, made on all the cores. */
export const inspectAll = () => askAllOnce(levels.map(inspecting));

export const has = (level, item) => level.items.some((each) => each.item === item);
export const onFoot = (level) => level.vehicles.join() === "runner";
export const runOf = (level, bot, ...flags) => askOnce(["run", level.id, "--bot", bot, ...flags]);

/** Where a bot is on each tick, and what it is on. */
export const traceOf = (level, bot) =>
  remember(keyOfRide(["trace", level.id, bot]), () => {
    const path = freshPath("trace.csv");
    runTool("gcc", ["run", level.id, "--bot", bot, "--trace", path]);
    const [names, ...rows] = readFileSync(path, "utf8")
      .trim()
      .split("\n")
      .map((row) => row.split(","));
    return rows
      .map((row) => Object.fromEntries(row.map((cell, i) => [names[i], cell])))
      .map(({ distance, x, y, z, surface }) => ({ distance: +distance, x: +x, y: +y, z: +z, surface }));
  });

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The medal that a bot's run wins, from 0 for none to 3 for gold or better. */
export function medalOf({ finished, ticks, bossEscaped }, { bronze, silver, gold }) {
  const won = finished ? [bronze, silver, gold].filter((time) => ticks <= time).length : 0;
  return bossEscaped ? Math.min(won, 1) : won;
}
