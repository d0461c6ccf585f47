// One room: its sockets, its beat of poses, its storage and its clock. Its rules are in src/game/rooms/.
import { DurableObject } from "cloudflare:workers";
import {
  BEAT_MS,
  MOST_MESSAGE_CHARACTERS,
  MOST_POSE_BYTES,
  MOST_TITLE_CHARACTERS,
  MOST_TRACK_CHARACTERS,
  TURNED_AWAY,
} from "../protocol/rooms.js";
import { Refusal } from "./http.js";
import { fitName } from "./identity.js";
import { turnAway, upgraded } from "./room-door.js";
import { Guest } from "./room-guest.js";
import { rules } from "./rules.js";
import { verifyRun } from "./verifier.js";

/** @import { RoomNews, RoomState } from "../protocol/rooms.js" */

const FORGET_MS = 10 * 60_000;
// A socket that has been silent for this long is taken to be dead. A hidden page may run its timers once a minute.
const SILENCE_MS = { inView: 20_000, hidden: 150_000 };
const SWEEP_MS = 5000;
// The WebSocket standard's codes.
const [NORMAL, TOO_OFTEN, TOO_LARGE] = [1000, 1008, 1009];

/** @param {string} text */
function parse(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** @extends {DurableObject<Env>} */
export class Room extends DurableObject {
  /** @type {Map<WebSocket, Guest>} */
  #guests = new Map();
  /** The room as the rules keep it. */
  #room;
  /** @type {RoomState | undefined} */
  #seen;
  /** @type {ReturnType<typeof setTimeout> | null} */
  #timer = null;
  /** @type {{ seat: number, pose: Uint8Array }[]} */
  #poses = [];
  #beatAt = 0;
  #sweptAt = 0;

  constructor(/** @type {DurableObjectState} */ ctx, /** @type {Env} */ env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    for (const socket of ctx.getWebSockets()) {
      const place = socket.deserializeAttachment();
      if (place) this.#guests.set(socket, new Guest(socket, place));
    }
    this.#room = ctx.storage.kv.get("room") ?? "";
    const connected = [...this.#guests.values()].reduce((bits, { seat }) => bits | (1 << seat), 0);
    if (this.#room) this.#publish(this.#ask("room_wake", { connected }));
  }

  /**
   * @param {string} name
   * @param {object} [values]
   * @param {string} [file]
   * @returns {{ seen: RoomState, due: number, answer: string, seat: number }}
   */
  #ask(name, values, file) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const reply = rules.call(name, { ...values, room: this.#room, now: Date.now(), seed }, file);
    this.#room = reply.room;
    return reply;
  }

  /**
   * Stores a change and tells everyone. The runtime holds back what is sent until it is stored.
   * @param {{ seen: RoomState, due: number, answer: string }} reply
   */
  #publish({ seen, due, answer }, isNews = JSON.stringify(seen) !== JSON.stringify(this.#seen)) {
    clearTimeout(this.#timer);
    this.#timer = due
      ? setTimeout(() => this.#publish(this.#ask("room_advance")), Math.max(due - Date.now(), 1))
      : null;
    if (!isNews) return answer;
    this.#seen = seen;
    this.ctx.storage.kv.put("room", this.#room);
    for (const guest of this.#guests.values()) {
      if (!seen.players.some(({ id }) => id === guest.id)) this.#dismiss(guest, TURNED_AWAY, "removed");
      else guest.tell({ type: "room", you: guest.id, now: Date.now(), room: seen });
    }
    return answer;
  }

  /** @type {(guest: Guest, code: number, reason: string) => void} It leaves their seat as it is. */
  #dismiss({ socket }, code, reason) {
    this.#guests.delete(socket);
    socket.serializeAttachment(null);
    if (socket.readyState !== WebSocket.CLOSED) socket.close(code, reason);
  }

  /** @type {(guest: Guest, code?: number, reason?: string) => void} */
  #drop(guest, code = NORMAL, reason = "") {
    this.#dismiss(guest, code, reason);
    this.#publish(this.#ask("room_drop", { seat: guest.seat }));
    if (this.#guests.size === 0) void this.ctx.storage.setAlarm(Date.now() + FORGET_MS);
  }

  /**
   * The host's track. Unpacking its code could stall the room, so its name travels beside it, and each page puts that
   * in place of the one inside.
   * @returns {RoomNews}
   */
  #track() {
    const { kv } = this.ctx.storage;
    return { type: "track", code: kv.get("track") ?? "", name: kv.get("track-name") ?? "" };
  }

  /** @param {Request} request From joinRoom, which has found out who it is. */
  fetch(request) {
    this.#sweep();
    const who = new URL(request.url).searchParams;
    const reply = this.#ask("room_join", { tag: who.get("tag"), name: who.get("name"), tab: who.get("tab") });
    const player = reply.seen.players.find(({ seat }) => seat === reply.seat);
    if (!player) return turnAway(this.#publish(reply));
    for (const guest of this.#guests.values())
      if (guest.seat === player.seat) this.#dismiss(guest, TURNED_AWAY, "replaced");
    const { 0: client, 1: socket } = new WebSocketPair();
    const guest = new Guest(socket, player);
    this.ctx.acceptWebSocket(socket);
    socket.serializeAttachment({ seat: player.seat, id: player.id });
    this.#guests.set(socket, guest);
    if (reply.seen.level.mode === "custom") guest.tell(this.#track());
    this.#publish(reply, true);
    // It is set now too, since the server may stop before anyone leaves.
    void this.ctx.storage.setAlarm(Date.now() + FORGET_MS);
    return upgraded(client);
  }

  async alarm() {
    this.#sweep();
    if (this.#guests.size > 0) return this.ctx.storage.setAlarm(Date.now() + FORGET_MS);
    this.#room = "";
    await this.ctx.storage.deleteAll();
  }

  /** @param {WebSocket} socket */
  webSocketClose(socket) {
    const guest = this.#guests.get(socket);
    if (guest) this.#drop(guest);
  }

  /** @param {WebSocket} socket */
  webSocketError(socket) {
    this.webSocketClose(socket);
  }

  /** @type {(socket: WebSocket, message: string | ArrayBuffer) => void} */
  webSocketMessage(socket, message) {
    const guest = this.#guests.get(socket);
    if (!guest) return;
    const isPose = typeof message !== "string";
    if (isPose ? message.byteLength > MOST_POSE_BYTES : message.length > MOST_MESSAGE_CHARACTERS)
      return this.#drop(guest, TOO_LARGE, "too-large");
    const payment = guest.pay(message);
    if (payment === "flood") this.#drop(guest, TOO_OFTEN, "too-often");
    else if (payment === "paid") isPose ? this.#takePose(guest, message) : this.#obey(guest, message);
    else if (!isPose) guest.tell({ type: "refused", answer: payment });
  }

  /** @type {(guest: Guest, pose: ArrayBuffer) => void} */
  #takePose({ seat }, pose) {
    if (this.#poses.push({ seat, pose: new Uint8Array(pose) }) === 1)
      setTimeout(() => this.#beat(), Math.max(this.#beatAt + BEAT_MS - Date.now(), 0));
  }

  /** Each pose goes out under the seat of the socket that it came by. */
  #beat() {
    const poses = this.#poses.splice(0);
    const beat = new Uint8Array(poses.reduce((size, { pose }) => size + 2 + pose.length, 0));
    let at = 0;
    for (const { seat, pose } of poses) {
      beat.set([seat, pose.length], at);
      beat.set(pose, at + 2);
      at += 2 + pose.length;
    }
    for (const guest of this.#guests.values()) if (poses.some(({ seat }) => seat !== guest.seat)) guest.tell(beat);
    this.#beatAt = Date.now();
    if (this.#beatAt > this.#sweptAt + SWEEP_MS) this.#sweep();
  }

  #sweep() {
    this.#sweptAt = Date.now();
    for (const guest of this.#guests.values()) {
      const pingedAt = this.ctx.getWebSocketAutoResponseTimestamp(guest.socket)?.getTime() ?? 0;
      const isHidden = this.#seen?.players.find(({ id }) => id === guest.id)?.away;
      if (this.#sweptAt - Math.max(guest.heardAt, pingedAt) > SILENCE_MS[isHidden ? "hidden" : "inView"])
        this.#drop(guest);
    }
  }

  /** @type {(guest: Guest, text: string) => void} */
  #obey(guest, text) {
    const order = parse(text);
    if (order.type === "finish") return void this.#judge(guest, order);
    const track = typeof order.track === "string" ? order.track : "";
    if (track.length > MOST_TRACK_CHARACTERS) return guest.tell({ type: "refused", answer: "too-large" });
    const reply = this.#ask("room_hear", { seat: guest.seat }, text);
    if (reply.answer !== "done") guest.tell({ type: "refused", answer: reply.answer });
    else if (order.type === "leave") return this.#drop(guest);
    else if (order.type === "pick" && reply.seen.level.mode === "custom") {
      this.ctx.storage.kv.put("track", track);
      this.ctx.storage.kv.put("track-name", fitName(order.name, MOST_TITLE_CHARACTERS));
      const news = this.#track();
      for (const each of this.#guests.values()) each.tell(news);
    }
    this.#publish(reply);
  }

  /** @type {(guest: Guest, order: { serial?: unknown, stage?: unknown, run?: unknown }) => Promise<void>} */
  async #judge(guest, order) {
    const [serial, stage] = [order.serial, order.stage].map((value) => (typeof value === "number" ? value | 0 : 0));
    const { seat, id } = guest;
    const tell = (/** @type {string} */ answer) => guest.tell({ type: "finish", serial, answer });
    if (typeof order.run !== "string") return tell("malformed");
    if (guest.isVerifying) return tell("busy");
    const expected = this.#publish(this.#ask("room_expect_finish", { seat, stage }));
    if (expected !== "done") return tell(expected);
    guest.isVerifying = true;
    const { refusal, ...result } = await this.#verify(order.run);
    guest.isVerifying = false;
    // Their seat may have gone to someone else in the meantime.
    if (!this.#seen?.players.some((player) => player.id === id)) return;
    const answer = this.#publish(this.#ask("room_finish", { seat, stage, ...result }));
    tell(refusal ?? answer);
  }

  /** @param {string} text */
  async #verify(text) {
    try {
      const { level, content, ticks, distance, caught, starter } = await verifyRun(this.env, text, "rooms");
      return starter ? { level, content, ticks, distance, caught } : { refusal: "vehicles" };
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      return { refusal: error instanceof Refusal ? error.code : "busy" };
    }
  }
}
