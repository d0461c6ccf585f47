// Boards and short codes, as a player's game asks for them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { madeUpName } from "../../web/protocol/names.js";
import { heavyLevels } from "../support/heavy.mjs";
import { SPRINT, challengeOf, heldAfter, playerRun, tappedThenHeld } from "../support/players.mjs";
import { fileOf, record } from "../support/scripts.mjs";
import { newKey, tagOf, useServer } from "../support/server.mjs";
import { runTool, temporaryFolder } from "../support/tools.mjs";

const server = useServer();

const post = (body, key = newKey()) => server.ask("POST", "/api/runs", { key, body });
const get = async (path, key) => (await server.ask("GET", `/api/${path}`, { key })).json;
const refusalOf = ({ status, json }) => (assert.ok(json.error, JSON.stringify(json)), `${status} ${json.code}`);
const boardOf = ({ json }) => `boards/${json.id.split(".")[0]}`;
const rowsOf = (entries) => entries.map(({ rank, name, you }) => `${rank} ${name}${you ? " (you)" : ""}`);

let tracks = 0;
/** A track of its own has a board of its own. */
const newTrack = () => fileOf({ ...SPRINT, track: [{ piece: "straight", length: 40 + tracks++ }] });
const today = () => new Date().toISOString().slice(0, 10);

test("a posted run is ranked, listed and served, and posting it again changes nothing", async () => {
  const [run, key] = [playerRun("01", heldAfter(0), "Ann"), newKey()];
  assert.deepEqual(await get("boards/01"), { of: 0, entries: [] });
  const { status, json } = await post(run, key);
  assert.deepEqual([status, json.rank, json.of], [200, 1, 1]);
  for (const again of [run, challengeOf(run), { ...run, name: "Other" }])
    assert.deepEqual((await post(again, key)).json, json);
  const entries = [{ rank: 1, name: "Ann", ticks: run.result.ticks, id: json.id }];
  assert.deepEqual(await get("boards/01"), { of: 1, entries });
  assert.deepEqual(await get(`runs/${json.id}`), run);
});

test("a board keeps each player's best, shares a rank among equals, and names the rider just ahead", async () => {
  const track = newTrack();
  const [ann, bob, cy, dee] = [newKey(), newKey(), newKey(), newKey()];
  const ride = (key, name, wait) => post(challengeOf(playerRun(track, heldAfter(wait), name)), key);
  await ride(ann, "Ann", 10);
  await ride(bob, "Bob", 10);
  await ride(cy, "Cy", 300);
  const first = await ride(dee, "Dee", 600);
  assert.deepEqual([first.json.rank, first.json.of, first.json.ahead.name], [4, 4, "Cy"]);
  assert.deepEqual((await ride(dee, "Dee", 700)).json, first.json);
  const better = await ride(dee, "Dee", 20);
  assert.deepEqual([better.json.rank, better.json.of, better.json.ahead.rank], [3, 4, 1]);
  assert.equal(refusalOf(await server.ask("GET", `/api/runs/${first.json.id}`)), "404 no-run");
  assert.deepEqual(await get(`${boardOf(better)}/me`, dee), better.json);

  const { entries, around } = await get(boardOf(better), bob);
  assert.deepEqual(rowsOf(entries), ["1 Ann", "1 Bob (you)", "3 Dee", "4 Cy"]);
  assert.deepEqual(around, entries);
  const body = { tags: [tagOf(cy), tagOf(newKey())] };
  const friends = await server.ask("POST", `/api/${boardOf(better)}/friends`, { key: ann, body });
  assert.deepEqual(rowsOf(friends.json.entries), ["1 Ann (you)", "4 Cy"]);
  const served = fileOf(await get(`runs/${better.json.id}`));
  assert.equal(runTool("gcc", ["verify", served, "--json"]).json.ranked, true);
  for (const secret of [bob, tagOf(bob), createHash("sha256").update(bob).digest("hex").slice(0, 16)])
    assert.ok(!JSON.stringify([entries, around, friends.json]).includes(secret));
});

test("a run that does not count is refused with its cause, here as by the tool's board", async () => {
  const good = playerRun("01", tappedThenHeld(0));
  const { json } = await post(good);
  const cases = {
    "422 altered": { ...good, result: { ...good.result, score: 99999 } },
    "422 bot": record("gcc", "01", ["--bot", "casual"]).text,
    "422 unranked": record("gcc", "01", heldAfter(0)).text,
    "422 author": playerRun("01", ["--bot", "author"]),
    "409 copy": { ...good, name: "Thief" },
    "422 other-version": { ...good, sim: 999 },
    "400 unreadable": JSON.stringify(good).slice(0, 300),
  };
  for (const [refusal, body] of Object.entries(cases)) assert.equal(refusalOf(await post(body)), refusal);
  assert.equal((await get("boards/01")).of, json.of);

  const folder = temporaryFolder();
  [good, ...Object.values(cases)].forEach((body, i) => copyFileSync(fileOf(body), join(folder, `${i}`)));
  const { entries, refused } = runTool("gcc", ["board", folder, "--out", temporaryFolder(), "--json"]).json;
  assert.deepEqual([entries.length, refused.length], [1, Object.keys(cases).length]);
});

test("a copy is known even after its rider has done better", async () => {
  const [track, key] = [newTrack(), newKey()];
  const [old, better] = [30, 0].map((wait) => playerRun(track, tappedThenHeld(wait)));
  for (const run of [old, better]) assert.equal((await post(run, key)).status, 200);
  assert.equal(refusalOf(await post(old)), "409 copy");
});

test("a day's Outrun is ranked by distance, and only today's takes runs", async () => {
  const level = `outrun-${today().replaceAll("-", "")}`;
  const runs = [
    [],
    [
      { tick: 0, throttle: 1 },
      { tick: 200, throttle: 0, brake: 1 },
    ],
  ].map((inputs) => playerRun(level, { ticks: 6000, inputs }));
  const replies = [await post(runs[0]), await post(runs[1])];
  // The day may have turned since the runs were ridden.
  if (level.endsWith(today().replaceAll("-", ""))) {
    assert.deepEqual(
      replies.map(({ json }) => json.rank),
      [1, 1],
    );
    const { entries } = await get(`boards/${level}`);
    assert.deepEqual(
      entries.map(({ distance }) => distance),
      [runs[1].result.distance, runs[0].result.distance],
    );
  }
  const stand = { ticks: 6000, inputs: [] };
  assert.equal(refusalOf(await post(playerRun("outrun-20261230", stand))), "422 other-day");
  assert.equal(refusalOf(await post(playerRun("outrun-7", stand))), "404 no-board");
});

test("a run on a track is served without the rude name that its poster gave the track, and still verifies", async () => {
  const { name: _, ...unnamed } = { ...SPRINT, track: [{ piece: "straight", length: 39 }] };
  const posted = await post(playerRun(fileOf({ ...unnamed, Name: "sh1t hill" }), heldAfter(0)));
  const { text, json } = await server.ask("GET", `/api/runs/${posted.json.id}`);
  assert.doesNotMatch(text, /sh1t/);
  assert.deepEqual([json.title, json.level.name], ["Track", "Track"]);
  assert.equal(boardOf(await post(text)), boardOf(posted));
});

test("a name is filtered and stays text, and only its own key renames or removes a player", async () => {
  const [track, key, stranger] = [newTrack(), newKey(), newKey()];
  const posted = await post(playerRun(track, heldAfter(0), "sh1t rider"), key);
  const names = async () => (await get(boardOf(posted))).entries.map(({ name }) => name);
  assert.deepEqual([await names(), (await get(`runs/${posted.json.id}`)).name], [[madeUpName(key)], madeUpName(key)]);
  const rename = async (name, as = key) => (await server.ask("PUT", "/api/me", { key: as, body: { name } })).json.name;
  for (const name of ["", "f u c k", "ｓｈｉｔ", "\u3164\u200b", "me.example.com", "555 123 4567", 7, { length: 1 }])
    assert.equal(await rename(name), madeUpName(key), JSON.stringify(name));
  for (const name of ["Zoë 小明", "Cassandra", "Max 2016", `<b>"'); --$&</b>`]) assert.equal(await rename(name), name);
  assert.equal(await rename(`\u202eA\nB${"x".repeat(99)}`), `A B${"x".repeat(21)}`);

  await rename("Mine");
  await rename("Theirs", stranger);
  await server.ask("DELETE", "/api/me", { key: stranger });
  assert.deepEqual(await names(), ["Mine"]);
  const code = await server.ask("POST", "/api/codes", { key, body: challengeOf(playerRun(track, heldAfter(5))) });
  assert.deepEqual((await server.ask("DELETE", "/api/me", { key })).json, { boards: 1, done: true });
  assert.deepEqual(await get(boardOf(posted)), { of: 0, entries: [] });
  assert.equal((await get(`codes/${code.json.short}`)).code, "no-code");
});

test("a costly track holds up neither a read nor an ordinary run", async () => {
  const [, level] = [...heavyLevels()].find(([name]) => name === "1000 ball, stacked");
  const [costly, ordinary] = [
    record("gcc", fileOf(level), { ticks: 300, inputs: [] }).text,
    playerRun("01", heldAfter(3)),
  ];
  const order = [];
  const noted = async (name, asking) => order.push(`${name} ${(await asking).status}`);
  const slow = noted("costly", post(costly));
  await noted("read", server.ask("GET", "/api/boards/02"));
  await Promise.all([slow, noted("ordinary", post(ordinary))]);
  assert.deepEqual(order, ["read 200", "ordinary 200", "costly 422"]);
});

test("a short code stands for a whole long one, and for nothing else", async () => {
  const [key, long] = [newKey(), challengeOf(playerRun(newTrack(), heldAfter(0)))];
  const shorten = (body) => server.ask("POST", "/api/codes", { key, body });
  const { short } = (await shorten(long)).json;
  assert.match(short, /^hs1\.[0-9a-z]{10}$/);
  assert.deepEqual([(await shorten(long)).json, await get(`codes/${short}`)], [{ short }, { code: long }]);
  for (const body of ["hello", long.slice(0, -9), `${long} and a message`])
    assert.equal(refusalOf(await shorten(body)), "400 unreadable");
  assert.equal(refusalOf(await shorten("h".repeat(70_000))), "413 too-large");
});

test("bad requests are refused with a code, and so is what is past a limit", async () => {
  const track = newTrack();
  const run = playerRun(track, heldAfter(0));
  for (const key of ["", "abc", "g".repeat(32)]) assert.equal(refusalOf(await post(run, key)), "401 no-key");
  for (const body of ["", "null", "[]", "\0", "[".repeat(9999)])
    assert.equal(refusalOf(await post(body)), "400 unreadable");
  assert.equal(refusalOf(await post(" ".repeat(600_000))), "413 too-large");
  assert.equal(refusalOf(await post(record("gcc", track, { ticks: 72_001, inputs: [] }).text)), "422 too-long");
  for (const path of [
    "boards/99",
    "boards/outrun-7",
    "boards/%00",
    `boards/${"a".repeat(999)}`,
    "runs/x",
    "runs/01-v3.x",
    "codes/hs1.zz",
  ])
    assert.equal((await server.ask("GET", `/api/${path}`)).status, 404, path);
  const friends = (body) => server.ask("POST", "/api/boards/01/friends", { key: newKey(), body });
  for (const body of ["{", "null", { tags: [1] }, { tags: Array(33).fill(tagOf(newKey())) }])
    assert.equal(refusalOf(await friends(body)), "400 unreadable");
  assert.equal(refusalOf(await server.ask("GET", "/api/owner/export", { key: "anything" })), "403 no-secret");

  const key = newKey();
  const flood = await Promise.all(Array.from({ length: 61 }, () => server.ask("PUT", "/api/me", { key, body: {} })));
  assert.deepEqual(flood.filter(({ status }) => status !== 200).map(refusalOf), ["429 too-often"]);
  assert.equal((await post(run)).status, 200, "another player at the same address goes on");
  assert.equal(server.log, "");
});
