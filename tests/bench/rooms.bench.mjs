// 25 rooms of 8 on one workerd, over loopback: how late a pose arrives, and what a player sends and receives.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BEAT_MS } from "../../web/protocol/rooms.js";
import { joinRoom, posesIn } from "../support/room-player.mjs";
import { gameServer } from "../support/server.mjs";

const [ROOMS, PLAYERS, SECONDS, WARM_UP_MS] = [25, 8, 10, 2000];
const TARGET = { lateMs: 150, bytesUp: 1000 };
const POSE_MS = 100;
// No pose of a ride on a 20 km track is longer. These carry the time at which they were sent.
const POSE_BYTES = 30;
// TCP with timestamps over IPv4, and a TLS record.
const PACKET_BYTES = 52 + 22;

const server = await gameServer().start();
const delays = [];
let [measuredFrom, measuredTo, sent] = [Infinity, Infinity, 0];
const isMeasured = (time) => time >= measuredFrom && time < measuredTo;

/** The seconds of CPU that workerd has used, where the system tells. */
function cpuSeconds() {
  if (process.platform !== "linux") return NaN;
  const [user, system] = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

async function addPlayer(code) {
  let player = null;
  function onBeat(beat) {
    const now = performance.now();
    for (const [seat, pose] of posesIn(beat))
      if (seat !== player?.me.seat && isMeasured(pose.readDoubleLE())) delays.push(now - pose.readDoubleLE());
  }
  return (player = await joinRoom(server, code, { onBeat }));
}

function sendPose(player) {
  const pose = Buffer.alloc(POSE_BYTES);
  pose.writeDoubleLE(performance.now());
  sent += isMeasured(pose.readDoubleLE());
  player.say(pose);
}

const players = [];
for (let i = 0; i < ROOMS * PLAYERS; i++)
  players.push(await addPlayer(`BENCH${String.fromCharCode(65 + (i % ROOMS))}`));
for (const host of players.slice(0, ROOMS)) host.say({ type: "start" });
const timers = [];
players.forEach((player) =>
  setTimeout(() => timers.push(setInterval(sendPose, POSE_MS, player)), Math.random() * POSE_MS),
);
await sleep(WARM_UP_MS);

const total = (name) => players.reduce((sum, { socket }) => sum + socket._socket[name], 0);
const sample = () => [total("bytesWritten"), total("bytesRead"), cpuSeconds()];
const before = sample();
measuredFrom = performance.now();
await sleep(SECONDS * 1000);
measuredTo = performance.now();
const seconds = (measuredTo - measuredFrom) / 1000;
const [up, down, cpu] = sample().map((value, index) => (value - before[index]) / seconds);
await sleep(WARM_UP_MS);
timers.forEach(clearInterval);
const lost = sent * (PLAYERS - 1) - delays.length;
for (const { socket } of players) socket.terminate();
await server.kill();

delays.sort((a, b) => a - b);
const percentile = (share) => delays[Math.floor(share * (delays.length - 1))];
const rate = sent / seconds / players.length;
console.log(
  `${ROOMS} rooms of ${PLAYERS}, each sending ${rate.toFixed(1)} poses a second: ${delays.length} arrived, and ${lost} did not`,
);
console.log(
  `from sender to receiver: ${percentile(0.5).toFixed(0)} ms at the median, and ${percentile(0.99).toFixed(0)} ms at the 99th percentile`,
);
console.log(
  `beyond the beat of ${BEAT_MS} ms, that is ${(percentile(0.99) - BEAT_MS).toFixed(0)} ms (target: at most ${TARGET.lateMs})`,
);
console.log(
  `each player: ${(up / players.length).toFixed(0)} B/s up (target: at most ${TARGET.bytesUp}) and ${(down / players.length).toFixed(0)} B/s down ` +
    `on the socket; IP, TCP and TLS would add ${(rate * PACKET_BYTES).toFixed(0)} B/s each way`,
);
console.log(`workerd: ${(100 * cpu).toFixed(0)}% of one core`);
