// The server's limits. docs/online.md lists them.
import { Refusal } from "./http.js";

export const LIMITS = {
  runBytes: 512 * 1024,
  /** Of one run's slices together. */
  verifySeconds: 10,
  /** At one verifier. */
  waitingRuns: 32,
  codeBytes: 64 * 1024,
  smallBodyBytes: 4096,
  topEntries: 100,
  boardsOfPlayer: 5000,
  codesOfPlayer: 500,
  /** That one request changes. Cloudflare lets it reach a thousand objects. */
  boardsAtOnce: 200,
  exportPageBytes: 512 * 1024,
};

// A rate forgets everybody when it knows this many, so that its memory is bounded.
const MOST_COUNTED = 50_000;

/** A count of requests for each minute. It lives in an isolate's memory, so that no address is ever stored. */
export class Rate {
  /** @type {Map<string, { since: number, count: number }>} */
  #counts = new Map();
  #what;
  #perMinute;

  /**
   * @param {number} perMinute
   * @param {string} what As in "runs from one player".
   */
  constructor(perMinute, what) {
    this.#perMinute = perMinute;
    this.#what = what;
  }

  /**
   * Counts one request, and refuses it if it is one too many.
   * @param {string} who
   */
  spend(who) {
    const now = Date.now();
    let tally = this.#counts.get(who);
    if (!tally || now - tally.since >= 60_000) {
      if (this.#counts.size >= MOST_COUNTED) this.#counts.clear();
      this.#counts.set(who, (tally = { since: now, count: 0 }));
    }
    if (++tally.count > this.#perMinute)
      throw new Refusal(429, "too-often", `the server takes ${this.#perMinute} ${this.#what} a minute`);
  }
}

/**
 * Cloudflare sets this header, and so does the local server in front of workerd.
 * @param {Request} request
 */
export const addressOf = (request) => request.headers.get("CF-Connecting-IP") ?? "";
