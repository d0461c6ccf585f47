// One socket in a room, and how much it may say.

// A socket earns this many units a second, and may save up the burst. A pose costs one, and any other message ten and
// one more for each kilobyte. What it cannot pay for is dropped, and it is cut off once it owes as much as the burst.
const UNITS_A_SECOND = 30;
const BURST = 300;

export class Guest {
  isVerifying = false;
  heardAt = Date.now();
  #units = BURST;

  /**
   * @param {WebSocket} socket
   * @param {{ seat: number, id: number }} place The socket keeps it while the room hibernates.
   */
  constructor(socket, { seat, id }) {
    this.socket = socket;
    this.seat = seat;
    this.id = id;
  }

  /**
   * @param {string | ArrayBuffer} message
   * @returns {"paid" | "too-often" | "flood"}
   */
  pay(message) {
    const now = Date.now();
    const cost = typeof message === "string" ? 10 + Math.floor(message.length / 1024) : 1;
    this.#units = Math.min(this.#units + ((now - this.heardAt) * UNITS_A_SECOND) / 1000, BURST) - cost;
    this.heardAt = now;
    return this.#units >= 0 ? "paid" : this.#units > -BURST ? "too-often" : "flood";
  }

  /** @param {import("../protocol/rooms.js").RoomNews | Uint8Array} news */
  tell(news) {
    if (this.socket.readyState === WebSocket.OPEN)
      this.socket.send(news instanceof Uint8Array ? news : JSON.stringify(news));
  }
}
