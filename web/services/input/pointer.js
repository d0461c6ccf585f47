// Manners for mouse and touch: a click brings the keyboard back, and nothing scrolls a page that frames the game.
import { device } from "./device.js";
import { focusScreen } from "./focus.js";
import { startHistory } from "./history.js";
import { guardSliders } from "./sliders.js";
import { startTaps } from "./taps.js";

/** @param {WheelEvent} event Whether a list under the pointer has room to scroll that way. */
function scrollsAList({ target, deltaY }) {
  for (let list = target instanceof Element ? target : null; list; list = list.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(list).overflowY)) continue;
    const room = deltaY < 0 ? list.scrollTop : list.scrollHeight - list.clientHeight - list.scrollTop;
    if (deltaY !== 0 && room >= 1) return true;
  }
  return false;
}

/** @param {PointerEvent} event */
function onPointerDown({ pointerType, target }) {
  device.value = pointerType === "mouse" ? "keyboard" : "touch";
  // A touch control cancels the mouse event that would have given a frame the focus.
  window.focus();
  if (target instanceof Element && target.matches("#canvas, .touch, .touch-button, .touch-button *")) focusScreen();
}

export function startPointer() {
  guardSliders();
  startTaps();
  startHistory();
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("wheel", (event) => event.ctrlKey || scrollsAList(event) || event.preventDefault(), {
    passive: false,
  });
  addEventListener("contextmenu", (event) => {
    // A long press on a control is a held throttle, not a request for a menu.
    if (!(event.target instanceof Element && event.target.matches("input, textarea"))) event.preventDefault();
  });
}
