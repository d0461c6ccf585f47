// A room's socket, which joins again by itself for as long as it is wanted.
import { signal } from "@preact/signals";
import { ROOM_PROTOCOL, TURNED_AWAY } from "../../protocol/rooms.js";
import { serverUrl } from "./part.js";
import { playerKey, playerName } from "./player.js";

/** @import { Farewell, RoomNews, RoomOrder } from "../../protocol/rooms.js" */

const RETRY_MS = { first: 250, longest: 2000 };
// A line can die without closing. One that has said nothing for a while is asked, and given up if it stays silent.
const PING_MS = 4000;
const PINGS_UNANSWERED = 2;

/** It tells this page from the player's other tabs. */
const TAB = Math.random().toString(36).slice(2);

export class RoomSocket {
  /** The room has been heard on the present socket. */
  isUp = signal(false);
  /** Tries in a row that came to nothing. */
  failures = signal(0);

  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #silences = 0;
  #watch = setInterval(() => this.#ping(), PING_MS);
  #code;
  #listener;

  /**
   * @param {string} code
   * @param {{ onNews: (news: RoomNews) => void, onPoses: (beat: Uint8Array) => void, onFarewell: (why: Farewell) => void }} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    this.rejoin();
  }

  /** Opens a new socket now, under the name that the player has now. */
  rejoin() {
    this.#hangUp();
    const query = new URLSearchParams({ name: playerName(), tab: TAB });
    const url = new URL(`api/rooms/${this.#code}?${query}`, serverUrl).href.replace(/^http/, "ws");
    const socket = (this.#socket = new WebSocket(url, [ROOM_PROTOCOL, playerKey()]));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = ({ code, reason }) =>
      code === TURNED_AWAY ? this.#listener.onFarewell(/** @type {Farewell} */ (reason)) : this.#tryLater();
  }

  /** @param {RoomOrder | Uint8Array<ArrayBuffer>} message It is dropped while the line is down. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  close() {
    clearInterval(this.#watch);
    this.#hangUp();
  }

  /** @param {string | ArrayBuffer} data */
  #hear(data) {
    this.#silences = 0;
    if (typeof data !== "string") return this.#listener.onPoses(new Uint8Array(data));
    if (data === "pong") return;
    this.failures.value = 0;
    this.isUp.value = true;
    this.#listener.onNews(JSON.parse(data));
  }

  /** The server too needs to hear from a page that sends no poses, so it asks every time. */
  #ping() {
    if (!this.#socket) return;
    if (this.#silences++ >= PINGS_UNANSWERED) this.#tryLater();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send("ping");
  }

  #tryLater() {
    this.#hangUp();
    const wait = Math.min(RETRY_MS.first * 2 ** this.failures.value++, RETRY_MS.longest);
    // A server that has restarted is spared everyone's coming at once.
    this.#retry = setTimeout(() => this.rejoin(), wait * (0.75 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#silences = 0;
    this.isUp.value = false;
  }
}
