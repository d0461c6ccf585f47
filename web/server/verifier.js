// Rides posted runs again. It does so in objects of their own and in short slices, so that no room or board waits.
import { DurableObject } from "cloudflare:workers";
import { Refusal, outcomeOf, valueOf } from "./http.js";
import { LIMITS } from "./limits.js";
import { Rules } from "./rules.js";

/**
 * A run that the server has ridden, and that counts.
 * @typedef {object} Run
 * @property {string} level Its id, or "" for a player's track.
 * @property {string} mode
 * @property {number} sim
 * @property {string} content The course's content hash.
 * @property {string | null} board The name of its board, if its level has one.
 * @property {boolean} starter It was ridden on starter vehicles with no upgrades.
 * @property {string} name What its rider typed, which has passed no filter.
 * @property {number} ticks
 * @property {number} distance In metres, or 0 unless it ran from a storm front.
 * @property {boolean} caught
 * @property {number} merit Of two runs on one level, the one with the lower is the better.
 * @property {string} inputs A hash that is equal for a run and its copies.
 * @property {boolean} trivial Two riders could have come to these inputs honestly.
 * @property {string} replay The server's own recording of it, with no name.
 */

const SLICE = { seconds: 0.012, ticks: 600 };
const COSTLY_SLICE = { ...SLICE, ticks: 60 };
// Building a course cannot be sliced. After a costly one the verifier rests for this many times as long, so that a
// stream of them leaves most of the thread to the others.
const REST_FACTOR = 4;

/** @extends {DurableObject<Env>} */
export class Verifier extends DurableObject {
  #rules = new Rules();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #restsUntil = 0;

  /**
   * Its value is null for a costly run, unless this verifier takes those.
   * @param {string} text
   * @param {{ takesCostly: boolean, postedAt: number }} options
   * @returns {Promise<import("./http.js").Outcome<Run | null>>}
   */
  verify(text, { takesCostly, postedAt }) {
    return outcomeOf(async () => {
      if (this.#waiting >= LIMITS.waitingRuns) throw new Refusal(429, "busy", "too many runs wait to be verified");
      this.#waiting++;
      const turn = this.#queue.then(async () => {
        await scheduler.wait(Math.max(this.#restsUntil - Date.now(), 0));
        if (!takesCostly) return this.#rules.call("weigh_run", {}, text) ? null : this.#ride(text, postedAt, false);
        return this.#ride(text, postedAt, true).finally(() => this.#rules.trim());
      });
      this.#queue = turn.catch(() => {}).then(() => this.#waiting--);
      return turn;
    });
  }

  /**
   * @param {string} text
   * @param {number} postedAt
   * @param {boolean} isCostly
   * @returns {Promise<Run>}
   */
  async #ride(text, postedAt, isCostly) {
    const begun = Date.now();
    try {
      this.#rules.call("verify_begin", {}, text);
    } finally {
      if (isCostly) this.#restsUntil = Date.now() + REST_FACTOR * (Date.now() - begun);
    }
    const slice = isCostly ? COSTLY_SLICE : SLICE;
    for (let spent = 0; spent < LIMITS.verifySeconds * 1000;) {
      await scheduler.wait(0);
      const start = Date.now();
      if (this.#rules.call("verify_slice", slice)) return this.#rules.call("verify_end", { postedAt });
      spent += Date.now() - start;
    }
    this.#rules.reset();
    throw new Refusal(422, "too-costly", `it takes over ${LIMITS.verifySeconds} s to verify`);
  }
}

/**
 * Verifies a replay or a challenge code, and throws a Refusal unless the run counts. Rooms and boards have verifiers
 * of their own, and so do the costly runs of each. A run for the boards must also be fit for its board today.
 * @param {Env} env
 * @param {string} text
 * @param {"rooms" | "boards"} pool
 */
export async function verifyRun(env, text, pool) {
  const postedAt = pool === "boards" ? Math.floor(Date.now() / 1000) : 0;
  const number = Math.floor(Math.random() * (Number(env.VERIFIERS) || 1));
  /** @param {boolean} takesCostly */
  async function ask(takesCostly) {
    const verifier = env.VERIFIER.getByName(`${pool}-${takesCostly ? "costly" : "ordinary"}-${number}`);
    return valueOf(await verifier.verify(text, { takesCostly, postedAt }));
  }
  return /** @type {Run} */ ((await ask(false)) ?? (await ask(true)));
}
