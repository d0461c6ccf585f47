// The way into a room: who is asking, and whether they may.
import { ROOM_CODE, ROOM_PROTOCOL, TURNED_AWAY } from "../protocol/rooms.js";
import { Refusal } from "./http.js";
import { identify, shownName } from "./identity.js";
import { Rate, addressOf } from "./limits.js";

const joinsOfPlayer = new Rate(60, "joins from one player");
const joinsOfAddress = new Rate(1200, "joins from one address");

/** @type {(client: WebSocket, protocol?: string) => Response} */
export const upgraded = (client, protocol = ROOM_PROTOCOL) =>
  new Response(null, { status: 101, webSocket: client, headers: { "Sec-WebSocket-Protocol": protocol } });

/**
 * A page cannot read why an upgrade failed, so the socket is opened, and closed with the reason.
 * @param {string} reason
 * @param {string} [protocol]
 */
export function turnAway(reason, protocol) {
  const { 0: client, 1: socket } = new WebSocketPair();
  socket.accept();
  socket.close(TURNED_AWAY, reason);
  return upgraded(client, protocol);
}

/**
 * The key comes as a protocol, which keeps it out of the address and so out of logs. The room never sees it.
 * @param {Request} request
 * @param {Env} env
 * @param {string} code
 */
async function joinRoom(request, env, code) {
  if (!ROOM_CODE.test(code)) throw new Refusal(400, "bad-code", "a room's code is six capital letters");
  if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket")
    throw new Refusal(426, "no-socket", "a room is joined by a WebSocket");
  const [protocol, key] = (request.headers.get("Sec-WebSocket-Protocol") ?? "").split(/ *, */);
  const player = await identify(key);
  joinsOfPlayer.spend(player.tag);
  joinsOfAddress.spend(addressOf(request));
  if (protocol !== ROOM_PROTOCOL) return turnAway("other-version", protocol);
  const asked = new URL(request.url).searchParams;
  const who = {
    tag: player.tag,
    name: shownName(asked.get("name"), player),
    tab: asked.get("tab")?.slice(0, 32) ?? "",
  };
  return env.ROOM.getByName(code).fetch(`http://room/?${new URLSearchParams(who)}`, {
    headers: { Upgrade: "websocket" },
  });
}

/** @type {import("./http.js").Route[]} */
export const ROOM_ROUTES = [["GET", /^\/api\/rooms\/([^/]*)$/, joinRoom]];
