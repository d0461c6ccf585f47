// Drags, pinches, the wheel and keys move the free camera round the rider.
import { call } from "../../bridge/bridge.js";
import { useGestures } from "../../ui/gestures.js";
import { useWhileShown } from "../../ui/hooks.js";
import { camera, clamp, togglePlaying } from "./playback.js";

const RADIANS_PER_PIXEL = 0.008;
const ZOOM_PER_WHEEL_STEP = 1.12;
const KEY_TURN = 0.12; // radians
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

/** @type {(yaw: number, pitch: number, zoom: number) => void} */
function move(yaw, pitch, zoom) {
  orbit.yaw += yaw;
  orbit.pitch = clamp(orbit.pitch + pitch, PITCH.low, PITCH.high);
  orbit.distance = clamp(orbit.distance * zoom, DISTANCE.near, DISTANCE.far);
  call("viewer_orbit", orbit);
  camera.value = "free";
}

/** @param {string} code Returns whether the key is one of the camera's. */
export function orbitByKey(code) {
  const amounts = KEY_MOVES[code];
  if (amounts) move(...amounts);
  return Boolean(amounts);
}

export function Orbit() {
  useWhileShown(() => void call("viewer_orbit", orbit));
  const listeners = useGestures({
    onTap: togglePlaying,
    onDrag: ({ dx, dy, fingers, zoom }) =>
      fingers > 1 ? move(0, 0, zoom) : move(-dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL, 1),
  });
  return (
    <div class="surface orbit" {...listeners} onWheel={(e) => move(0, 0, ZOOM_PER_WHEEL_STEP ** Math.sign(e.deltaY))} />
  );
}
