// Files as people save them: every reader takes the same meaning from each spelling, and refuses what is ambiguous.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { fileOf, freshPath, mashedKeys, record } from "../support/scripts.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const read = (path) => JSON.parse(readFileSync(inRoot(path), "utf8").replace(/^\s*\/\/.*$/gm, ""));
const level = read("tests/fixtures/example-level.json");
const levelPath = fileOf(level);
const script = fileOf({ ticks: 420, inputs: [{ tick: 0, throttle: 1 }] });

const slowBike = JSON.stringify({ ...read("assets/vehicles/bike.json"), top_speed: 20 });

/** A folder for --assets, from the contents at each path. */
function folderOf(files) {
  const folder = freshPath("assets");
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** A run with this asset file: its result, and the hash of all the content that it depends on. */
function contentWith(path, bytes) {
  const folder = folderOf({ [path]: bytes });
  const { content, result } = JSON.parse(record("gcc", levelPath, ["--inputs", script, "--assets", folder]).text);
  return { content, result };
}

const asset = (path) => ({ value: read(`assets/${path}`), meaning: (bytes) => contentWith(path, bytes) });
const answerOf = (args, options) => {
  const { status, stderr, json } = runTool("gcc", [...args, "--json"], options);
  assert.equal(status, 0, stderr);
  return json;
};

const READERS = {
  level: { value: level, meaning: (bytes) => answerOf(["run", fileOf(bytes), "--inputs", script]) },
  terrain: asset("terrains/sand.json"),
  vehicle: asset("vehicles/bike.json"),
  pattern: asset("patterns/ring.json"),
  bullet: asset(`bullets/${read("assets/patterns/ring.json").volleys[0].bullet}.json`),
  script: { value: mashedKeys(1, 200), meaning: (bytes) => answerOf(["run", "01", "--inputs", fileOf(bytes)]) },
  replay: {
    value: JSON.parse(record("gcc", levelPath, ["--bot", "expert"]).text),
    meaning: (bytes) => answerOf(["verify", fileOf(bytes)]),
  },
  "tuned replay": {
    value: JSON.parse(
      record("gcc", "01", ["--inputs", script, "--assets", folderOf({ "vehicles/bike.json": slowBike })]).text,
    ),
    meaning: (bytes) => answerOf(["verify", fileOf(bytes)]),
  },
  progress: {
    value: read("tests/fixtures/saves/export-format-1.json"),
    meaning(bytes) {
      const saved = answerOf(["saves", "--import", fileOf(bytes)], { env: { HAILRIDER_HOME: temporaryFolder() } });
      return [saved.coins, saved.finishes, saved.records, saved.replays.length];
    },
  },
};

const NAME_KEYS = /^(piece|item|terrain|vehicle|pattern|bullet|kind|weather|rider|level|shape|plane|from|sprite)$/;

/** Writes JSON with each key, number and name respelt. */
function spell(value, style, key = "") {
  const { keys = String, number = String, name = String, order = (entries) => entries, comma = "" } = style;
  const list = (parts) => parts.join(",\n") + (parts.length > 0 ? comma : "");
  if (Array.isArray(value)) return `[${list(value.map((element) => spell(element, style)))}]`;
  if (typeof value === "number") return number(value);
  if (typeof value === "string") return JSON.stringify(NAME_KEYS.test(key) ? name(value) : value);
  if (typeof value !== "object") return String(value);
  return `{${list(order(Object.entries(value)).map(([key, member]) => `"${keys(key)}": ${spell(member, style, key)}`))}}`;
}

const upper = (text) => text.toUpperCase();
const SPELLINGS = {
  "a byte order mark, tabs and CRLF": (value) => `\ufeff${JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n")}`,
  "UTF-16, little-endian": (value) => Buffer.from(`\ufeff${JSON.stringify(value)}`, "utf16le"),
  "UTF-16, big-endian": (value) => Buffer.from(`\ufeff${JSON.stringify(value)}`, "utf16le").swap16(),
  "keys backwards": (value) => spell(value, { order: (entries) => entries.reverse() }),
  "numbers with exponents": (value) => spell(value, { number: (number) => upper(number.toExponential()) }),
  "keys and names in capitals": (value) => spell(value, { keys: upper, name: upper }),
  "comments and trailing commas": (value) => `// mine\n${spell(value, { comma: ", /* more */" })} // the end`,
};

for (const [kind, { value, meaning }] of Object.entries(READERS)) {
  test(`a ${kind} file means the same however it is spelt`, () => {
    const expected = meaning(JSON.stringify(value));
    for (const [name, respell] of Object.entries(SPELLINGS)) assert.deepEqual(meaning(respell(value)), expected, name);
  });

  test(`a repeated or misspelt key in a ${kind} file is refused, with its line and the nearest name`, () => {
    const key = Object.keys(value).findLast((name) => name.length > 4);
    const check = (extra) =>
      runTool("gcc", ["check", fileOf(`${JSON.stringify(value).slice(0, -1)},\n\n"${extra}": 1}`)]);
    assert.match(check(upper(key)).stderr, /:3:1: .* is given twice/);
    assert.match(check(`${key}x`).stderr, new RegExp(`:3:1: unknown key .*did you mean "${key}"`));
    if (!value.format) return;
    const { stderr } = runTool("gcc", ["check", fileOf(JSON.stringify(value).replace('"format"', '\n"fromat"'))]);
    assert.match(stderr, /:2:1: unknown key "fromat"; did you mean "format"/);
  });
}

test("a challenge code and a trick's name mean the same however they are saved", () => {
  const { value, meaning } = READERS.replay;
  const tricks = value.tricks.map((trick) => ({ ...trick, name: upper(trick.name) }));
  assert.ok(tricks.length > 0);
  assert.deepEqual(meaning(JSON.stringify({ ...value, tricks })), meaning(JSON.stringify(value)));

  const { link } = answerOf(["link", fileOf(value)]);
  const wide = Buffer.from(`\ufeff${link}\r\n`, "utf16le");
  assert.deepEqual(meaning(wide), meaning(link));
  assert.equal(answerOf(["check", fileOf(wide)]).kind, "challenge");
});

test("a track code is checked however it is saved, and refused if it is cut off", () => {
  const code = readFileSync(inRoot("tests/fixtures/tracks/format-1-ghost.txt"), "utf8");
  for (const saved of [code, Buffer.from(`\ufeff${code}`, "utf16le")]) {
    assert.deepEqual(answerOf(["check", fileOf(saved)]), { ok: true, kind: "track" });
  }
  const { stderr } = runTool("gcc", ["check", fileOf(code.slice(0, 40), "cut.txt")]);
  assert.match(stderr, /cut\.txt:1:1: the track code is cut off/);
});

test("iconv and TextDecoder make the same text of UTF-16, whole or damaged", () => {
  const cases = {
    '{"format": 1, "track": [], "é雹🏍": 1}': /1:28: unknown key "é雹🏍"/,
    '{"format": 1, "track": [], /* \ud83c */ "\udfcd\ud83cx": 1}': /:1:\d: .*save it as UTF-8/,
    '{"format": 1, "\ud83c': /1:16: the file is cut off: expected a closing quote/,
  };
  for (const [text, expected] of Object.entries(cases)) {
    const marked = Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [marked, Buffer.concat([marked, Buffer.from("}")]), Buffer.from(marked).swap16()]) {
      for (const build of ["gcc", "wasm"]) assert.match(runTool(build, ["check", fileOf(bytes)]).stderr, expected);
    }
  }
});

test("UTF-16 with no byte order mark is refused, with advice to save it as UTF-8", () => {
  const codes = ["tracks/format-1.txt", "replays/format-1.txt"].map((path) =>
    readFileSync(inRoot("tests/fixtures", path), "utf8"),
  );
  for (const text of [...Object.values(READERS).map(({ value }) => JSON.stringify(value)), "// mine\n{}", ...codes]) {
    for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      for (const command of [["check"], ["verify"], ["saves", "--import"]]) {
        const { status, stderr } = runTool("gcc", [...command, fileOf(bytes, "wide.json")]);
        assert.equal(status, 2);
        assert.match(stderr, /wide\.json:1:[12]: .*save it as UTF-8/, `${command} of ${text.slice(0, 20)}`);
      }
    }
  }
});

test("an asset's path means the same in any letter case, and may be given only once", () => {
  assert.deepEqual(contentWith("Vehicles/Bike.JSON", slowBike), contentWith("vehicles/bike.json", slowBike));
  const twins = folderOf({ "vehicles/bike.json": slowBike, "vehicles/Bike.json": slowBike });
  assert.match(runTool("gcc", ["levels", "--assets", twins]).stderr, /only in letter case; keep one/);
  const { value } = READERS["tuned replay"];
  const twice = { ...value, tuning: { ...value.tuning, "VEHICLES/bike.json": {} } };
  assert.match(runTool("gcc", ["verify", fileOf(twice)]).stderr, /"VEHICLES\/bike.json" is given twice/);
});

test("a refusal names what was found, and what was probably meant", () => {
  const REFUSALS = [
    ["", /:1:1: .* it is empty/],
    ['{"format": NaN}', /:1:12: found 'NaN', expected a value/],
    [{ ...level, track: [{ peice: "ramp" }] }, /unknown key "peice"; did you mean "piece"/],
    [{ ...READERS.progress.value, kind: "progres" }, /unknown kind "progres"; did you mean "progress"/],
    [{ ...READERS.bullet.value, mask: ["players"] }, /unknown mask "players"; did you mean "player"/],
    [{ ...read("assets/vehicles/kart.json"), remarks: "" }, /allowed: format, .*\w, \.\.\.\n/],
  ];
  for (const [file, message] of REFUSALS) assert.match(runTool("gcc", ["check", fileOf(file)]).stderr, message);
});
