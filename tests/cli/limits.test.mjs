// Each limit in docs/formats.md: a file past it is refused, and one at it is taken, both within 512 MB.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { coil, runCapped } from "../support/capped.mjs";
import { fileOf, freshPath, record } from "../support/scripts.mjs";
import { runTool } from "../support/tools.mjs";

const MB = 1 << 20;
const level = (track, more) => ({ format: 1, vehicle: "bike", track, ...more });
const straight = (length, more) => ({ piece: "straight", length, ...more });
const filled = (unit) => `[${unit.repeat(Math.floor((32 * MB - 8) / unit.length))}0]`;
const replay = JSON.parse(record("gcc", "01", { ticks: 60, inputs: [] }).text);
const progress = JSON.parse(readFileSync(inRoot("tests/fixtures/saves/export-format-1.json"), "utf8"));

const REFUSED = {
  "a file of 33 MB": [() => " ".repeat(33 * MB), /too large; 32 MB/],
  "32 MB of numbers": [() => filled("0,"), /too many values/],
  "32 MB of members": [() => filled('{"abcdefgh":"abcdefghijklmnop"},'), /too many values/],
  "32 MB of escapes": [() => filled(`"${"\\n".repeat(9)}",`), /too many values|none of the game's/],
  "one text of 32 MB in UTF-16": [
    () => Buffer.from(`\ufeff"${"雹".repeat(16 * MB - 3)}"`, "utf16le"),
    /none of the game's/,
  ],
  "a million open brackets": [() => "[".repeat(MB), /nested too deeply; 32/],
  "100,000 unknown keys": [
    () => level([], Object.fromEntries(Array.from({ length: 1e5 }, (_, i) => [`k${i}`, 0]))),
    /unknown key/,
  ],
  "5,001 pieces": [() => level(Array(5001).fill(straight(1))), /5,?000/],
  "20,001 items": [() => level([straight(100, { items: Array(20_001).fill({ item: "coin", at: 1 }) })]), /20,?000/],
  "a piece of 2,001 m": [() => level([straight(2001)]), /2,?000/],
  "a piece 1,001 m wide": [() => level([straight(10, { width: 1001 })]), /1,?000/],
  "21 km of track": [() => coil({ pieces: 100, metres: 21_000 }), /20,?000|20 km/],
  "a track that strays 10 km": [() => level(Array(5).fill(straight(2000))), /8,?000|8 km/],
  "two million faces of pads": [
    () => level([straight(200, { items: Array(20_000).fill({ item: "pad", length: 100, at: 100 }) })]),
    /too many faces; 800000/,
  ],
  "a turret by 1,500 loops in a row": [
    () =>
      level([
        straight(1, { items: [{ item: "turret" }] }),
        ...Array(1500).fill({ piece: "loop", radius: 2, width: 1, rails: "both" }),
      ]),
    /wound too tightly for bullets/,
  ],
  "a script of over an hour": [() => ({ ticks: 216_001, inputs: [] }), /216000/],
  "a replay of over an hour": [() => ({ ...replay, result: { ...replay.result, ticks: 216_001 } }), /216000/],
  "16,385 tricks": [() => ({ ...replay, tricks: Array(16_385).fill({}) }), /16384 are allowed/],
  "257 tuned files": [
    () => ({ ...replay, tuning: Object.fromEntries(Array.from({ length: 257 }, (_, i) => [`${i}.json`, {}])) }),
    /256 are allowed/,
  ],
  "a replay that carries 31 MB": [
    () => ({ ...replay, level: { track: Array(1_900_000).fill("fourteen bytes") } }),
    /carries are too large; 8 MB/,
  ],
  "an export of 40,001 files": [
    () => ({ ...progress, files: Object.fromEntries(Array.from({ length: 40_001 }, (_, i) => [i, ""])) }),
    /40000 are allowed/,
  ],
  "20,001 rows of progress": [() => ({ ...progress, finishes: Array(20_001).fill({}) }), /20000 are allowed/],
};

for (const [name, [make, cause]] of Object.entries(REFUSED)) {
  test(`past a limit comes a clear refusal: ${name}`, () => {
    const { status, stderr } = runCapped(["check", fileOf(make())]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, /^.+:\d+:\d+: /);
    assert.match(stderr, cause);
  });
}

test("a file that never ends is refused", () => {
  assert.match(runCapped(["check", "/dev/zero"]).stderr, /too large/);
});

test("the largest levels are ridden and verified, but are too much for a link", () => {
  const script = fileOf({ ticks: 120, inputs: [{ tick: 0, throttle: 1 }] });
  const out = freshPath();
  for (const width of [1000, 10]) {
    const largest = coil({ pieces: 5000, metres: 19_990, coins: 4, width });
    largest.track[0] = { ...largest.track[0], items: [{ item: "turret" }] };
    const ridden = runCapped(["run", fileOf(largest), "--inputs", script, "--out", out]);
    assert.equal(ridden.status, 0, ridden.stderr);
  }
  assert.equal(runCapped(["verify", out]).status, 0);
  assert.match(runTool("gcc", ["link", out]).stderr, /too much for a link; 512 kB/);
});

test("a track with the most faces that pieces can have is built", () => {
  const tight = { piece: "curve", angle: 22.9, radius: 10, width: 19, rails: "both", bank: 5, rise: 0.2 };
  const items = Array(2).fill({ item: "block" });
  const { status, stderr } = runCapped(["check", fileOf(level(Array(5000).fill({ ...tight, items })))]);
  assert.equal(status, 0, stderr);
});

test("a run of a whole hour is recorded and verified", () => {
  const out = freshPath();
  const script = fileOf({ ticks: 216_000, inputs: [] });
  assert.equal(runCapped(["run", fileOf(level([straight(50)])), "--inputs", script, "--out", out]).status, 0);
  assert.match(runCapped(["verify", out]).stdout, /^verified.*216000 ticks/s);
});
