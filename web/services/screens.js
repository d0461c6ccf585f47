// The router. Screens form a stack, of which only the top one is in the document.
import { emit } from "./events.js";
import { withLater } from "./later.js";
import { wordsOf } from "./text.js";
import { button, byId, h } from "../ui/dom.js";

const t = wordsOf("screens");

/**
 * @typedef {object} Screen
 * @property {(details: any) => HTMLElement} build runs each time that the screen comes to the top
 * @property {boolean} [live] true lets ticks run and false holds them; left out, it is as the screen beneath
 * @property {boolean} [early] it may open before what later.js fetches has come
 * @property {boolean} [rides] the player's controls drive the vehicle instead of moving the focus
 * @property {boolean} [hud] the HUD is drawn
 * @property {"chase" | "side" | "free" | "showcase"} [camera] left out, it stays as it was
 * @property {() => void} [onBack] Escape, Backspace or a pad's B; without it they return to the screen beneath
 * @property {(event: KeyboardEvent) => boolean | void} [onKey] sees keys first, and returns true for those it takes
 * @property {(button: PadButton) => boolean | void} [onPad] the same for a pad
 * @property {() => void} [onFinish] deals with the end of a ride, in place of the results
 * @property {() => void} [onLeave] its element has left the document
 */

/** @typedef {"up" | "down" | "left" | "right" | "accept" | "back" | "pause" | "restart"} PadButton */

/** @type {Map<string, Screen>} */
const screens = new Map();

/** @type {{ name: string, screen: Screen, details: unknown, focusId: string }[]} */
let stack = [];
let isPressed = false; // a control of the top screen is held down
let isStale = false; // a refresh waits for it to come up

/**
 * The name is what `hailrider.status().screen` reports.
 * @param {string} name
 * @param {Screen} screen
 */
export function defineScreen(name, screen) {
  screens.set(name, screen);
}

export const screenName = () => stack[stack.length - 1]?.name ?? "loading";

/** @returns {Screen | undefined} */
export const currentScreen = () => stack[stack.length - 1]?.screen;

/** Whether the screens let ticks run. */
export const screensAreLive = () => stack.reduce((live, { screen }) => screen.live ?? live, false);

/** Gives the keyboard to the game, or to the control of a menu that had it last. */
export function focusScreen() {
  const top = stack[stack.length - 1];
  const root = byId("screen");
  const wanted = [top?.focusId && `#${CSS.escape(top.focusId)}`, "[data-first]", ".body button", "button"];
  const control = wanted.map((selector) => selector && root.querySelector(`${selector}:not(:disabled)`)).find(Boolean);
  const target = top?.screen.rides || !control ? byId("canvas") : /** @type {HTMLElement} */ (control);
  target.focus({ preventScroll: true });
  if (target === control) reveal(target);
}

/**
 * Scrolls a control into view within its own list. `scrollIntoView` would scroll a host page too.
 * @param {HTMLElement} control
 */
export function reveal(control) {
  const MARGIN = 12; // px
  for (let list = control.parentElement; list && list !== document.body; list = list.parentElement) {
    if (list.scrollHeight <= list.clientHeight || getComputedStyle(list).overflowY !== "auto") continue;
    const [inner, outer] = [control.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(inner.top - outer.top - MARGIN, Math.max(0, inner.bottom - outer.bottom + MARGIN));
  }
}

/**
 * @param {typeof stack} next
 * @param {boolean} animated
 */
function show(next, animated = true) {
  const leaving = stack[stack.length - 1];
  if (leaving) leaving.focusId = document.activeElement?.id ?? "";
  const root = byId("screen");
  isPressed = isStale = false;
  root.replaceChildren();
  leaving?.screen.onLeave?.();
  stack = next;
  const top = stack[stack.length - 1];
  document.body.dataset.screen = top.name;
  root.classList.toggle("entering", animated);
  emit("screen-change", top.screen);
  root.replaceChildren(top.screen.build(top.details));
  focusScreen();
  emit("screen", top.name);
}

/**
 * @param {typeof stack} beneath
 * @param {string} name
 * @param {unknown} details
 */
function open(beneath, name, details) {
  const asker = stack;
  function now() {
    const screen = screens.get(name);
    if (!screen) throw new Error(`There is no screen "${name}"`);
    if (stack === asker) show([...beneath, { name, screen, details, focusId: "" }]);
  }
  if (screens.get(name)?.early) now();
  else withLater(now);
}

/**
 * Opens a screen in place of the whole stack.
 * @param {string} name
 * @param {unknown} [details] what its `build` receives
 */
export const go = (name, details = {}) => open([], name, details);

/**
 * Opens a screen that `back` returns from.
 * @param {string} name
 * @param {unknown} [details]
 */
export const push = (name, details = {}) => open(stack, name, details);

/** Returns to the screen beneath, or to the title if there is none. */
export const back = () => (stack.length > 1 ? show(stack.slice(0, -1)) : go("title"));

/** Builds the top screen again, keeping its scroll position, and the focus if that control has an id. */
export function refresh() {
  if ((isStale = isPressed)) return;
  const scrolled = byId("screen").querySelector(".body")?.scrollTop ?? 0;
  show(stack, false);
  byId("screen").querySelector(".body")?.scrollTo(0, scrolled);
}

/**
 * A control that is replaced between press and release is never clicked, so a refresh waits until after the click.
 * @param {boolean} pressed
 */
export function setPressed(pressed) {
  isPressed = pressed;
  if (isStale) setTimeout(() => isStale && refresh());
}

export const backButton = () =>
  button(t("back"), () => (currentScreen()?.onBack ?? back)(), { id: "back", icon: "back", iconOnly: true });

/**
 * The usual frame of a menu: a heading with a Back button, over a body that scrolls.
 * @param {{ title: string, wide?: boolean, actions?: import("../ui/dom.js").Child }} options `actions` join the heading
 * @param {...import("../ui/dom.js").Child} children
 */
export function sheet({ title, wide, actions }, ...children) {
  return h(
    "section",
    { class: wide ? "sheet wide" : "sheet", "aria-label": title },
    h("header", {}, backButton(), h("h1", {}, title), h("div", { class: "row" }, actions)),
    h("div", { class: "body" }, ...children),
  );
}
