// Carries poses between the socket and C, and tells C who sits where.
import { call, wasm } from "../../bridge/bridge.js";
import { letterNames } from "../../services/hud-words.js";
import { race } from "../../services/replays/ghosts.js";
import { EMOTES, colours, happenings, line, room, t } from "./state.js";

// However fast frames come, poses stay within the server's rate.
const LEAST_POSE_GAP_MS = 50;
const MOST_LETTERED = 8;

let sentAt = 0;
/** @type {{ id: number, label: string }[]} As C has them. */
const seated = [];

export function sendPose() {
  const socket = line.peek()?.socket;
  if (!socket?.isUp.peek() || performance.now() < sentAt + LEAST_POSE_GAP_MS) return;
  const address = wasm._room_pose();
  const size = wasm.HEAPU8[address];
  if (size === 0) return;
  socket.send(wasm.HEAPU8.slice(address + 1, address + 1 + size));
  sentAt = performance.now();
}

/** @param {Uint8Array} beat */
export const hearPoses = (beat) => void call("room_hear", {}, beat);

/** @param {import("../../protocol/rooms.js").RoomPlayer} player While they emote, their ghost says it. */
function labelOf({ id, name, emote }) {
  const isEmoting = happenings.peek().some(({ player, face }) => face && player.id === id);
  return isEmoting ? `${t(EMOTES[emote][1])} ${name}` : name;
}

export function seatRiders() {
  const { players = [], you } = room.peek() ?? {};
  const { seats } = call("room_riders");
  seats.forEach((_, seat) => {
    const player = players.find((one) => one.seat === seat && one.here && one.id !== you);
    const next = { id: player?.id ?? 0, label: player ? labelOf(player) : "" };
    if (next.id !== seated[seat]?.id || next.label !== seated[seat].label) call("room_seat", { seat, ...next });
    seated[seat] = next;
  });
  if (colours.peek().length === 0)
    colours.value = seats.map(({ colour }) => `#${colour.toString(16).padStart(6, "0")}`);
  const others = seated.filter(({ id }) => id);
  const named = others.length > MOST_LETTERED ? seated.filter((_, seat) => seats[seat].drawn) : others;
  letterNames([...named, ...race().list].slice(0, MOST_LETTERED).map(({ label }) => label));
}

/** What a room adds to `hailrider.status()`. */
export function roomStatus() {
  const [code, state] = [line.peek()?.code, room.peek()];
  if (!code || !state) return undefined;
  const { distance, seats } = call("room_riders");
  const players = state.players
    .filter(({ here }) => here)
    .map(({ id, seat, name, host, away, place, ticks, points }) => {
      const you = id === state.you;
      const { drawn, position } = seats[seat];
      return {
        name,
        you,
        distance: you ? distance : seats[seat].distance,
        host,
        away,
        place,
        ticks,
        points,
        drawn,
        position,
      };
    });
  return {
    room: { code, phase: state.phase, round: state.round, connected: line.peek()?.socket.isUp.peek(), players },
  };
}
