// Rooms on real workerd: who gets in, what each may do, the limits, and what outlives a restart.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import fc from "fast-check";
import { inRoot } from "../../tools/paths.mjs";
import { madeUpName } from "../../web/protocol/names.js";
import { MOST_MESSAGE_CHARACTERS, MOST_POSE_BYTES, MOST_TRACK_CHARACTERS } from "../../web/protocol/rooms.js";
import { joinRoom } from "../support/room-player.mjs";
import { newKey, useServer } from "../support/server.mjs";

const server = useServer();

const players = [];
async function join(code, options) {
  players.push(await joinRoom(server, code, options));
  return players.at(-1);
}
afterEach(() => {
  for (const { socket } of players.splice(0)) socket.terminate();
  assert.doesNotMatch(server.log, /Uncaught|\n\s+at /, "the server met an error");
});

const isClosed = ({ closed }) => closed !== undefined;
const namesIn = ({ room }) => room.players.map(({ name }) => name);

test("sixteen get in, under filtered names, and the seventeenth is told that it is full", async () => {
  const host = await join("FULLUP", { name: "<b>Ada</b>" });
  const rude = await join("FULLUP", { name: "s h i t" });
  for (let i = 2; i < 16; i++) await join("FULLUP");
  assert.equal((await join("FULLUP")).closed, "full");
  await host.until(({ room }) => room.players.length === 16);
  assert.deepEqual(namesIn(host).slice(0, 2), ["<b>Ada</b>", madeUpName(rude.key)]);
  assert.ok(!JSON.stringify(host.room).includes(rude.key));
});

test("the door refuses a bad code, a missing key, another version, and one who joins too often", async () => {
  const asked = [await server.ask("GET", "/api/rooms/abc"), await server.ask("GET", "/api/rooms/ABCDEF")];
  assert.deepEqual(
    asked.map(({ json }) => json.code),
    ["bad-code", "no-socket"],
  );
  assert.match((await join("ABCDEF", { key: "none" })).closed, /401/);
  const old = { key: newKey(), protocol: "hailrider-room-0" };
  for (let i = 0; i < 60; i++) assert.equal((await join("ABCDEF", old)).closed, "other-version");
  assert.match((await join("ABCDEF", old)).closed, /429/);
});

test("nobody can pose as, rename or remove another, but the host removes a player for good", async () => {
  const host = await join("POSERS", { name: "Ada" });
  const guest = await join("POSERS", { name: "Bo" });
  const { id, seat, tag } = host.me;
  for (const type of ["remove", "start", "end"])
    assert.equal(await guest.ask({ type, player: id, seat, tag, host: true }), "not-host");
  assert.equal(await guest.ask({ type: "name", player: id, name: "Fool" }), "malformed");
  guest.say({ type: "emote", emote: 2, player: id, seat });
  guest.say(Uint8Array.of(seat, 1, 2));
  await host.until(({ poses, room }) => poses.length > 0 && room.players.some(({ emotes }) => emotes > 0));
  assert.deepEqual(host.poses, [[guest.me.seat, Buffer.from([seat, 1, 2])]]);
  assert.equal(host.me.emotes, 0);

  const twin = await join("POSERS", { key: tag.padEnd(32, "0"), name: "Cy" });
  assert.deepEqual([twin.me.host, namesIn(twin)], [false, ["Ada", "Bo", "Cy"]]);
  host.say({ type: "remove", player: guest.me.id });
  assert.equal((await guest.until(isClosed)).closed, "removed");
  assert.equal((await join("POSERS", { key: guest.key, tab: "2" })).closed, "removed");
});

test("a second socket from one page takes over its seat, and a second tab gets its own", async () => {
  const first = await join("TWOTAB");
  assert.equal(await first.ask({ type: "end" }), "not-now");
  const again = await join("TWOTAB", { key: first.key });
  assert.equal((await first.until(isClosed)).closed, "replaced");
  const other = await join("TWOTAB", { key: first.key, tab: "2" });
  assert.deepEqual([again.me.id, other.room.players.map(({ away }) => away)], [first.me.id, [false, false]]);
});

test("a message that is too large or a flood cuts off its sender alone", async () => {
  const host = await join("LIMITS");
  const track = "x".repeat(MOST_TRACK_CHARACTERS + 1);
  assert.equal(await host.ask({ type: "pick", track, content: "0".repeat(16) }), "too-large");
  for (const message of ["x".repeat(MOST_MESSAGE_CHARACTERS + 1), new Uint8Array(MOST_POSE_BYTES + 1)])
    assert.equal(await (await join("LIMITS")).ask(message), "too-large");
  const flooder = await join("LIMITS");
  for (let i = 0; i < 3000; i++) flooder.say(Uint8Array.of(1));
  assert.equal((await flooder.until(isClosed)).closed, "too-often");
  host.say({ type: "length", seconds: 60 });
  await host.until(({ room }) => room.seconds === 60);
  assert.ok(host.poses.length < 1500, `${host.poses.length} poses were passed on`);
});

test("a finish that does not verify as a player's is refused with its cause", async () => {
  const host = await join("FINISH");
  const bots = readFileSync(inRoot("tests/golden/01-expert.json"), "utf8");
  const altered = JSON.parse(bots);
  altered.result.score++;
  const finish = (run, stage = host.room.stage) => host.ask({ type: "finish", serial: 1, stage, run, ticks: 1 });
  const answers = [await finish(bots), await finish(JSON.stringify(altered)), await finish("{"), await finish(7)];
  assert.deepEqual([...answers, await finish(bots, 0)], ["bot", "altered", "unreadable", "malformed", "not-now"]);
  assert.equal(host.me.place, 0);
});

test("the name of a host's track is filtered, for those who are there and those who come", async () => {
  const [host, guest] = [await join("TITLES"), await join("TITLES")];
  for (const name of ["see me.example.com", 7, "s h i t"])
    host.say({ type: "pick", track: "ht1.code", content: "0123456789abcdef", name });
  await guest.until(({ news }) => news.length === 3);
  const heard = [...guest.news, ...(await join("TITLES")).news];
  assert.deepEqual(heard, Array(4).fill({ type: "track", code: "ht1.code", name: "" }));
});

test("a restart keeps the round, the host's track and the removed, and everyone gets their seat back", async () => {
  const [host, guest, pest] = [await join("REBOOT"), await join("REBOOT"), await join("REBOOT")];
  host.say({ type: "remove", player: pest.me.id });
  host.say({ type: "pick", track: "ht1.code", content: "0123456789abcdef", name: "Big Loop" });
  host.say({ type: "start" });
  await guest.until(({ room }) => room.round === 1);
  await server.restart();
  const back = await join("REBOOT", { key: guest.key });
  assert.deepEqual(back.news, [{ type: "track", code: "ht1.code", name: "Big Loop" }]);
  assert.deepEqual([back.me.id, back.me.host, back.room.stage], [guest.me.id, false, guest.room.stage]);
  assert.equal((await join("REBOOT", { key: host.key })).me.host, true);
  assert.equal((await join("REBOOT", { key: pest.key })).closed, "removed");
});

test("no message breaks a room, or lets a guest change anyone else", async () => {
  const types = ["start", "end", "pick", "length", "remove", "vote", "emote", "away", "finish", "name"];
  const value = fc.oneof(
    fc.integer({ min: -1, max: 4 }),
    fc.double(),
    fc.jsonValue({ maxDepth: 1 }),
    fc.string({ unit: "binary" }),
  );
  const keys = [
    "level",
    "track",
    "content",
    "name",
    "seconds",
    "player",
    "choice",
    "emote",
    "away",
    "serial",
    "stage",
    "run",
  ];
  const order = fc.record(
    { type: fc.constantFrom(...types), ...Object.fromEntries(keys.map((key) => [key, value])) },
    { requiredKeys: ["type"] },
  );
  const message = fc.oneof(
    { arbitrary: order, weight: 4 },
    fc.json(),
    fc.string({ unit: "binary" }),
    fc.uint8Array({ maxLength: MOST_POSE_BYTES }),
  );
  const batches = fc.sample(fc.array(message, { minLength: 20, maxLength: 20 }), { seed: 1, numRuns: 40 });
  const host = await join("FUZZED");
  const before = { ...host.room, players: host.me };
  for (const [index, batch] of batches.entries()) {
    // Every other batch is said by the host of a room of its own.
    const fuzzer = await join(index % 2 ? "FUZZED" : `FUZZA${String.fromCharCode(65 + index / 2)}`);
    for (const each of [...batch, { type: "leave" }]) fuzzer.say(each);
    assert.equal((await fuzzer.until(isClosed)).closed, "");
  }
  assert.equal(await host.ask({ type: "end" }), "not-now");
  assert.deepEqual({ ...host.room, players: host.me }, before);
});
