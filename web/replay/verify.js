import { call } from "../bridge.js";
import { createQueue, inSlices } from "./slices.js";

/**
 * What the tool's `verify --json` prints.
 * @typedef {object} Verdict
 * @property {"verified" | "mismatch" | "unreadable" | "other-version"} verdict
 * @property {boolean} ranked
 * @property {string} [reason] why it is not ranked
 * @property {string} [error] why it is not verified
 * @property {boolean} [finished]
 * @property {number} [ticks]
 * @property {number} [score]
 */

const enqueue = createQueue();

/**
 * Verifies a replay's text or a challenge code.
 * @param {string} text
 * @param {(verdict: Verdict) => void} [use] runs while C still holds the verified run
 * @returns {Promise<Verdict>}
 */
export const verifyText = (text, use) =>
  enqueue(async () => {
    try {
      call("verify_start", {}, String(text));
      const verdict = await inSlices((seconds) => call("verify_work", { seconds }));
      use?.(verdict);
      return verdict;
    } finally {
      call("verify_end");
    }
  });
