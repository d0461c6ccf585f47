// What the page and the server agree on about rooms. docs/rooms.md describes the messages.

/** A socket offers this, and then the player's key, as its protocols. Raise it when a message or a pose changes its form. */
export const ROOM_PROTOCOL = "hailrider-room-1";

export const ROOM_CODE = /^[A-Z]{6}$/;

/** The poses that have come in this time go out as one message. */
export const BEAT_MS = 100;

export const MOST_POSE_BYTES = 48;
/** A finish carries its run, and on a player's track the track too. */
export const MOST_MESSAGE_CHARACTERS = 128 * 1024;
export const MOST_TRACK_CHARACTERS = 48 * 1024;
/** Of a host's track. In any script, this many fit a level's name. */
export const MOST_TITLE_CHARACTERS = 31;

/** The server closes a socket with this code, and one of the reasons below, when it is no use to join again. */
export const TURNED_AWAY = 4000;
/** @typedef {"full" | "removed" | "other-version" | "replaced"} Farewell */

/** @typedef {{ level: string, mode: "campaign" | "extra" | "custom" | "daily" | "outrun", day: string, content: string }} RoomLevel */

/**
 * @typedef {object} RoomPlayer
 * @property {number} id
 * @property {number} seat
 * @property {string} name
 * @property {string} tag
 * @property {boolean} host
 * @property {boolean} here One who has gone is listed only for their run.
 * @property {boolean} away Their page is hidden, or their connection has just dropped.
 * @property {number} place From 1, or 0 without a run.
 * @property {number} ticks
 * @property {number} metres Unless it is 0, the run is measured by it.
 * @property {number} points
 * @property {number} gained In this round.
 * @property {number} vote A choice's index, or -1.
 * @property {number} emote Their last.
 * @property {number} emotes How many they have sent.
 */

/**
 * What src/game/rooms/room_messages.c writes.
 * @typedef {object} RoomState
 * @property {"lobby" | "countdown" | "race" | "closing" | "podium"} phase
 * @property {number} endsAt By the server's clock, or 0 in the lobby.
 * @property {number} round
 * @property {number} stage It changes whenever the level is to be opened afresh.
 * @property {number} seconds Of a round.
 * @property {number[]} lengths What the host may set that to.
 * @property {number} seats
 * @property {RoomLevel} level
 * @property {RoomLevel[]} choices
 * @property {RoomPlayer[]} players In the table's order.
 */

/**
 * @typedef {{ type: "room", you: number, now: number, room: RoomState }
 *   | { type: "track", code: string, name: string }
 *   | { type: "finish", serial: number, answer: string }
 *   | { type: "refused", answer: string }} RoomNews
 */

/**
 * @typedef {{ type: "start" | "end" | "leave" }
 *   | { type: "pick", level: string }
 *   | { type: "pick", track: string, content: string, name: string }
 *   | { type: "length", seconds: number }
 *   | { type: "remove", player: number }
 *   | { type: "vote", choice: number }
 *   | { type: "emote", emote: number }
 *   | { type: "away", away: boolean }
 *   | { type: "finish", serial: number, stage: number, run: string }} RoomOrder
 */
