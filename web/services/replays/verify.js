import { call } from "../../bridge/bridge.js";
import { later } from "../later.js";
import { createQueue, inSlices } from "../slices.js";

/** @typedef {Exclude<Reply<"verify_work">, number>} Verdict */

const enqueue = createQueue();

/**
 * @typedef {object} Options
 * @property {(share: number) => void} [onProgress] from 0 to 1
 * @property {AbortSignal} [signal] cancels it, which rejects with the signal's reason
 * @property {(verdict: Verdict) => void} [use] runs while C still holds the verified run
 */

/**
 * Verifies a replay's text or a challenge code.
 * @param {string} text
 * @param {Options} [options]
 * @returns {Promise<Verdict>}
 */
export const verifyText = (text, { onProgress, signal, use } = {}) =>
  enqueue(async () => {
    await later.get();
    try {
      call("verify_start", {}, String(text));
      const verdict = await inSlices((seconds) => {
        signal?.throwIfAborted();
        const answer = call("verify_work", { seconds });
        if (typeof answer !== "number") return answer;
        onProgress?.(answer);
        return null;
      });
      use?.(verdict);
      return verdict;
    } finally {
      call("verify_end");
    }
  });
