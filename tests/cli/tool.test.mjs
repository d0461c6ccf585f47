// The tool's commands, its errors and its exit statuses.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, inRoot } from "../../tools/paths.mjs";
import { fileOf, freshPath, record } from "../support/scripts.mjs";
import { TOOLS, runTool, temporaryFolder } from "../support/tools.mjs";

const tool = (...args) => runTool("sanitize", args);
const pad = fileOf({ format: 1, vehicle: "bike", track: [{ piece: "straight", length: 2000, width: 1000 }] });

function trace(level, script) {
  const path = freshPath("trace.csv");
  const { json } = tool("run", level, "--inputs", fileOf(script), "--trace", path, "--json");
  const [header, ...rows] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const parse = (cell) => (Number.isNaN(Number(cell)) ? cell : Number(cell));
  return { json, header, rows: rows.map((row) => Object.fromEntries(header.map((key, i) => [key, parse(row[i])]))) };
}

test("levels lists the campaign in order, and the extras when asked", () => {
  const levels = runTool("gcc", ["levels", "--json"]).json;
  assert.deepEqual(
    levels.slice(0, 3).map(({ id }) => id),
    ["01", "02", "03"],
  );
  for (const { id, name, vehicles, medals } of levels) {
    assert.ok(/^\d\d$/.test(id) && name && vehicles.length > 0);
    assert.ok(medals.bronze >= medals.silver && medals.silver >= medals.gold && medals.gold >= medals.author);
  }
  assert.equal(runTool("gcc", ["levels", "--all", "--json"]).json.length, readdirSync(inRoot("assets/levels")).length);
});

test("check knows every asset's kind, in its folder or out of it", () => {
  const files = readdirSync(inRoot("assets"), { recursive: true }).filter((file) => file.endsWith(".json"));
  for (const path of files.map((file) => `assets/${file}`)) {
    const expected = { ok: true, kind: path.split("/").at(-2).slice(0, -1) };
    assert.deepEqual(runTool("gcc", ["check", path, "--json"]).json, expected, path);
    assert.deepEqual(runTool("gcc", ["check", fileOf(readFileSync(inRoot(path))), "--json"]).json, expected, path);
  }
});

test("check knows scripts, replays, challenge codes and saved progress", () => {
  const { path } = record("gcc", "01", { ticks: 10, inputs: [] });
  const progress = freshPath();
  tool("saves", "--export", progress);
  const files = {
    script: fileOf({ ticks: 1, inputs: [] }),
    replay: path,
    challenge: fileOf(tool("link", path).stdout),
    progress,
  };
  for (const [kind, file] of Object.entries(files))
    assert.deepEqual(tool("check", file, "--json").json, { ok: true, kind });
  assert.deepEqual(tool("check", fileOf(tool("script", path).stdout), "--json").json, { ok: true, kind: "script" });
});

test("a bad file exits 2 with its own name, the place and the cause", () => {
  const cases = [
    ['{"format": 1, "vehicle": "bike",\n "track": [{"piece": "straigt"}]}', 2, 22, /did you mean "straight"/],
    ['{"ticks": 9, "inputs": [\n{"tick": 0, "throttle": 2}]}', 2, 25, /from 0 to 1/],
    ['{"ticks": 9, "inputs": [{"tick": 5},\n{"tick": 4}]}', 2, 10, /order/],
    ['{"ticks": 9, "inputs": [{"tick": 0,\n"stear": 1}]}', 2, 1, /did you mean "steer"/],
    ['{"format": 1, "kind": "bike",\n"top_speed": 900}', 2, 14, /from 2 to 80/],
    ['{"format": 1, "volleys": [\n{"bullet": "nothing"}]}', 2, 12, /unknown bullet/],
    ["[1, 2]", 1, 1, /none of the game's files/],
    ["", 1, 1, /cut off/],
  ];
  for (const [text, line, column, cause] of cases) {
    const path = fileOf(text);
    const { status, json, stderr } = tool("check", path, "--json");
    assert.deepEqual([status, json.ok], [2, false]);
    assert.ok(stderr.startsWith(`${path}:${line}:${column}: `), stderr);
    assert.match(stderr, cause);
  }
});

test("bad usage exits 2 with a reason, and one JSON value if asked", () => {
  const script = fileOf({ ticks: 1, inputs: [] });
  const cases = [
    [[], /a command is needed/],
    [["verfy"], /did you mean "verify"/],
    [["verify"], /needs a REPLAY/],
    [["levels", "extra"], /too many/],
    [["run", "01"], /--bot/],
    [["run", "01", "--bot", "expert", "--inputs", script], /not both/],
    [["run", "01", "--bot", "novice"], /expert, casual/],
    [["run", "01", "--bot"], /--bot needs/],
    [["run", "01", "--bot", "casual", "--seed", "1.5"], /whole number/],
    [["run", "01", "--bot", "casual", "--sed", "1"], /did you mean "seed"/],
    [["run", "01", "--bot", "casual", "--vehicle", "tank"], /unknown vehicle/],
    [["run", "01", "--bot", "casual", "--upgrades", "1,4,0"], /from 0 to 3/],
    [["run", "01", "--bot", "casual", "--upgrades", "1,2"], /such as/],
    [["play", "02", "--ghost", record("gcc", "01", { ticks: 1, inputs: [] }).path], /a run of level 01/],
    [["run", "99", "--bot", "casual"], /no such level/],
    [["run", freshPath(), "--bot", "casual"], /cannot be read/],
    [["run", ROOT, "--bot", "casual"], /cannot be read/],
    [["run", "01", "--inputs", script, "--out", script], /overwritten/],
    [["run", "01", "--inputs", script, "--out", `${freshPath()}/none/replay.json`], /cannot be written/],
    [["levels", "--assets", freshPath()], /cannot be listed/],
    [["bench", "nothing"], /unknown bench/],
    [["bench", "seek", "--count", "0"], /from 1 to/],
  ];
  for (const [args, reason] of cases) {
    const { status, json, stderr } = tool(...args, "--json");
    assert.deepEqual([status, json.verdict], [2, "unreadable"], args.join(" "));
    assert.match(stderr, reason);
  }
  assert.deepEqual(tool("verfy").stdout, "");
});

test("help names every command, and each command's options", () => {
  const { status, stdout } = tool("--help");
  assert.equal(status, 0);
  for (const name of ["levels", "check", "run", "verify", "compare", "link", "bench", "play", "watch"]) {
    assert.match(stdout, new RegExp(`^  ${name} `, "m"));
  }
  assert.match(tool("run", "--help").stdout, /--trace FILE\.csv/);
});

test("a script's values hold until they change, and the run stops at its last tick", () => {
  const inputs = [
    { tick: 0, throttle: 1 },
    { tick: 300, steer: 1, focus: 1 },
    { tick: 900, focus: 0 },
  ];
  const { json, header, rows } = trace(pad, { ticks: 1000, inputs });
  assert.equal(header.slice(0, 14).join(), "tick,x,y,z,vx,vy,vz,heading,pitch,grounded,terrain,health,score,bullets");
  assert.deepEqual([json.finished, json.ticks, rows.length, rows[0].tick], [false, 1000, 1000, 1]);
  assert.deepEqual(
    [299, 300, 999].map((i) => [rows[i].throttle, rows[i].steer, rows[i].focus]),
    [
      [1, 0, 0],
      [1, 1, 1],
      [1, 1, 0],
    ],
  );
  assert.ok(rows[99].vx > 0 && rows[400].z > 0 && rows[200].terrain === "asphalt");
  assert.ok(
    rows.slice(350).every((row, i) => row.heading > rows[349 + i].heading),
    "heading grows through a right turn",
  );
});

test("a trace's pitch grows nose-up, and a flip leaves its heading alone", () => {
  const track = [
    { piece: "straight", length: 120 },
    { piece: "ramp", length: 12, rise: 4 },
    { piece: "gap", length: 1, rise: -30 },
    { piece: "straight", length: 300, width: 30 },
  ];
  const level = fileOf({ format: 1, vehicle: "bike", track });
  const takeOff = trace(level, { ticks: 600, inputs: [{ tick: 0, throttle: 1 }] }).rows.find((row) => row.x > 131);
  assert.ok(takeOff.pitch > 15);
  const { rows } = trace(level, {
    ticks: takeOff.tick + 90,
    inputs: [
      { tick: 0, throttle: 1 },
      { tick: takeOff.tick, action: 1 },
    ],
  });
  assert.ok(rows.some((row) => Math.abs(row.pitch) > 150 && row.grounded === 0));
  assert.ok(rows.every((row) => Math.abs(row.heading) < 5));
});

test("a run stops at the finish, and its events are in order", () => {
  const { status, json } = tool(
    "run",
    "01",
    "--inputs",
    fileOf({ ticks: 9000, inputs: [{ tick: 0, throttle: 1 }] }),
    "--json",
  );
  assert.deepEqual([status, json.finished], [0, true]);
  assert.deepEqual(Object.keys(json), [
    "finished",
    "ticks",
    "score",
    "faults",
    "coins",
    "peakBullets",
    "hash",
    "medal",
    "events",
  ]);
  assert.equal(json.events.find(({ type }) => type === "finish").tick, json.ticks);
  assert.ok(json.events.every((event, i) => i === 0 || event.tick >= json.events[i - 1].tick));
});

test("a bot's seed decides its run", () => {
  const hash = (seed) => runTool("gcc", ["run", "02", "--bot", "casual", `--seed=${seed}`, "--json"]).json.hash;
  assert.equal(hash(5), hash(5));
  assert.notEqual(hash(5), hash(6));
});

test("the wasm build says that it has no window", () => {
  const { status, stderr } = runTool("wasm", ["play", "01"]);
  assert.equal(status, 2);
  assert.match(stderr, /no window/);
});

test("text from a file stays text in the terminal and in a trace", () => {
  const hostile = "\u001b[2J\u009b\u202e\nx";
  const track = [{ piece: "straight", length: 50 }];
  const assets = temporaryFolder();
  for (const folder of ["levels", "terrains"]) mkdirSync(join(assets, folder));
  writeFileSync(join(assets, "levels/41.json"), JSON.stringify({ format: 1, name: hostile, vehicle: "bike", track }));
  for (const args of [
    ["check", fileOf({ format: 1, vehicle: hostile, track })],
    ["check", fileOf({ format: 1, vehicle: "bike", track, [hostile]: 1 })],
    ["levels", "--assets", assets],
  ]) {
    const { stdout, stderr } = runTool("gcc", args);
    assert.ok((stdout + stderr).includes("\\u001b[2J\\u009b\\u202e\\u000ax"), stdout + stderr);
  }

  const sand = readFileSync(inRoot("assets/terrains/sand.json"), "utf8").replace(/"id": \d+/, '"id": 30');
  writeFileSync(join(assets, "terrains/=1+1,x.json"), sand);
  const path = freshPath("trace.csv");
  const level = fileOf({ format: 1, vehicle: "bike", track: [{ ...track[0], terrain: "=1+1,x" }] });
  tool("run", level, "--assets", assets, "--inputs", fileOf({ ticks: 9, inputs: [] }), "--trace", path);
  assert.match(readFileSync(path, "utf8"), /,1,"'=1\+1,x",100,/);
});

test("a huge number is refused by its key, and a zero character as such", () => {
  assert.match(
    tool("check", fileOf('{"track": [{"length": 1e999}]}')).stderr,
    /:1:23: "length" holds a number that is too large/,
  );
  assert.match(tool("check", fileOf('{"name": "a\\u0000"}')).stderr, /a character that a name or a text cannot hold/);
});

test("a write that fails leaves the old file whole", () => {
  const folder = temporaryFolder();
  const path = join(folder, "run.json");
  writeFileSync(path, "precious");
  const limited = `trap "" XFSZ; ulimit -f 1; exec "$@"`;
  const { status, stderr } = spawnSync("bash", [
    "-c",
    limited,
    "bash",
    ...TOOLS.gcc,
    "run",
    "01",
    "--bot",
    "casual",
    "--out",
    path,
  ]);
  assert.equal(status, 2);
  assert.match(String(stderr), /cannot be written/);
  assert.deepEqual([readFileSync(path, "utf8"), readdirSync(folder)], ["precious", ["run.json"]]);
});

const JUMP = [
  { piece: "straight", length: 150, width: 20 },
  { piece: "ramp", length: 16, rise: 3.5 },
  { piece: "gap", length: 5, rise: -3.5 },
  { piece: "straight", length: 120 },
];
const HOLD_THROTTLE = { ticks: 900, inputs: [{ tick: 0, throttle: 1 }] };

test("a trace says what the wheels are on", () => {
  const { rows } = trace(fileOf({ format: 1, sim: 3, vehicle: "bike", track: JUMP }), HOLD_THROTTLE);
  assert.deepEqual([...new Set(rows.map((row) => `${row.surface} ${row.grounded}`))], ["road 1", "air 0"]);
});

test("a result has the medal that it is worth, from run and from verify", () => {
  const ride = (medals, script, ...options) => {
    const [level, out] = [fileOf({ format: 1, sim: 3, vehicle: "bike", medals, track: JUMP }), freshPath()];
    const { json } = runTool("gcc", ["run", level, "--inputs", fileOf(script), "--out", out, "--json", ...options]);
    assert.equal(runTool("gcc", ["verify", out, "--json"]).json.medal, json.medal);
    return json;
  };
  const { ticks, medal } = ride(undefined, HOLD_THROTTLE);
  assert.equal(medal, "none");
  const from = (author) => ({ author, gold: author + 1, silver: author + 2, bronze: author + 3 });
  const won = [0, 1, 2, 3, 4].map((short) => ride(from(ticks - short), HOLD_THROTTLE).medal);
  assert.deepEqual(won, ["author", "gold", "silver", "bronze", "none"]);
  assert.equal(ride(from(ticks), { ...HOLD_THROTTLE, ticks: 100 }).medal, "none");
  assert.equal(ride(from(ticks), HOLD_THROTTLE, "--upgrades", "3").medal, "gold");
});

test("the blind bot keeps its lane into harm, and flips once on a jump that has time for two", () => {
  const hazard = { piece: "straight", length: 60, items: [{ item: "hazard", at: 30, side: -3.5, width: 2 }] };
  const level = fileOf({ format: 1, sim: 3, vehicle: "bike", track: [...JUMP, hazard] });
  const ride = (lane) => tool("run", level, "--bot", "blind", "--lane", lane, "--json").json.events;
  const hits = (events) => events.filter(({ type }) => type === "hit").length;
  assert.equal(hits(ride(3.5)), 0);
  const events = ride(-3.5);
  assert.equal(hits(events), 1);
  assert.deepEqual(
    events.filter(({ type }) => type === "trick").map(({ name, count }) => [name, count]),
    [["backflip", 1]],
  );
  for (const lane of ["left", "nan", "1e9", ""])
    assert.match(tool("run", level, "--bot", "blind", "--lane", lane).stderr, /--lane/);
  assert.match(tool("run", level, "--bot", "casual", "--lane", 1).stderr, /only for --bot blind/);
});

test("--ticks cuts a run short, and leaves a shorter one as it is", () => {
  const ride = (...flags) => tool("run", "01", "--bot", "author", ...flags, "--json").json;
  const [whole, cut] = [ride(), ride("--ticks", 300)];
  assert.deepEqual([cut.finished, cut.ticks, cut.medal], [false, 300, "none"]);
  assert.deepEqual(ride("--ticks", whole.ticks + 1), whole);
  assert.match(tool("run", "01", "--bot", "author", "--ticks", 0).stderr, /--ticks/);
});
