// The on-screen controls. A finger holds whichever button it is nearest, so it can slide from one to the next. On an
// upright screen, one that is on no button is the thumb of src/app/controls.h, which steers and flips by itself.
import { effect, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { wasm } from "../bridge/bridge.js";
import { actionBits } from "../bridge/calls/constants.js";
import { on } from "../services/events.js";
import { isHeld, restart, runStatus } from "../services/game.js";
import { device, isUpright } from "../services/input/device.js";
import { HINT_CONTROLS, hasButton } from "../services/lessons.js";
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
  bike: { ...COMMON, ...PEDALS, action: ["backflip", "flip"], second: ["frontflip", "front"] },
  car: { ...COMMON, ...PEDALS, action: ["drift", "slide"] },
  kart: { ...COMMON, ...PEDALS, action: ["drift", "drift"] },
  runner: { ...COMMON, action: ["up", "jump"], second: ["bolt", "laser"], brake: ["down", "drop"] },
};

// A stray touch must not cost a fault or a run, so these are hit only within their edges.
const EXACT = ["respawn", "rewind", "mark", "restart"];
const REACH = 48; // px beyond a button's edge
const REACH_BESIDE_THUMB = 12;

/**
 * The icon on a control's button, for hints.
 * @param {Vehicle} vehicle
 * @param {Control} control
 */
export const touchIcon = (vehicle, control) => FACES[vehicle][control]?.[0] ?? "up";

/** @param {Vehicle} vehicle Whether a drag steers it, in place of two buttons. */
export const steersByDrag = (vehicle) => isUpright.value && settings.value.dragToSteer && vehicle !== "runner";

/**
 * @param {PointerEvent} event
 * @param {number} reach
 */
function controlUnder({ clientX, clientY }, reach) {
  let nearest = "";
  let shortest = reach;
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
 * Any touch opens the automatic throttle, and so starts the clock. Returns the listeners for the ride's element, a
 * function that makes the buttons of some controls, and what steers.
 * @param {Reply<"status">} run
 */
export function useTouchControls(run) {
  const { vehicle } = run;
  // The control under each finger, or "".
  const fingers = useSignal(/** @type {Record<number, string>} */ ({}));
  const thumb = useRef({ id: -1, x: 0 });
  const thumbSteer = useSignal(0);
  const thumbFlips = useSignal(false);
  const isDriving = useSignal(runStatus().state === "riding");
  useWhileShown(() =>
    effect(() => {
      const isActive = !isHeld.value && device.value === "touch";
      const actions = isActive ? actionBits(Object.values(fingers.value)) : 0;
      wasm._page_set_touches(actions, isActive && isDriving.value && settings.value.autoThrottle);
    }),
  );
  useWhileShown(() => on("frame", () => (thumbFlips.value = Boolean(wasm._page_thumb_flips()))));

  /**
   * @param {number} id of its pointer, or -1 once it has lifted
   * @param {number} x
   * @param {boolean} isOnButton
   */
  function setThumb(id, x, isOnButton) {
    thumb.current = { id, x };
    thumbSteer.value = 0;
    wasm._page_set_thumb(id >= 0, isOnButton);
  }

  /** @param {PointerEvent} event */
  function track(event) {
    const { type, pointerId, clientX } = event;
    const { [pointerId]: before, ...others } = fingers.value;
    const [drags, hasLifted] = [steersByDrag(vehicle), /up|cancel/.test(type)];
    const isPress = type === "pointerdown" && event.pointerType !== "mouse" && isOnTouchLayer(event);
    if (!isPress && before === undefined) return;
    let control = hasLifted ? undefined : controlUnder(event, drags ? REACH_BESIDE_THUMB : REACH);
    if (isPress) {
      // A relay gate changes the buttons, and a finger on one must outlive it.
      if (event.isTrusted) document.querySelector(".touch")?.setPointerCapture(pointerId);
      if (control === "restart") return restart();
      isDriving.value = true;
      // A thumb on the large button steers from there, so that one is enough for a drift too.
      const isThumb = control === "" || (control === "action" && thumb.current.id < 0);
      if (drags && isThumb) setThumb(pointerId, clientX, control !== "");
    } else if (pointerId === thumb.current.id && hasLifted) {
      setThumb(-1, 0, false);
    } else if (pointerId === thumb.current.id) {
      thumbSteer.value = wasm._page_move_thumb(clientX - thumb.current.x);
      thumb.current.x = clientX;
      control = before;
    }
    if (control !== before) fingers.value = control === undefined ? others : { ...others, [pointerId]: control };
  }

  const hinted = settings.value.hints && !run.hintDone && run.hint !== "level_out" && HINT_CONTROLS[run.hint];
  const asked = run.guide ? run.guide.holds : hinted || [];

  /** @param {Control} control */
  function button(control) {
    const face = FACES[vehicle][control];
    if (!face || !hasButton(control, run)) return null;
    const isDown = Object.values(fingers.value).includes(control) || (control === "action" && thumbFlips.value);
    const style = classes("touch-button", isDown && "down", asked.includes(control) && "asked");
    return (
      <div class={style} key={control} data-control={control} role="button" aria-label={t(face[1])}>
        <Icon name={face[0]} />
        {!["left", "right", "rewind", "mark", "restart"].includes(control) && (
          <span>{t(control === "respawn" ? "back" : face[1])}</span>
        )}
      </div>
    );
  }

  return {
    /** @param {...Control} controls */
    buttons: (...controls) => device.value === "touch" && controls.map(button),
    steering: steersByDrag(vehicle) ? <SteeringPad steer={thumbSteer} /> : [button("left"), button("right")],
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

/**
 * It shows where a thumb may rest and how hard it steers. A drag anywhere else works as well.
 * @param {{ steer: import("@preact/signals").ReadonlySignal<number> }} props
 */
const SteeringPad = ({ steer }) => (
  <div class="steering-pad" style={{ "--steer": steer.value }}>
    <Icon name="back" />
    <span>{t("steer")}</span>
    <Icon name="forward" />
  </div>
);
