// What every screen on which the player rides has in common.
import { call } from "../bridge/bridge.js";
import { runStatus, safeArea } from "../services/game.js";
import { on } from "../services/events.js";
import { actionOf } from "../services/input/bindings.js";
import { createTouchControls } from "./touch.js";
import { isOutrun } from "../services/levels.js";
import { h } from "./dom.js";

/** @type {(() => void)[]} */
let stops = [];

/**
 * The part of a screen's definition that runs the game and takes its shortcuts.
 * @param {Record<string, (() => unknown) | undefined>} commands by action, key code or pad button
 */
export function riding(commands) {
  /** @param {string} name */
  const onPad = (name) => {
    commands[name]?.();
    return name in commands;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => !event.repeat && onPad(actionOf(event.code) ?? event.code);
  const onLeave = () => stops.splice(0).forEach((stop) => stop());
  return /** @type {const} */ ({ live: true, rides: true, hud: true, camera: "chase", onKey, onPad, onLeave });
}

/**
 * Such a screen's element: touch controls, buttons in the top corner, and words aloft, over the road ahead and clear
 * of the rider. The HUD keeps out of the way of all three.
 * @param {HTMLElement} corner
 * @param {HTMLElement[]} words
 * @param {(run: import("../services/game.js").RunStatus, isNew: boolean) => void} update
 */
export function rideLayer(corner, words, update) {
  const touch = createTouchControls(runStatus().state === "riding");
  const aloft = h("div", { class: "aloft" }, words);
  const root = h("div", { class: isOutrun(runStatus().level) ? "play endless" : "play" }, touch.element, aloft, corner);
  let shownVehicle = "";

  const keepHudClear = () => {
    const [clear, taken] = [safeArea(), touch.height()];
    document.body.style.setProperty("--hud-bottom", `${Math.max(taken, clear.bottom)}px`);
    root.style.setProperty("--corner", `${corner.offsetWidth}px`);
    const panel = innerWidth > innerHeight ? aloft.querySelector("aside")?.getBoundingClientRect() : undefined;
    const right = panel ? innerWidth - panel.left : clear.right;
    call("set_inset", {
      ...clear,
      right,
      bottom: Math.max(taken, clear.bottom),
      corner: Math.max(innerWidth - right - corner.getBoundingClientRect().left, 0),
      aloft: aloft.offsetHeight > 0 ? aloft.offsetTop + aloft.offsetHeight : 0,
    });
  };

  const refresh = (isNew = false) => {
    const run = runStatus();
    root.classList.toggle("ready", run.state === "ready");
    root.classList.toggle("practising", run.practising);
    root.classList.toggle("focus-ready", run.focusReady);
    update(run, isNew);
    if (run.vehicle === shownVehicle) return;
    shownVehicle = run.vehicle;
    touch.layOut(run);
    if (root.isConnected) keepHudClear();
  };
  refresh(true);

  const sizes = new ResizeObserver(keepHudClear);
  for (const element of [root, aloft]) sizes.observe(element);
  stops = [
    () => sizes.disconnect(),
    on("change", () => refresh()),
    on("open", () => refresh(true)),
    on("device", () => (refresh(true), keepHudClear())),
    on("screen", keepHudClear),
    on("layout", keepHudClear),
    // Each of these lets go of the controls, and the automatic throttle must come back.
    .../** @type {const} */ (["device", "screen", "hold"]).map((name) => on(name, touch.send)),
  ];
  return root;
}
