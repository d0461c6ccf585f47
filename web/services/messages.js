// The one message that shows for a moment over any screen, and is read out.
import { signal } from "@preact/signals";
import { explain } from "./text.js";

const BRIEF_MS = 3500;
const LONG_MS = 9000;

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {boolean} [problem]
 * @property {{ id: string, label: string, run: () => unknown }} [action] It is a button, which also closes the message.
 */

/** @type {import("@preact/signals").Signal<Message | null>} */
export const message = signal(null);

export const dismissMessage = () => void (message.value = null);

/**
 * @param {string} text
 * @param {Omit<Message, "text">} [options]
 */
export function toast(text, options = {}) {
  const shown = (message.value = { text, ...options });
  setTimeout(() => message.peek() === shown && dismissMessage(), shown.problem || shown.action ? LONG_MS : BRIEF_MS);
}

/** @param {string} text */
export const warn = (text) => toast(text, { problem: true });

/**
 * The words for an error that a player should hear of. Any other is thrown on.
 * @param {unknown} error
 */
export function explainOrThrow(error) {
  const words = explain(error);
  if (words === undefined) throw error;
  return words;
}

/** @param {unknown} error Something that was cancelled ends quietly. */
function report(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) warn(explainOrThrow(error));
  return false;
}

/**
 * Runs an action, and tells the player if the game refuses it. Returns whether it was done.
 * @param {() => unknown} action
 */
export function attempt(action) {
  try {
    action();
    return true;
  } catch (error) {
    return report(error);
  }
}

/** @param {() => Promise<unknown>} job The same for a job that takes time. */
export const attemptJob = (job) => job().then(() => true, report);
