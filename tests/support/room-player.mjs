// A player in a room who has a socket and no page, for tests and benchmarks.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { ROOM_PROTOCOL } from "../../web/protocol/rooms.js";
import { newKey } from "./server.mjs";

// Only a hang reaches this, even on a busy machine.
const TIMEOUT_MS = 120_000;

/** Each pose of a beat, as [seat, bytes]. */
export function posesIn(beat) {
  const poses = [];
  for (let at = 0; at < beat.length; at += 2 + beat[at + 1])
    poses.push([beat[at], beat.subarray(at + 2, at + 2 + beat[at + 1])]);
  return poses;
}

/**
 * Resolves once the room has answered or has closed the socket.
 * - `room` is its latest state and `me` this player in it; `news` has every other message, and `closed` the reason
 * - `say(order)` sends anything, and `until(condition)` waits for `condition(player)`
 * - `onBeat`, if given, gets each beat of poses, which otherwise gather in `poses`
 */
export async function joinRoom(server, code, { key = newKey(), name = "", tab = "1", protocol, onBeat } = {}) {
  const url = `ws://127.0.0.1:${server.port}/api/rooms/${code}?${new URLSearchParams({ name, tab })}`;
  const socket = new WebSocket(url, [protocol ?? ROOM_PROTOCOL, key], { perMessageDeflate: false });
  const changes = new EventEmitter();
  const player = {
    key,
    socket,
    news: [],
    poses: [],
    say: (order) =>
      socket.send(typeof order === "string" || order instanceof Uint8Array ? order : JSON.stringify(order)),
    async until(condition) {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const fail = () => assert.fail(`waited in vain for ${condition}: ${JSON.stringify([player.room, player.news])}`);
      while (!condition(player)) await once(changes, "change", { signal }).catch(fail);
      return player;
    },
    /** Sends an order that the room answers, and resolves to that answer. */
    async ask(order) {
      const { length } = player.news;
      player.say(order);
      await player.until(({ news, closed }) => news.length > length || closed !== undefined);
      return player.news[length]?.answer ?? player.closed;
    },
  };
  socket.on("message", (data, isBinary) => {
    if (isBinary && onBeat) return onBeat(data);
    const news = isBinary || String(data) === "pong" ? null : JSON.parse(data);
    if (isBinary) player.poses.push(...posesIn(data));
    else if (news?.type !== "room") player.news.push(news);
    else Object.assign(player, { room: news.room, me: news.room.players.find(({ id }) => id === news.you) });
    changes.emit("change");
  });
  socket.on("error", (error) => (player.closed = error.message));
  socket.on("close", (_, reason) => {
    player.closed ??= String(reason);
    changes.emit("change");
  });
  return player.until(({ room, closed }) => room || closed !== undefined);
}
