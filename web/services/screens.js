// The router. Screens form a stack, of which only the top one is in the document. entry/ has the tables of screens.
import { signal } from "@preact/signals";
import { sleep } from "./downloads.js";
import { emit } from "./events.js";
import { later } from "./later.js";

/**
 * @typedef {object} Screen
 * @property {import("preact").FunctionComponent<any>} View
 * @property {boolean} [live] True lets ticks run and false holds them. Left out, it is as the screen beneath.
 * @property {boolean} [rides] The player's controls drive the vehicle instead of moving the focus.
 * @property {boolean} [leadsHome] The browser's Back goes from here to the title, since its own way back leads round in a circle.
 * @property {"play" | "pause" | "results"} [standsFor] It is this screen of a party, and `hailrider.status()` calls it so.
 * @property {boolean} [hud] The HUD is drawn.
 * @property {"chase" | "side" | "free" | "showcase"} [camera] Left out, it stays as it was.
 */

/**
 * What a screen's component takes over, with `useControls`.
 * @typedef {object} Controls
 * @property {() => unknown} [onBack] Escape, Backspace or a pad's B. Without it they return to the screen beneath.
 * @property {(event: KeyboardEvent) => boolean | void} [onKey] It sees keys first, and returns true for those it takes.
 * @property {(button: PadButton) => boolean | void} [onPad] The same for a pad.
 * @property {(id: string) => void} [onReplay] It shows a replay that has been imported, in place of the library.
 * @property {() => void} [onFinish] It deals with the end of a ride, in place of the results.
 */

/** @typedef {"up" | "down" | "left" | "right" | "accept" | "back" | "pause" | "restart"} PadButton */

/**
 * One opening of a screen.
 * @typedef {Screen & { name: string, props: object, controls: Controls, kept: Map<string, unknown>, focusId: string }} Visit
 */

// Most files come within this time, and the player is not shown that anything was waited for.
const UNNOTICED_WAIT_MS = 300;

/** @type {Record<string, Screen | undefined>} */
const firstScreens = {};
/** @type {import("@preact/signals").Signal<Visit[]>} */
const stack = signal([]);

/** @param {typeof firstScreens} table Screens that do not wait for the later part. */
export const addScreens = (table) => void Object.assign(firstScreens, table);

/**
 * Puts other screens in the place of some of those, until the function that it returns is called.
 * @param {(usual: Record<string, Screen>) => Record<string, Screen>} tableOf
 */
export function standIn(tableOf) {
  const usual = /** @type {Record<string, Screen>} */ ({ ...firstScreens });
  addScreens(tableOf(usual));
  return () => addScreens(usual);
}

/** @returns {Visit | undefined} */
export const currentScreen = () => stack.value[stack.value.length - 1];

export const screenName = () => currentScreen()?.name ?? "loading";

/** Whether the screens let ticks run. */
export const screensAreLive = () => stack.value.reduce((live, visit) => visit.live ?? live, false);

/** @param {Visit[]} next */
function show(next) {
  const leaving = currentScreen();
  if (leaving) Object.assign(leaving, { focusId: document.activeElement?.id ?? "", controls: {} });
  stack.value = next;
  emit("screen", next[next.length - 1]);
}

/**
 * @param {Visit[]} beneath
 * @param {string} name
 * @param {object} props
 */
function open(beneath, name, props = {}) {
  /** @param {Screen | undefined} screen */
  function visit(screen) {
    if (!screen) throw new Error(`There is no screen "${name}"`);
    show([...beneath, { ...screen, name, props, controls: {}, kept: new Map(), focusId: "" }]);
  }
  if (firstScreens[name]) visit(firstScreens[name]);
  else void whenFetched(later, ({ SCREENS }) => visit(SCREENS[name]));
}

/** @typedef {<Name extends keyof Screens>(name: Name, ...props: ScreenRest<Name>) => void} Opener */

/** @type {Opener} Opens a screen in place of the whole stack. */
export const go = (name, ...props) => open([], name, ...props);

/** @type {Opener} Opens a screen that `back` returns from. */
export const push = (name, ...props) => open(stack.value, name, ...props);

/** @type {Opener} Opens a screen in place of the top one. */
export const replace = (name, ...props) => open(stack.value.slice(0, -1), name, ...props);

/** Returns to the screen beneath, or to the title if there is none. */
export const back = () => (stack.value.length > 1 ? show(stack.value.slice(0, -1)) : go("title"));

/** What Escape and the Back button do. */
export const leaveScreen = () => void (currentScreen()?.controls.onBack ?? back)();

/**
 * Acts at once if a file is here. Otherwise the player sees that it is on its way or has failed, and can try again or
 * give up. The action is dropped if they go elsewhere first.
 * @template Contents
 * @param {import("./downloads.js").Download<Contents>} download
 * @param {(contents: Contents) => unknown} action
 */
export async function whenFetched(download, action) {
  const isHere = () => download.state.peek() === "fetched";
  const proceed = () => action(/** @type {Contents} */ (download.contents.peek()));
  if (!isHere()) {
    if (screenName() === "waiting") back();
    const asker = stack.peek();
    await Promise.race([download.get(), sleep(UNNOTICED_WAIT_MS)]).catch(() => {});
    if (stack.peek() !== asker) return;
  }
  if (isHere()) await proceed();
  else push("waiting", { download, proceed });
}

/** @param {() => unknown} action It needs a level other than the first, or a screen of the later part. */
export const withLater = (action) => whenFetched(later, action);
