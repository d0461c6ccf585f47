// Shares a soak among every built-in level and every vehicle that can ride it.
import { readFileSync, readdirSync } from "node:fs";
import { inRoot } from "../../tools/paths.mjs";

const vehicles = readdirSync(inRoot("assets/vehicles")).map((file) => ({
  name: file.replace(".json", ""),
  kind: /"kind": *"(\w+)"/.exec(readFileSync(inRoot("assets/vehicles", file), "utf8"))[1],
}));

/** The tool's arguments for each level. The levels of a kind take its vehicles, and the upgrades, in turn. */
export function soaks(levels, totalTicks) {
  const turns = {};
  const nextOf = (kind) => {
    const models = vehicles.filter((vehicle) => vehicle.kind === kind);
    turns[kind] = (turns[kind] ?? -1) + 1;
    return models[turns[kind] % models.length].name;
  };
  return levels.map(({ id, vehicles: kinds }, index) => {
    const ridden = kinds.flatMap((kind) => ["--vehicle", nextOf(kind)]);
    const ticks = Math.ceil(totalTicks / levels.length);
    return ["soak", id, ...ridden, "--upgrades", index % 4, "--seed", index, "--ticks", ticks, "--json"];
  });
}
