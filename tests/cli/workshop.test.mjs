// The commands script, splits and board.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHASED, CHASED_RUNS } from "../support/final-front.mjs";
import { RELEASE, RELEASED_RUNS, released } from "../support/release.mjs";
import { fileOf, freshPath, record, waggledStick } from "../support/scripts.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const tool = (...args) => runTool("gcc", [...args, "--json"]);

test("a replay's script rides the same, with its vehicle, rules, tuning and level", () => {
  const fresh = record("gcc", "01", [
    "--inputs",
    fileOf(waggledStick(3, 900)),
    "--vehicle",
    "swift",
    "--upgrades",
    "1,2,3",
  ]);
  const old = RELEASED_RUNS.filter((path) => !/\d\d\.json$/.test(path) || path.includes("01"));
  assert.ok(old.length > 5);
  for (const path of [fresh.path, ...old.map((name) => join(RELEASE, name))]) {
    const script = fileOf(tool("script", path).stdout);
    const { level } = JSON.parse(readFileSync(script, "utf8"));
    const { hash } = tool("verify", path).json;
    for (const operand of typeof level === "string" ? [level] : [script])
      assert.equal(tool("run", operand, "--inputs", script).json.hash, hash, path);
  }
  assert.equal(tool("script", fileOf({ ...JSON.parse(fresh.text), sim: 99 })).status, 3);
});

test("the solver starts from a script", () => {
  const track = [{ piece: "straight", length: 80 }];
  const run = record("gcc", fileOf({ format: 1, sim: 2, vehicle: "bike", track }), [
    "--bot",
    "casual",
    "--vehicle",
    "swift",
  ]);
  const [script, out] = [freshPath(), freshPath()];
  tool("script", run.path, "--out", script);
  assert.ok(tool("solve", script, "--from", script, "--passes", "1", "--out", out).json.ticks <= run.result.ticks);
  assert.equal(JSON.parse(readFileSync(out, "utf8")).vehicles.bike.name, "swift");
});

test("splits add up, leave out what a run did not reach, and are of one level", () => {
  const runs = [["--bot", "casual"], ["--bot", "author"], { ticks: 900, inputs: [{ tick: 0, throttle: 1 }] }].map(
    (driver) => record("gcc", "01", driver),
  );
  const { sectors, sumOfBest } = tool("splits", ...runs.map(({ path }) => path)).json;
  const total = (pick) => sectors.reduce((sum, { ticks }) => sum + pick(ticks), 0);
  assert.deepEqual(
    [total((ticks) => ticks[0]), total((ticks) => ticks[1])],
    [runs[0].result.ticks, runs[1].result.ticks],
  );
  assert.equal(
    sumOfBest,
    total((ticks) => Math.min(...ticks.filter((one) => one !== null))),
  );
  assert.ok(sectors[0].ticks[2] > 0 && sectors.at(-1).ticks[2] === null);
  const other = tool("splits", runs[0].path, join(RELEASE, "replays/01.json"));
  assert.deepEqual([other.status, /01\.json:1:1: .*another level or version/.test(other.stderr)], [2, true]);
});

test("a board ranks what verifies, refuses the rest with a reason, and checks only what is new", () => {
  const [folder, site] = [temporaryFolder(), join(temporaryFolder(), "site")];
  const put = (name, value) =>
    writeFileSync(join(folder, name), typeof value === "string" ? value : JSON.stringify(value));
  const { files } = released("export.json");
  const [starter, garage, custom] = ["55cabb0386ec553b", "0333ac60f9460aed", "0f81152e79a61bd2"].map((id) =>
    JSON.parse(files[`replays/${id}.json`]),
  );
  put("m.json", { ...starter, name: '<script>"Ann"' });
  put("link.txt", `Mine: ${runTool("gcc", ["link", fileOf({ ...garage, name: "بوب" })]).stdout}`);
  put("track.json", custom);
  put("edited.json", { ...starter, result: { ...starter.result, score: 999999 } });
  put("bot.json", record("gcc", "01", ["--bot", "casual"]).text);
  put("notes.txt", "hello");
  const board = () => tool("board", folder, "--out", site, "--url", "https://example.test/play/").json;
  const first = board();
  assert.deepEqual(
    first.entries.map(({ sim, name, ticks, file }) => [sim, name, ticks, file]),
    [
      [1, '<script>"Ann"', 1605, "m.json"],
      [1, "بوب", 1609, "link.txt"],
      [1, "", 665, "track.json"],
    ],
  );
  assert.deepEqual(
    first.refused.map(({ file, reason }) => `${file} ${reason.split(/[:,]/)[0]}`),
    ["bot.json unranked", "edited.json altered", "notes.txt found 'hello'"],
  );
  const page = readFileSync(join(site, "index.html"), "utf8");
  assert.deepEqual([page.match(/<table/g).length, page.includes("<script")], [3, false]);
  const [, link] = /href="(https:\/\/example\.test\/play\/\?watch#.*?)"/.exec(page);
  assert.equal(tool("verify", fileOf(link)).json.ranked, true);

  put("a-repeat.json", { ...starter, name: '<script>"Ann"', title: "Again" });
  utimesSync(join(folder, "a-repeat.json"), 1, 1);
  const second = board();
  assert.deepEqual([first.checked, second.checked, second.entries], [6, 1, first.entries]);
  assert.deepEqual(second.refused, [
    { file: "a-repeat.json", reason: "a copy: it has the very inputs of m.json" },
    ...first.refused,
  ]);
  put("a-twin.json", { ...starter, name: '<script>"Ann"' });
  for (const { checked, entries, refused } of [board(), board()])
    assert.deepEqual([checked, entries.length, refused.length], [0, 3, 5]);
  assert.equal(tool("board", folder, "--out", folder).status, 2);
});

const { tapped, held, caught } = CHASED_RUNS;
const linkOf = (run) => runTool("gcc", ["link", fileOf(run), "--url", "https://example.test/"]).stdout.trim();

/** Writes these files into a new folder, and makes its board twice: afresh, and from memory. */
function boardOf(files, folder = temporaryFolder()) {
  for (const [name, value] of files) {
    const path = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
    writeFileSync(path, typeof value === "string" ? value : JSON.stringify(value));
  }
  const [site, strict] = [join(folder, "site"), new TextDecoder("utf-8", { fatal: true })];
  const ask = () => runTool("gcc", ["board", folder, "--out", site, "--json"], { encoding: "buffer" }).stdout;
  const [first, second] = [ask(), ask()].map((bytes) => JSON.parse(strict.decode(bytes)));
  assert.deepEqual(second, { ...first, checked: 0 });
  return { ...first, page: strict.decode(readFileSync(join(site, "index.html"))) };
}

test("a run says whether it was caught, and is altered if that is edited", () => {
  const [escape, loss] = [1, 0].map((throttle) =>
    record("gcc", fileOf(CHASED), { ticks: 900, inputs: [{ tick: 0, throttle }] }),
  );
  assert.deepEqual([escape.result.caught, loss.result.caught], [false, true]);
  assert.equal(tool("verify", loss.path).json.verdict, "verified");
  assert.equal(tool("verify", fileOf(loss.text.replace('"caught":true', '"caught":false'))).json.verdict, "mismatch");
  for (const old of [tapped, held, caught]) {
    const answer = tool("verify", fileOf(linkOf(old))).json;
    assert.deepEqual([answer.ranked, answer.caught, answer.hash], [true, old === caught, old.result.hash]);
  }
});

test("splits has no sector that a front cut short, and takes one track under any medals", () => {
  const fresh = record("gcc", fileOf(CHASED), { ticks: 900, inputs: [] }).path;
  const { sectors, sumOfBest } = tool("splits", fileOf(linkOf(tapped)), fileOf(held), fileOf(caught), fresh).json;
  assert.equal(sectors.length, 2);
  for (const { ticks } of sectors) assert.deepEqual(ticks.map(Boolean), [true, true, false, false]);
  assert.equal(sumOfBest, Math.min(...sectors[0].ticks.slice(0, 2)) + Math.min(...sectors[1].ticks.slice(0, 2)));
});

test("one track has one table under any medals, with those who finished first, by their times", () => {
  const { entries, page } = boardOf(Object.entries(CHASED_RUNS));
  assert.deepEqual(
    entries.map((entry) => [entry.file, entry.caught]),
    [
      ["held", false],
      ["tapped", false],
      ["caught", true],
    ],
  );
  assert.equal(page.match(/<table/g).length, 1);
  const rows = [...page.matchAll(/<tr><td>(\d).*?<\/small><td>(.*?)<td>/g)].map((row) => `${row[1]} ${row[2]}`);
  assert.deepEqual(rows, ["1 0:06.50", "2 0:06.63", "3 4&nbsp;m"]);
});

test("a board reads subfolders and every link of a file, and names all that it leaves out", () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "week/2"), { recursive: true });
  symlinkSync(folder, join(folder, "week/loop"));
  const [ann, bob] = [linkOf({ ...held, name: "Ann" }), linkOf({ ...caught, name: "Bob" })];
  const chat = `Ann: ${ann}\r\nCut: ${ann.slice(0, 60)}\r\nBob: <${bob}>`;
  const { entries, refused } = boardOf(
    [
      ["week/2/run.json", tapped],
      ["chat.txt", chat],
    ],
    folder,
  );
  const sources = (list) => list.map(({ file, link = "" }) => `${file}${link}`);
  assert.deepEqual(sources(entries), ["chat.txt1", "week/2/run.json", "chat.txt3"]);
  assert.deepEqual(sources(refused), ["chat.txt2", "week/loop"]);
});

test("riders who only hold the throttle share a place, but a busier run under another name is a copy", () => {
  const { entries, refused, page } = boardOf([
    ["1", { ...held, name: "Ann" }],
    ["2", { ...held, name: "Bob" }],
    ["3", held],
    ["4", held],
    ["5", { ...tapped, name: "Cy" }],
    ["6", { ...tapped, name: "Thief" }],
  ]);
  assert.deepEqual([entries.length, page.match(/<tr><td>1</g).length], [5, 4]);
  assert.deepEqual(refused, [{ file: "6", reason: "a copy: it has the very inputs of 5" }]);
});

test("a file name in Latin-1 leaves the page and the answer in UTF-8", () => {
  const { entries, refused, page } = boardOf([
    ["José.json", tapped],
    ["Zoë.json", tapped],
  ]);
  assert.deepEqual([entries[0].file, refused[0].file], ["Jos\ufffd.json", "Zo\ufffd.json"]);
  assert.match(page, /Jos\ufffd/);
});
