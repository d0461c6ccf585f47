// What the server keeps: through kills, across versions, and in its owner's hands.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { inRoot } from "../../tools/paths.mjs";
import { postThroughKills } from "../support/kills.mjs";
import { SPRINT, challengeOf, heldAfter, playerRun, tappedThenHeld } from "../support/players.mjs";
import { fileOf, freshPath, seededRandom } from "../support/scripts.mjs";
import { gameServer, newKey, tagOf, useServer } from "../support/server.mjs";
import { temporaryFolder } from "../support/tools.mjs";

const SECRET = "a secret for these tests";
const env = { HAILRIDER_OWNER_SECRET: SECRET };
const server = useServer({ env });

async function another(t, options) {
  const one = await gameServer({ env, ...options }).start();
  t.after(one.kill);
  return one;
}

function owner({ url }, args, secret = SECRET) {
  const command = [inRoot("tools/server/owner.mjs"), ...args, "--server", url];
  const { status, stderr } = spawnSync(process.execPath, command, { env: { HAILRIDER_OWNER_SECRET: secret } });
  return `${status} ${stderr}`.trim();
}

function exportOf(one) {
  const path = freshPath("export.jsonl");
  assert.equal(owner(one, ["export", path]), "0");
  return readFileSync(path, "utf8");
}

const get = async (one, path, key) => (await one.ask("GET", `/api/${path}`, { key })).json;
const post = async (one, body, key) => (await one.ask("POST", "/api/runs", { key, body })).json;

test("nothing that was acknowledged is lost over a few kills, and nothing is counted twice", async () => {
  const { acknowledged, cut } = await postThroughKills(server, 4);
  assert.ok(acknowledged >= 4 && cut >= 4);
});

test("the owner removes a run or a player for good, and nobody else can", async () => {
  const [track, ann, bob] = [fileOf(SPRINT), newKey(), newKey()];
  const runs = [0, 9].map((wait) => playerRun(track, tappedThenHeld(wait)));
  const [first, second] = [await post(server, runs[0], ann), await post(server, runs[1], bob)];
  const { short } = (await server.ask("POST", "/api/codes", { key: bob, body: challengeOf(runs[1]) })).json;
  const board = `boards/${first.id.split(".")[0]}`;
  assert.match(owner(server, ["remove-run", first.id], ann), /^2 that is not the owner's secret/);
  assert.match(owner(server, ["remove-run", first.id], ""), /^2 .* has no default/);
  assert.equal((await get(server, board)).of, 2);

  assert.equal(owner(server, ["remove-run", first.id]), "0");
  assert.deepEqual(
    (await get(server, board)).entries.map(({ rank, id }) => [rank, id]),
    [[1, second.id]],
  );
  assert.deepEqual(
    [(await post(server, runs[0], ann)).code, (await post(server, runs[0], newKey())).code],
    ["removed", "copy"],
  );
  assert.equal((await post(server, playerRun(track, heldAfter(50)), ann)).rank, 2);

  assert.equal(owner(server, ["remove-player", second.id]), "0");
  await server.ask("DELETE", "/api/me", { key: bob });
  assert.equal((await post(server, playerRun(track, heldAfter(0)), bob)).code, "barred");
  assert.deepEqual([(await get(server, board)).of, (await get(server, `codes/${short}`)).code], [1, "no-code"]);
});

test("an export of many pages restores to the same, twice over, and every rank is a count of the better", async (t) => {
  const [random, object] = [seededRandom(1), "01-v2-0000000000000000"];
  const keys = Array.from({ length: 300 }, newKey);
  const rows = keys.map((key, i) => {
    const merit = Math.floor(2 ** (random() * 32));
    return { id: `${i}`, tag: tagOf(key), name: "A", merit, ticks: 1, distance: 0, replay: "x".repeat(4000) };
  });
  assert.equal(owner(server, ["restore", fileOf({ version: 1, object, table: "entries", rows })]), "0");
  for (const i of keys.keys()) {
    if (i % 5 > 0) continue;
    const { rank, of } = await get(server, `boards/${object}/me`, keys[i]);
    assert.deepEqual([rank, of], [1 + rows.filter(({ merit }) => merit < rows[i].merit).length, rows.length]);
  }

  const [whole, copy] = [exportOf(server), await another(t)];
  assert.ok(whole.split("\n").filter((line) => line.includes(object)).length > 2);
  for (let i = 0; i < 2; i++) assert.equal(owner(copy, ["restore", fileOf(whole)]), "0");
  assert.equal(exportOf(copy), whole);
  assert.deepEqual(await get(copy, `boards/${object}`, keys[0]), await get(server, `boards/${object}`, keys[0]));
  for (const page of [
    whole.slice(0, 50),
    { version: 2, object, table: "entries", rows },
    { version: 1, object, table: "tally", rows: [] },
  ])
    assert.match(owner(copy, ["restore", fileOf(page)]), /^2 .*:1:1: /);
});

test("tables and an export of version 1 still open, with all that they held", async (t) => {
  const fixture = (name) => inRoot("tests/fixtures/server-1", name);
  const data = temporaryFolder();
  for (const [path, contents] of Object.entries(unzipSync(readFileSync(fixture("data.zip"))))) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), contents);
  }
  const [kept, restored] = [await another(t, { data }), await another(t)];
  assert.equal(owner(restored, ["restore", fixture("export.jsonl")]), "0");
  const exchanges = JSON.parse(readFileSync(fixture("exchanges.json"), "utf8"));
  assert.ok(exchanges.length > 5);
  for (const one of [kept, restored])
    for (const { method, path, key, body, reply } of exchanges)
      assert.deepEqual((await one.ask(method, path, { key, body })).json, reply, `${method} ${path}`);
});
