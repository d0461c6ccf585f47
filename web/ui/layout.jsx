// The one owner of the layout. A screen picks one of these frames and fills its regions, layout.css gives each region
// and the message its place, and `fitHud` hands what is left to the HUD, which C draws.
import { useLayoutEffect, useRef } from "preact/hooks";
import { call } from "../bridge/bridge.js";
import { portal } from "../services/ads/portal.js";
import { isCanvasLent } from "../services/game.js";
import { leaveScreen } from "../services/screens.js";
import { wordsOf } from "../services/text.js";
import { Button, classes } from "./controls.jsx";

const t = wordsOf("screens");

/** @typedef {import("preact").ComponentChildren} Children */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {string} selector Its box, unless it is absent or takes no room. */
function boxOf(selector) {
  const box = main.querySelector(selector)?.getBoundingClientRect();
  return box?.height ? box : undefined;
}

/** Tells the HUD which CSS pixels the page has taken, and which a notch or a rounded corner has. */
export function fitHud() {
  const style = getComputedStyle(main);
  const [top, right, bottom, left] = ["top", "right", "bottom", "left"].map((edge) =>
    isCanvasLent.peek() ? 0 : parseFloat(style.getPropertyValue(`scroll-margin-${edge}`)) || 0,
  );
  const [corner, dock] = [boxOf(".ride > .corner"), boxOf(".dock .charts") ?? boxOf(".dock .bar")];
  const below = dock ?? boxOf(".thumbs");
  const panel = innerWidth > innerHeight ? boxOf(".side-panel") : undefined;
  const aloft = corner ? [".ride-tools", "#toasts", ".words"].map((region) => boxOf(region)?.bottom ?? 0) : [];
  call("set_inset", {
    top,
    left,
    right: panel ? innerWidth - panel.left : right,
    bottom: below ? innerHeight - below.top : bottom,
    corner: corner ? Math.max((panel?.left ?? innerWidth - right) - corner.left, 0) : 0,
    aloft: Math.max(0, ...aloft),
    docked: Boolean(dock),
  });
}

const sizes = new ResizeObserver(fitHud);

/** @param {Element | null} element As a `ref`, this has the HUD make room whenever the element changes its size, or goes. */
function region(element) {
  if (!element) return;
  sizes.observe(element);
  return () => {
    sizes.unobserve(element);
    queueMicrotask(fitHud);
  };
}

export function startLayout() {
  for (const element of [main, document.getElementById("toasts")]) region(element);
  isCanvasLent.subscribe(fitHud);
  portal.corner.subscribe(({ width, height }) => {
    document.documentElement.style.setProperty("--corner-width", `${width}px`);
    document.documentElement.style.setProperty("--corner-height", `${height}px`);
  });
}

const BackButton = () => <Button id="back" label={t("back")} caption={t("back")} icon="back" onClick={leaveScreen} />;

/**
 * A menu over the whole scene: a heading with a Back button and `actions`, over a body that scrolls.
 * @param {{ title: string, wide?: boolean, actions?: Children, children?: Children }} props
 */
export const Sheet = ({ title, wide, actions, children }) => (
  <section class={classes("sheet", wide && "wide")} aria-label={title}>
    <header>
      <BackButton />
      <h1>{title}</h1>
      <div class="row">{actions}</div>
    </header>
    <div class="body">{children}</div>
  </section>
);

/**
 * A menu that leaves the rider in view beside it, or above it on an upright screen. `corner` and `foot` are for controls. `info` is
 * only read, and gives way to a message where there is no room for both.
 * @param {{ class: string, label: string, corner?: Children, foot?: Children, info?: Children, children?: Children }} props
 */
export const Side = ({ class: name, label, corner, foot, info, children }) => (
  <section class={`side ${name}`} aria-label={label}>
    <div class="body">{children}</div>
    <div class="corner">{corner}</div>
    <div class="foot">{foot}</div>
    <div class="info">{info}</div>
  </section>
);

/** @param {{ title: string, children?: Children }} props A Side with a heading and a Back button. */
export const SideMenu = ({ title, children }) => (
  <Side class="menu" label={title}>
    <header class="line">
      <BackButton />
      <h1>{title}</h1>
    </header>
    {children}
  </Side>
);

/**
 * A ride, from the top down: buttons in the `corner`, then over the road ahead `tools`, the message and `words`, then
 * the children, which keep to the foot of the scene, and the touch buttons in `thumbs`. Controls come before the
 * message, so that it moves only words.
 * @param {{ corner: Children, tools?: Children, words: Children, thumbs: Children, class: string } & import("preact").HTMLAttributes<HTMLDivElement>} props
 */
export function Ride({ corner, tools, words, thumbs, children, ...rest }) {
  return (
    <div {...rest} class={`ride ${rest.class}`}>
      <div class="touch" />
      <div class="ride-tools" ref={region} children={tools} />
      <div class="words" ref={region} children={words} />
      <div class="corner" ref={region} children={corner} />
      <div class="thumbs" ref={region} children={thumbs} />
      {children}
    </div>
  );
}

/** @param {import("preact").ComponentProps<"aside">} props One of a ride's tools, which a wide window sets aside. */
export const SidePanel = (props) => <aside {...props} class="side-panel panel" ref={region} />;

/**
 * A run that is watched: `scene` lies over the picture, and the children are docked along the bottom.
 * @param {{ class: string, label: string, scene: Children, words: Children, children: Children }} props
 */
export function Dock({ class: name, label, scene, words, children }) {
  return (
    <section class={`docked ${name}`} aria-label={label}>
      {scene}
      <div class="words">{words}</div>
      <div class="dock" ref={region} children={children} />
    </section>
  );
}

/**
 * Panels round a clear part of the scene, whose box `onClear` is told of. `notes` lie over it, and give way to a message.
 * @param {{ label: string, surface: Children, notes: Children, onClear: (box: DOMRect) => void, children: Children }} props
 */
export function Workbench({ label, surface, notes, onClear, children }) {
  const clear = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => onClear(target.getBoundingClientRect()));
    if (clear.current) observer.observe(clear.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section class="workbench editor" aria-label={label}>
      {surface}
      {children}
      <div class="clear" ref={clear} children={notes} />
    </section>
  );
}
