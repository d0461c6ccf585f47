// The on-screen controls. A finger holds whichever button it is nearest, so it can slide from one to the next.
import { effect, useSignal } from "@preact/signals";
import { wasm } from "../bridge/bridge.js";
import { actionBits } from "../bridge/calls/constants.js";
import { isHeld, restart, runStatus } from "../services/game.js";
import { device } from "../services/input/device.js";
import { settings } from "../services/settings.js";
import { wordsOf } from "../services/text.js";
import { classes } from "./controls.jsx";
import { useWhileShown } from "./hooks.js";
import { Icon } from "./icons.jsx";

const t = wordsOf("touch");

/** @typedef {import("../services/input/bindings.js").Action} Control */
/** @typedef {import("../services/game.js").RunStatus["vehicle"]} Vehicle */
/** @typedef {Partial<Record<Control, [import("./icons.jsx").IconName, Parameters<typeof t>[0]]>>} Faces */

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

/** @param {PointerEvent} event */
function controlUnder({ clientX, clientY }) {
  let nearest = "";
  let shortest = REACH;
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".touch-button"))) {
    const { left, top, width, height } = button.getBoundingClientRect();
    const control = button.dataset.control ?? "";
    const distance = Math.hypot(clientX - left - width / 2, clientY - top - height / 2) - width / 2;
    if (distance < shortest && (!EXACT.includes(control) || distance < 0)) [nearest, shortest] = [control, distance];
  }
  return nearest;
}

/** @param {Event} event */
const isOnTouchLayer = ({ target }) => target instanceof Element && target.closest(".touch, .touch-button") !== null;

/**
 * Any touch opens the automatic throttle, and so starts the clock. Returns the listeners for the ride's element, and a
 * function that makes the buttons of some controls.
 * @param {Vehicle} vehicle
 */
export function useTouchControls(vehicle) {
  // The control under each finger, or "".
  const fingers = useSignal(/** @type {Record<number, string>} */ ({}));
  const isDriving = useSignal(runStatus().state === "riding");
  useWhileShown(() =>
    effect(() => {
      const isActive = !isHeld.value && device.value === "touch";
      const actions = isActive ? actionBits(Object.values(fingers.value)) : 0;
      wasm._page_set_touches(actions, isActive && isDriving.value && settings.value.autoThrottle);
    }),
  );

  /** @param {PointerEvent} event */
  function track(event) {
    const { type, pointerId } = event;
    const { [pointerId]: before, ...others } = fingers.value;
    if (type === "pointerdown" && event.pointerType !== "mouse" && isOnTouchLayer(event)) {
      // A relay gate changes the buttons, and a finger on one must outlive it.
      if (event.isTrusted) document.querySelector(".touch")?.setPointerCapture(pointerId);
      if (controlUnder(event) === "restart") return restart();
      isDriving.value = true;
    } else if (before === undefined) {
      return;
    }
    const control = /up|cancel/.test(type) ? undefined : controlUnder(event);
    if (control !== before) fingers.value = control === undefined ? others : { ...others, [pointerId]: control };
  }

  /** @param {Control} control */
  function button(control) {
    const face = FACES[vehicle][control];
    if (!face || (control === "throttle" && settings.value.autoThrottle)) return null;
    const style = classes("touch-button", Object.values(fingers.value).includes(control) && "down");
    return (
      <div class={style} key={control} data-control={control} role="button" aria-label={t(face[1])}>
        <Icon name={face[0]} />
        {!["left", "right", ...EXACT].includes(control) && <span>{t(face[1])}</span>}
      </div>
    );
  }

  return {
    /** @param {...Control} controls */
    buttons: (...controls) => device.value === "touch" && controls.map(button),
    listeners: {
      onPointerDown: track,
      onPointerMove: track,
      onPointerUp: track,
      onPointerCancel: track,
      // A click would otherwise take the focus from the canvas.
      onMouseDown: (/** @type {Event} */ event) => isOnTouchLayer(event) && event.preventDefault(),
    },
  };
}
