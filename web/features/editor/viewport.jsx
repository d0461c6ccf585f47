// The surface over the 3D view: drag to orbit, two fingers or the right button to pan, pinch or scroll to zoom.
// A drag that starts on the selected item moves that instead.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { call } from "../../bridge/bridge.js";
import { classes } from "../../ui/controls.jsx";
import { useGestures } from "../../ui/gestures.js";
import { newGesture } from "./draft.js";

const RADIANS_PER_PIXEL = 0.007;
const ZOOM_STEP = 1.15;
const KEY_PAN = 0.12; // halves of the screen's height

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

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault(); // a pinch on a trackpad would zoom the page
  look({ zoom: ZOOM_STEP ** Math.max(-1, Math.min(event.deltaMode ? event.deltaY : event.deltaY / 60, 1)) });
}

/** @param {PointerEvent} event */
const pointOf = ({ clientX, clientY }) => fromCentre(clientX, clientY);

/** @param {import("./draft.js").Editor} props */
export function Viewport({ edit, select }) {
  const gesture = useRef(0); // of the item that is being dragged
  const isOnItem = useSignal(false);
  const listeners = useGestures({
    onDown: (event, isAlone) => (gesture.current = isAlone && call("editor_grabs", pointOf(event)) ? newGesture() : 0),
    onHover: (event) => (isOnItem.value = call("editor_grabs", pointOf(event))),
    onTap: (event) => select(pointOf(event)),
    onDrag({ event, dx, dy, fingers, zoom }) {
      const scale = 2 / innerHeight / fingers;
      if (gesture.current) edit({ edit: "place", gesture: gesture.current, ...pointOf(event) });
      else if (fingers > 1 || event.buttons > 1 || event.shiftKey) look({ x: dx * scale, y: -dy * scale, zoom });
      else look({ yaw: dx * RADIANS_PER_PIXEL, pitch: dy * RADIANS_PER_PIXEL });
    },
  });
  return (
    <div id="editor-view" class={classes("surface", isOnItem.value && "on-item")} {...listeners} onWheel={onWheel} />
  );
}
