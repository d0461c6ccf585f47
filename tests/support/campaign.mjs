// The campaign's levels, as the tool lists them and as their files have them.
import { readFileSync } from "node:fs";
import { inRoot } from "../../tools/paths.mjs";
import { askAllOnce, askOnce, runTool } from "./tools.mjs";

export const readAsset = (path) =>
  JSON.parse(readFileSync(inRoot("assets", path), "utf8").replace(/^\s*\/\/.*$/gm, ""));

export const levels = runTool("gcc", ["levels", "--json"]).json.map((level) => {
  const file = readAsset(`levels/${level.id}.json`);
  return { ...level, file, items: file.track.flatMap((piece) => piece.items ?? []) };
});

const reports = await askAllOnce(levels.map(({ id }) => ["inspect", id, "--garage"]));
levels.forEach((level, index) => (level.report = reports[index]));

export const has = (level, item) => level.items.some((each) => each.item === item);
export const onFoot = (level) => level.vehicles.join() === "runner";
export const runOf = (level, bot, ...flags) => askOnce(["run", level.id, "--bot", bot, ...flags]);

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The medal that a bot's run wins, from 0 for none to 3 for gold or better. */
export function medalOf({ finished, ticks, bossEscaped }, { bronze, silver, gold }) {
  const won = finished ? [bronze, silver, gold].filter((time) => ticks <= time).length : 0;
  return bossEscaped ? Math.min(won, 1) : won;
}
