// How a feature joins the page without the page knowing of it: events, menu items and ways to start.

/**
 * - frame: after each frame is drawn. Listeners must be cheap.
 * - open: a level is ready to ride, newly opened or restarted.
 * - finish: the player finished a run. The detail is its result.
 * - change: the run's state, vehicle or hint changed. The detail is its status.
 * - screen-change: a screen is about to be built. The detail is its definition.
 * - screen: the screen changed. The detail is its name.
 * - hold: something outside the screens stopped the game, or let it go.
 * - device: the player took up a "keyboard", "pad" or "touch".
 * - settings: a setting may have changed. The detail is whether the player changed it here.
 * - progress: bests, medals, locks or the state of the save changed.
 * - portal: the portal said something. The detail is what is new of `said`.
 * - layout: a panel over the ride has opened or closed.
 * - language: the words of a language have been fetched.
 * - import: a file brought something new.
 * @typedef {"frame" | "open" | "finish" | "change" | "screen-change" | "screen" | "hold" | "device" | "settings"
 *   | "progress" | "import" | "portal" | "layout" | "language"} EventName
 */

/** @type {Map<EventName, Set<(detail: any) => void>>} */
const listeners = new Map();

/**
 * Listens for an event. Returns the function that stops listening.
 * @param {EventName} name
 * @param {(detail: any) => void} listener
 */
export function on(name, listener) {
  const set = listeners.get(name) ?? new Set();
  listeners.set(name, set.add(listener));
  return () => void set.delete(listener);
}

/**
 * A listener's mistake is reported as any uncaught error is, and stops neither the other listeners nor the caller.
 * @param {EventName} name
 * @param {unknown} [detail]
 */
export function emit(name, detail) {
  for (const listener of listeners.get(name) ?? []) {
    try {
      listener(detail);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}

/**
 * "start" is the start line's plates, "verdict" the lines under a result, and "corner" the panels beside it.
 * @typedef {"title" | "pause" | "results" | "settings" | "start" | "verdict" | "corner"} MenuName
 */
/**
 * What a menu is about: the id of the open level, and on the results screen the run's result.
 * @typedef {{ level: string, result?: Reply<"record_run"> }} MenuContext
 */
/** @typedef {(context: MenuContext) => HTMLElement | null | false} MenuItem */

/** @type {{ menu: MenuName, order: number, build: MenuItem }[]} */
const items = [];

/**
 * Adds an element, usually a button, to a menu. `build` runs whenever the menu opens, and may decline.
 * @param {MenuName} menu
 * @param {MenuItem} build
 * @param {number} [order] lower comes first
 */
export function addMenuItem(menu, build, order = 0) {
  items.push({ menu, order, build });
  items.sort((a, b) => a.order - b.order);
}

/**
 * @param {MenuName} menu
 * @param {MenuContext} context
 */
export const menuItems = (menu, context) =>
  items.filter((item) => item.menu === menu).map((item) => item.build(context));

/** @type {(() => boolean | Promise<boolean>)[]} */
export const launchers = [];

/**
 * Offers another way to begin, such as a link. The first launcher to answer true has opened a screen of its own.
 * @param {() => boolean | Promise<boolean>} launcher
 */
export function addLauncher(launcher) {
  launchers.push(launcher);
}
