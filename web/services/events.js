// Things that happen at a moment. Whatever lasts is a signal instead, in the service that owns it.

/**
 * @typedef {object} Events The detail that comes with each.
 * @property {void} frame A frame has been drawn. Listeners must be cheap.
 * @property {Gamepad[]} pads The connected pads, once a frame and before it is played.
 * @property {void} open A level is ready to ride, newly opened or restarted.
 * @property {Reply<"status">} change The run's state, faults, vehicle or hint changed.
 * @property {Reply<"record_run">} finish The player finished a run.
 * @property {import("./screens.js").Visit} screen Another screen has come to the top.
 */

/** @type {Map<keyof Events, Set<(detail: any) => unknown>>} */
const listeners = new Map();

/**
 * Listens for an event. Returns the function that stops listening.
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(detail: Events[Name]) => unknown} listener
 */
export function on(name, listener) {
  const set = listeners.get(name) ?? new Set();
  listeners.set(name, set.add(listener));
  return () => void set.delete(listener);
}

/**
 * A listener's mistake is reported as any uncaught error is, and stops neither the other listeners nor the caller.
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {Events[Name]} [detail]
 */
export function emit(name, detail) {
  for (const listener of listeners.get(name) ?? []) {
    try {
      listener(detail);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      reportError(error);
    }
  }
}
