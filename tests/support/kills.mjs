// Kills workerd while players post, and checks that it has lost nothing that it acknowledged and counted nothing twice.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SPRINT, heldAfter, playerRun } from "./players.mjs";
import { fileOf, seededRandom } from "./scripts.mjs";
import { newKey } from "./server.mjs";

const POSTERS = 4;

/** Resolves to how many posts were `acknowledged`, and how many a kill `cut` off. The server must be running. */
export async function postThroughKills(server, kills) {
  const track = fileOf({ ...SPRINT, track: [{ piece: "straight", length: 12 }] });
  const runs = [20, 10, 0].map((wait) => playerRun(track, heldAfter(wait)));
  const random = seededRandom(kills);
  const tally = { acknowledged: 0, cut: 0 };
  const players = [];
  const newPlayer = () => players[players.push({ key: newKey(), next: 0 }) - 1];
  const posters = Array.from({ length: POSTERS }, newPlayer);

  /** A player posts ever better runs, and posts one again if its answer never came. */
  async function post(player) {
    const reply = await server.ask("POST", "/api/runs", { key: player.key, body: runs[player.next] });
    assert.equal(reply.status, 200, reply.text);
    Object.assign(player, { kept: reply.json, next: player.next + 1 });
    tally.acknowledged++;
  }

  for (let kill = 0; kill < kills; kill++) {
    // Each kill waits for two answers, and then for up to thrice the time between them. So it falls among writes, and
    // not in the start, however busy the machine is.
    const answers = [];
    let warmed;
    const warm = new Promise((resolve) => (warmed = resolve));
    const answered = () => answers.push(performance.now()) === 2 && warmed(answers[1] - answers[0]);
    const posting = posters.map(async (_, i) => {
      try {
        for (;;) {
          if (posters[i].next === runs.length) posters[i] = newPlayer();
          await post(posters[i]).finally(answered);
        }
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        tally.cut++;
      }
    });
    await Promise.all([...posting, warm.then((ms) => sleep(random() * 3 * ms)).then(server.kill)]);
    await server.start();
  }

  const board = `/api/boards/${players.find(({ kept }) => kept).kept.id.split(".")[0]}`;
  const standings = [];
  for (const { key, kept } of players) {
    const { json } = await server.ask("GET", `${board}/me`, { key });
    if (kept) assert.ok(json?.ticks <= kept.ticks, `the acknowledged run ${kept.id} was lost`);
    if (json) standings.push(json);
  }
  for (const { rank, of, ticks, id } of standings) {
    assert.deepEqual([of, rank], [standings.length, 1 + standings.filter((other) => other.ticks < ticks).length]);
    assert.equal((await server.ask("GET", `/api/runs/${id}`)).json.result.ticks, ticks);
  }
  return tally;
}
