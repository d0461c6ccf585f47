// The on-screen controls. A finger holds whichever button it is nearest, so it can slide from one to the next.
import { wasm } from "../bridge/bridge.js";
import { actionBits } from "../bridge/calls/constants.js";
import { isHeld, restart } from "../services/game.js";
import { settings } from "../services/settings.js";
import { wordsOf } from "../services/text.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import "./touch.css";

const t = wordsOf("touch");

/** @typedef {import("../services/input/bindings.js").Action} Control */
/** @typedef {import("../services/game.js").RunStatus["vehicle"]} Vehicle */
/** @typedef {Partial<Record<Control, [import("./icons.js").IconName, Parameters<typeof t>[0]]>>} Faces */

/** @type {Faces} */
const COMMON = {
  left: ["back", "left"],
  right: ["forward", "right"],
  focus: ["clock", "focus"],
  respawn: ["flag", "checkpoint"],
  rewind: ["rewind", "rewind"],
  mark: ["pin", "mark"],
  restart: ["restart", "restart"],
};
/** @type {Faces} */
const PEDALS = { throttle: ["up", "go"], brake: ["stop", "brake"] };
/** @type {Record<Vehicle, Faces>} */
const FACES = {
  bike: { ...COMMON, ...PEDALS, action: ["backflip", "back"], second: ["frontflip", "front"] },
  car: { ...COMMON, ...PEDALS, action: ["drift", "slide"] },
  kart: { ...COMMON, ...PEDALS, action: ["drift", "drift"] },
  runner: { ...COMMON, action: ["up", "jump"], second: ["bolt", "laser"], brake: ["down", "drop"] },
};

// A stray touch must not cost a fault or a run, so these are hit only within their edges.
const EXACT = ["respawn", "rewind", "mark", "restart"];
const REACH = 48; // px beyond a button's edge

/**
 * The icon on a control's button, for hints.
 * @param {Vehicle} vehicle
 * @param {Control} control
 */
export const touchIcon = (vehicle, control) => FACES[vehicle][control]?.[0] ?? "up";

/**
 * @param {Vehicle} vehicle
 * @param {Control} control
 */
function touchButton(vehicle, control) {
  const face = FACES[vehicle][control];
  if (!face || (control === "throttle" && settings.autoThrottle)) return null;
  const labelled = !["left", "right", ...EXACT].includes(control);
  return h(
    "div",
    { class: "touch-button", "data-control": control, role: "button", "aria-label": t(face[1]) },
    icon(face[0]),
    labelled && h("span", {}, t(face[1])),
  );
}

/**
 * @param {HTMLElement} root
 * @param {PointerEvent} event
 */
function controlUnder(root, { clientX, clientY }) {
  let nearest = "";
  let shortest = REACH;
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".touch-button"))) {
    const { left, top, width, height } = button.getBoundingClientRect();
    const control = button.dataset.control ?? "";
    const distance = Math.hypot(clientX - left - width / 2, clientY - top - height / 2) - width / 2;
    if (distance < shortest && (!EXACT.includes(control) || distance < 0)) [nearest, shortest] = [control, distance];
  }
  return nearest;
}

/**
 * A layer over the whole screen. Any touch on it opens the automatic throttle, and so starts the clock.
 * @param {boolean} underWay whether the run has begun, as after a pause
 */
export function createTouchControls(underWay) {
  const element = h("div", { class: "touch" });
  /** @type {Map<number, string>} The control under each finger, or "". */
  const fingers = new Map();
  let driving = underWay;

  function send() {
    const controls = [...fingers.values()];
    const active = !isHeld() && document.body.dataset.device === "touch";
    wasm._page_set_touches(active ? actionBits(controls) : 0, active && driving && settings.autoThrottle);
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(".touch-button"))) {
      button.classList.toggle("down", controls.includes(button.dataset.control ?? ""));
    }
  }

  /** @param {PointerEvent} event */
  function track(event) {
    if (event.type === "pointerdown" && event.pointerType !== "mouse") {
      // The buttons are replaced at a relay gate, and a finger on one must outlive it.
      if (event.isTrusted) element.setPointerCapture(event.pointerId);
      driving = true;
    } else if (!fingers.has(event.pointerId)) {
      return;
    }
    if (/up|cancel/.test(event.type)) fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, controlUnder(element, event));
    if (event.type === "pointerdown" && fingers.get(event.pointerId) === "restart") restart();
    else send();
  }
  // A click would otherwise take the focus from the canvas.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    element.addEventListener(type, track);
  }

  return {
    element,
    send,
    /** @param {import("../services/game.js").RunStatus} run */
    layOut({ vehicle, practising }) {
      /** @param {Control[]} controls */
      const buttons = (controls) => controls.flatMap((control) => touchButton(vehicle, control) ?? []);
      element.replaceChildren(
        h("div", { class: "touch-steer" }, buttons(["left", "right"])),
        h("div", { class: "touch-actions" }, buttons(["action", "throttle", "second", "brake", "focus"])),
        h("div", { class: "touch-extras" }, buttons(practising ? ["rewind", "mark", "restart"] : ["respawn"])),
      );
    },
    /** The CSS pixels that the buttons take up from the bottom edge, or 0 while they are hidden. */
    height() {
      const box = element.querySelector(".touch-actions")?.getBoundingClientRect();
      return box?.height ? innerHeight - box.top : 0;
    },
  };
}
