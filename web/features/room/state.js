// The room that the player is in, as its screens see it. visit.js keeps it up to date.
import { signal } from "@preact/signals";
import { call } from "../../bridge/bridge.js";
import { formatResult } from "../../services/format.js";
import { levelLabel } from "../../services/modes.js";
import { wordsOf } from "../../services/text.js";

/** @import { Signal } from "@preact/signals" */
/** @import { RoomLevel, RoomOrder, RoomPlayer, RoomState } from "../../protocol/rooms.js" */

export const t = wordsOf("room");

/** @type {Signal<{ code: string, socket: import("../../services/online/room-socket.js").RoomSocket } | null>} */
export const line = signal(null);

/** @type {Signal<(RoomState & { you: number }) | null>} */
export const room = signal(null);

/** Of the present phase. */
export const secondsLeft = signal(0);

/** @type {Signal<string>} What became of the player's last finish: "waiting", "slower", or the server's answer. */
export const verdict = signal("");

/** @type {Signal<{ text: string, face?: string, player: RoomPlayer, until: number }[]>} What has just happened. */
export const happenings = signal([]);

/** @type {Signal<string[]>} As CSS has them, by seat. */
export const colours = signal([]);

const HEAD = "M12 2a10 10 0 1 0 .01 0zM8.5 8v1M15.5 8v1";

/** Each is an icon's path, and the key of its word. */
export const EMOTES = /** @type {const} */ ([
  ["M8 14V6M12 11V3.5M16 11V4.5M20 8v7a6.5 6.5 0 0 1-12 3.5L4 12", "hello"],
  ["M3 11h4v9H3zM7 11l4-8c2 0 3 1 3 3v3h7l-2 11H7", "nice"],
  [`${HEAD}M12 12.5a2.3 2.6 0 1 0 .01 0z`, "wow"],
  [`${HEAD}M7.5 13h9a4.5 4.5 0 0 1-9 0z`, "haha"],
  [`${HEAD}M7.5 16l2.2-2 2.3 2 2.3-2 2.2 2`, "oops"],
  ["M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6l2 2c1-3 0-6 2-9z", "catchMe"],
]);

/** @param {RoomOrder} order */
export const say = (order) => line.peek()?.socket.send(order);

export const me = () => room.value?.players.find(({ id }) => id === room.value?.you);

export const isHost = () => Boolean(me()?.host);

/** @param {RoomPlayer} player */
export const resultOf = ({ place, ticks, metres }) => (place ? formatResult({ ticks, distance: metres }) : "–");

/** @type {Record<string, string> | undefined} Finding them reads every level's file. */
let titles;

/** @param {Omit<RoomLevel, "content">} level */
export function nameOfLevel(level) {
  titles ??= call("level_names");
  return level.mode === "custom" ? t("hostsTrack") : levelLabel({ ...level, title: titles[level.level] ?? "" });
}
