// Sends the player's best run of a round until the server has answered for it.
import { call } from "../../bridge/bridge.js";
import { attempt, warn } from "../../services/messages.js";
import { screenName } from "../../services/screens.js";
import { me, room, say, t, verdict } from "./state.js";

const RESEND_MS = 5000;
const BUSY_MS = 1000;

/** @typedef {{ ticks: number, metres: number }} Measure */

/** @type {(Measure & { stage: number, run: string, serial: number, dueAt: number }) | null} */
let unanswered = null;
let serials = 0;

/**
 * It only saves sending a run that cannot matter. The server ranks what it is sent.
 * @type {(run: Measure, other: Measure) => boolean}
 */
const beats = (run, other) =>
  run.metres === other.metres ? run.ticks < other.ticks : (run.metres || Infinity) > (other.metres || Infinity);

/** @param {Reply<"record_run">} result */
export function noteFinish({ finished, ticks, distance: metres = 0 }) {
  const [stage = 0, player] = [room.peek()?.stage, me()];
  const best = unanswered ?? (player?.place ? player : null);
  verdict.value = "slower";
  if (!finished || (best && !beats({ ticks, metres }, best))) return;
  attempt(() => {
    unanswered = { ticks, metres, stage, run: call("challenge_code", { own: true }).code, serial: ++serials, dueAt: 0 };
    verdict.value = "waiting";
    sendFinish();
  });
}

/** @param {boolean} [isUrgent] The last try is known to be lost. */
export function sendFinish(isUrgent) {
  if (!unanswered || (!isUrgent && performance.now() < unanswered.dueAt)) return;
  const { serial, stage, run } = unanswered;
  say({ type: "finish", serial, stage, run });
  unanswered.dueAt = performance.now() + RESEND_MS;
}

/** @param {{ serial: number, answer: string }} news */
export function hearVerdict({ serial, answer }) {
  if (serial !== unanswered?.serial) return;
  if (answer === "busy") return void (unanswered.dueAt = performance.now() + BUSY_MS);
  unanswered = null;
  if (verdict.peek() === "waiting") verdict.value = answer;
  if (answer !== "done" && screenName() !== "results") warn(refusalOf(answer));
}

/** @param {string} answer */
export const refusalOf = (answer) =>
  t(answer === "not-now" ? "tooLate" : answer === "other-version" ? answer : "notCounted");

export function forgetFinish() {
  unanswered = null;
  verdict.value = "";
}
