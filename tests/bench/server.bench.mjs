// The server on loopback: a rank on a large board, verifying beside the tool, and what a costly track holds up.
// Arguments narrow it to "rank", "verify" or "stall".
import assert from "node:assert/strict";
import { heavyLevels } from "../support/heavy.mjs";
import { playerRun } from "../support/players.mjs";
import { fileOf, record, seededRandom } from "../support/scripts.mjs";
import { gameServer, newKey, tagOf } from "../support/server.mjs";
import { runTool } from "../support/tools.mjs";

const TARGET = { rank: 2, verify: 1.5 };
const SECRET = "a secret for this benchmark";
const server = await gameServer({ env: { HAILRIDER_OWNER_SECRET: SECRET } }).start();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Fills a board with times spread over a minute, and resolves to a function that asks for one player's rank. */
async function boardOf(count) {
  const [object, random, keys] = [`bench-${count}-v1`, seededRandom(count), Array.from({ length: count }, newKey)];
  const replay = "x".repeat(2000);
  for (let from = 0; from < count; from += 1000) {
    const rows = keys.slice(from, from + 1000).map((key) => {
      const ticks = 1700 + Math.floor(random() * random() * 3600);
      return { id: key.slice(0, 16), tag: tagOf(key), name: "A", merit: ticks, ticks, distance: 0, replay };
    });
    const body = { version: 1, object, table: "entries", rows };
    assert.equal((await server.ask("POST", "/api/owner/restore", { key: SECRET, body })).status, 200);
  }
  return async () => {
    const headers = { Authorization: `Bearer ${keys[Math.floor(random() * count)]}` };
    assert.equal((await (await fetch(`${server.url}api/boards/${object}/me`, { headers })).json()).of, count);
  };
}

async function rank() {
  const askers = [await boardOf(1000), await boardOf(100_000)];
  const times = [[], []];
  for (let i = 0; i < 1000; i++) times[i % 2].push(await timed(askers[i % 2]));
  const [few, many] = times.map(median);
  console.log(
    `a rank: ${few.toFixed(2)} ms among 1,000 and ${many.toFixed(2)} ms among 100,000, ` +
      `${(many / few).toFixed(2)}x (target: at most ${TARGET.rank}x)`,
  );
}

async function verify() {
  for (const level of ["01", "08", "21", "40"]) {
    const [run, key] = [playerRun(level, ["--bot", "expert", "--seed", 5]), newKey()];
    const path = fileOf(run);
    const post = async () => assert.equal((await server.ask("POST", "/api/runs", { key, body: run })).status, 200);
    const [posts, tools] = [[], []];
    for (let i = 0; i < 5; i++) {
      posts.push(await timed(post));
      tools.push(await timed(() => assert.equal(runTool("wasm", ["verify", path]).status, 0)));
    }
    console.log(
      `level ${level}, ${(run.result.ticks / 60).toFixed(0)} s: posted in ${median(posts).toFixed(0)} ms ` +
        `(the first in ${posts[0].toFixed(0)}), and the tool takes ${median(tools).toFixed(0)} ms: ` +
        `${(median(posts) / median(tools)).toFixed(2)}x (target: at most ${TARGET.verify}x)`,
    );
  }
}

async function stall() {
  const COSTLY = ["45 coils with a turret", "30 rising coils, rails both", "1000 ball, stacked", "landmark, spread"];
  const read = () => server.ask("GET", "/api/boards/01");
  await read();
  for (const [name, level] of heavyLevels()) {
    if (!COSTLY.includes(name)) continue;
    const body = runTool("gcc", ["link", record("gcc", fileOf(level), { ticks: 300, inputs: [] }).path]).stdout;
    let reply;
    const start = performance.now();
    void server.ask("POST", "/api/runs", { key: newKey(), body }).then(({ json }) => (reply = json));
    let longest = 0;
    while (!reply) longest = Math.max(longest, await timed(read));
    const took = performance.now() - start;
    console.log(
      `${name}: "${reply.code}" in ${took.toFixed(0)} ms, and another board waited ${longest.toFixed(0)} ms at most`,
    );
  }
}

const wanted = process.argv.slice(2);
try {
  for (const part of [rank, verify, stall]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
} finally {
  await server.kill();
}
