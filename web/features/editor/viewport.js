// The surface over the 3D view: drag to orbit, two fingers or the right button to pan, pinch or scroll to zoom.
// A drag that starts on the selected item moves that instead.
import { call } from "../../bridge/bridge.js";
import { h } from "../../ui/dom.js";
import { newGesture } from "./model.js";

const RADIANS_PER_PIXEL = 0.007;
const ZOOM_STEP = 1.15;
const KEY_PAN = 0.12; // halves of the screen's height
const TAP_SLOP = 7; // px

/** @type {Record<string, Arguments<"editor_look"> | undefined>} */
const KEY_MOVES = {
  KeyW: { y: -KEY_PAN },
  KeyS: { y: KEY_PAN },
  KeyA: { x: KEY_PAN },
  KeyD: { x: -KEY_PAN },
  KeyZ: { yaw: -0.15 },
  KeyX: { yaw: 0.15 },
  Minus: { zoom: ZOOM_STEP },
  Equal: { zoom: 1 / ZOOM_STEP },
};

/** @param {Arguments<"editor_look">} move */
const look = (move) => call("editor_look", move);

/**
 * A point of the window as C measures it: from the centre, rightward and upward, in halves of the height.
 * @param {number} x
 * @param {number} y
 */
const fromCentre = (x, y) => ({ x: (2 * x - innerWidth) / innerHeight, y: 1 - (2 * y) / innerHeight });

/** @param {DOMRect} clear Keeps what the camera circles in the middle of this. */
export function centreOn({ left, top, width, height }) {
  const middle = fromCentre(left + width / 2, top + height / 2);
  call("editor_frame", { ...middle, width: width / innerHeight, height: height / innerHeight });
}

/** @param {string} code Returns whether the key is one of the camera's. */
export function lookByKey(code) {
  const move = KEY_MOVES[code];
  if (move) look(move);
  return Boolean(move);
}

/**
 * @param {(point: { x: number, y: number }) => void} onTap
 * @param {import("./inspector.js").Actions["edit"]} edit
 */
export function createViewport(onTap, edit) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  let travel = 0;
  let gesture = 0; // of the item that is being dragged

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    travel = pointers.size > 0 || event.button !== 0 ? Infinity : 0;
    gesture = travel === 0 && call("editor_grabs", fromCentre(event.clientX, event.clientY)) ? newGesture() : 0;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    surface.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onpointermove({ pointerId, clientX, clientY, buttons, shiftKey }) {
    const point = pointers.get(pointerId);
    if (!point) return void surface.classList.toggle("on-item", call("editor_grabs", fromCentre(clientX, clientY)));
    const [dx, dy] = [clientX - point.x, clientY - point.y];
    const other = [...pointers.values()].find((one) => one !== point);
    const span = () => (other ? Math.hypot(point.x - other.x, point.y - other.y) + 1 : 1);
    const spanBefore = span();
    Object.assign(point, { x: clientX, y: clientY });
    travel += Math.hypot(dx, dy);
    if (travel <= TAP_SLOP) return;
    const scale = 2 / innerHeight / pointers.size;
    if (gesture) edit({ edit: "place", gesture, ...fromCentre(clientX, clientY) });
    else if (other || buttons > 1 || shiftKey) look({ x: dx * scale, y: -dy * scale, zoom: spanBefore / span() });
    else look({ yaw: dx * RADIANS_PER_PIXEL, pitch: dy * RADIANS_PER_PIXEL });
  }

  /** @param {PointerEvent} event */
  function release({ type, pointerId, clientX, clientY }) {
    if (pointers.delete(pointerId) && type === "pointerup" && travel <= TAP_SLOP) onTap(fromCentre(clientX, clientY));
  }

  /** @param {WheelEvent} event */
  function onwheel(event) {
    event.preventDefault(); // a pinch on a trackpad would zoom the page
    look({ zoom: ZOOM_STEP ** Math.max(-1, Math.min(event.deltaMode ? event.deltaY : event.deltaY / 60, 1)) });
  }

  const listeners = { onpointerdown, onpointermove, onpointerup: release, onpointercancel: release, onwheel };
  const surface = h("div", { class: "viewport", id: "editor-view", ...listeners });
  return surface;
}
