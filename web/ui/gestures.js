// Tells taps, drags and pinches apart, on a surface over the scene.
import { useRef } from "preact/hooks";

const TAP_SLOP = 7; // px

/**
 * @typedef {object} Gestures
 * @property {(event: PointerEvent, isAlone: boolean) => void} [onDown] It is alone if it may yet be a tap.
 * @property {(event: PointerEvent) => void} [onHover]
 * @property {(event: PointerEvent) => void} onTap
 * @property {(drag: { event: PointerEvent, dx: number, dy: number, fingers: number, zoom: number }) => void} onDrag
 *   `zoom` is how much further out a pinch has gone.
 */

/** @param {Gestures} gestures Returns the listeners for the surface. */
export function useGestures({ onDown, onHover, onTap, onDrag }) {
  const state = useRef({
    pointers: /** @type {Map<number, { x: number, y: number }>} */ (new Map()),
    travel: 0,
  }).current;
  const { pointers } = state;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    state.travel = pointers.size > 0 || event.button !== 0 ? Infinity : 0;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    onDown?.(event, state.travel === 0);
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const point = pointers.get(event.pointerId);
    if (!point) return onHover?.(event);
    const [dx, dy] = [event.clientX - point.x, event.clientY - point.y];
    const other = [...pointers.values()].find((one) => one !== point);
    const span = () => (other ? Math.hypot(point.x - other.x, point.y - other.y) + 1 : 1);
    const spanBefore = span();
    Object.assign(point, { x: event.clientX, y: event.clientY });
    state.travel += Math.hypot(dx, dy);
    if (state.travel > TAP_SLOP) onDrag({ event, dx, dy, fingers: pointers.size, zoom: spanBefore / span() });
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (pointers.delete(event.pointerId) && event.type === "pointerup" && state.travel <= TAP_SLOP) onTap(event);
  }
  return { onPointerDown, onPointerMove, onPointerUp: release, onPointerCancel: release };
}
