// Drags, pinches, the wheel and keys move the free camera round the rider.
import { call } from "../../bridge/bridge.js";
import { h } from "../../ui/dom.js";

const RADIANS_PER_PIXEL = 0.008;
const ZOOM_PER_WHEEL_STEP = 1.12;
const KEY_TURN = 0.12; // radians
const DRAG_THRESHOLD = 5; // px: anything less is a tap
const PITCH = { low: -0.2, high: 1.45 }; // radians
const DISTANCE = { near: 2.5, far: 60 }; // m

/** @type {Record<string, [yaw: number, pitch: number, zoom: number] | undefined>} */
const KEY_MOVES = {
  KeyA: [KEY_TURN, 0, 1],
  KeyD: [-KEY_TURN, 0, 1],
  KeyW: [0, KEY_TURN, 1],
  KeyS: [0, -KEY_TURN, 1],
  KeyQ: [0, 0, ZOOM_PER_WHEEL_STEP],
  KeyE: [0, 0, 1 / ZOOM_PER_WHEEL_STEP],
};

const orbit = { yaw: 0.7, pitch: 0.3, distance: 7 };

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The surface over the scene that takes these gestures.
 * @param {{ onMove: () => void, onTap: () => void }} listeners
 */
export function createOrbit({ onMove, onTap }) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  let travel = 0;

  /** @type {(yaw: number, pitch: number, zoom: number) => void} */
  function move(yaw, pitch, zoom) {
    orbit.yaw += yaw;
    orbit.pitch = clamp(orbit.pitch + pitch, PITCH.low, PITCH.high);
    orbit.distance = clamp(orbit.distance * zoom, DISTANCE.near, DISTANCE.far);
    call("viewer_orbit", orbit);
    onMove();
  }

  /** @param {PointerEvent} event */
  function onpointerdown({ pointerId, clientX: x, clientY: y }) {
    travel = pointers.size > 0 ? Infinity : 0;
    pointers.set(pointerId, { x, y });
    element.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  function onpointermove({ pointerId, clientX: x, clientY: y }) {
    const last = pointers.get(pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(pointerId, { x, y });
    travel += Math.hypot(x - last.x, y - last.y);
    if (other) {
      move(0, 0, (Math.hypot(last.x - other.x, last.y - other.y) + 1) / (Math.hypot(x - other.x, y - other.y) + 1));
    } else if (travel > DRAG_THRESHOLD) {
      move((last.x - x) * RADIANS_PER_PIXEL, (y - last.y) * RADIANS_PER_PIXEL, 1);
    }
  }

  const element = h("div", {
    class: "orbit",
    onpointerdown,
    onpointermove,
    onpointerup: (/** @type {PointerEvent} */ { pointerId }) =>
      pointers.delete(pointerId) && travel <= DRAG_THRESHOLD && onTap(),
    onpointercancel: (/** @type {PointerEvent} */ { pointerId }) => pointers.delete(pointerId),
    onwheel: (/** @type {WheelEvent} */ { deltaY }) => move(0, 0, ZOOM_PER_WHEEL_STEP ** Math.sign(deltaY)),
  });
  call("viewer_orbit", orbit);

  return {
    element,
    /** @param {string} code Returns whether the key is one of the camera's. */
    onKey(code) {
      const amounts = KEY_MOVES[code];
      if (amounts) move(...amounts);
      return Boolean(amounts);
    },
  };
}
