// Nothing flashes over three times a second: measured in the pixels of the real page, and read from its style sheets.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";
import { filmLuminance, worstFlashRate } from "./support/flashes.mjs";
import { useChromium } from "./support/harness.mjs";

const game = useChromium();
const folder = temporaryFolder();
const MOST_FLASHES = 3;

function record(...args) {
  const { events } = runTool("gcc", ["run", ...args, "--json", "--out", join(folder, "run.json")]).json;
  return { events, replay: readFileSync(join(folder, "run.json"), "utf8") };
}

/** A rider who stands still among these items, so that whatever changes in the picture is a light. */
function standAmong(items) {
  const level = { format: 1, sim: 3, name: "Lights", vehicle: "bike", world: "city" };
  writeFileSync(
    join(folder, "level.json"),
    JSON.stringify({ ...level, track: [{ piece: "straight", length: 90, items }] }),
  );
  writeFileSync(join(folder, "keys.json"), JSON.stringify({ ticks: 200, inputs: [] }));
  return { ...record(join(folder, "level.json"), "--inputs", join(folder, "keys.json")), tick: 20, seconds: 1.5 };
}

test("no light, great landing or boss's end flashes over three times a second", async (t) => {
  const page = await game.open(t, "?quality=low", { viewport: { width: 192, height: 108 } });
  const fence = { item: "hazard", at: 12, width: 0, tall: 6 };
  const rateOf = async (scene, parts) => worstFlashRate(await filmLuminance(page, scene), parts);

  const slow = await rateOf(standAmong([{ ...fence, on: 0.25, off: 0.25 }]), 12);
  assert.ok(slow >= 1.5 && slow <= MOST_FLASHES, `a fence that blinks twice a second measures ${slow}`);
  const lights = [
    { ...fence, on: 0.1, off: 0.1 },
    { item: "explosive", at: 7, side: 2 },
    { item: "boost", at: 8, side: -2 },
  ];
  const fast = await rateOf(standAmong(lights), 12);
  assert.ok(fast <= MOST_FLASHES, `lights flash ${fast} times a second`);

  // In a ride the scenery sweeps through every small window, so these are measured over ninths of the picture.
  for (const [level, type] of [
    ["01", "shockwave"],
    ["08", "boss"],
  ]) {
    const { events, replay } = record(level, "--bot", "expert");
    const moments = events.filter((event) => event.type === type);
    const { tick } = type === "boss" ? moments.at(-1) : moments[0];
    const rate = await rateOf({ replay, tick: tick - 4, seconds: 1.5 }, 3);
    assert.ok(rate <= MOST_FLASHES, `the ${type} of level ${level} flashes ${rate} times a second`);
  }
});

test("no style sheet repeats an animation over three times a second", () => {
  const sheets = readdirSync(inRoot("web"), { recursive: true }).filter((name) => name.endsWith(".css"));
  const repeating = sheets.flatMap((name) => {
    const text = readFileSync(inRoot("web", name), "utf8");
    const values = [...text.matchAll(/animation:([^;]*);/g)].flatMap(([, value]) =>
      value.replace(/(cubic-bezier|steps|var)\([^()]*\)/g, "").split(","),
    );
    return values
      .filter((value) => /\s(infinite|[2-9]|\d\d+)(\s+[a-z]|\s*$)/.test(value))
      .map((value) => ({ name, value }));
  });
  assert.ok(repeating.length > 0);
  for (const { name, value } of repeating) {
    const [, length, unit] = value.match(/([\d.]+)(m?s)\b/) ?? [];
    assert.ok(Number(length) / (unit === "ms" ? 1000 : 1) >= 1 / MOST_FLASHES, `${name} has animation:${value}`);
  }
});
