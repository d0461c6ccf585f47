// Makes one tap do one thing.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_REACH = 32; // px

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? (target.closest("label") ?? target.closest("button, input, select, a")) : null;

/** The second half of a double tap or click is dropped if something else has taken the first one's place. */
function guardSecondTaps() {
  let last = { control: /** @type {Element | null} */ (null), time: -Infinity, x: 0, y: 0 };
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  addEventListener(
    "click",
    (event) => {
      const { detail, timeStamp: time, clientX: x, clientY: y } = event;
      const control = controlOf(event);
      if (detail === 0 || !event.isTrusted) return;
      // Only a mouse's clicks are counted in every browser.
      const isSecond = isTouch
        ? time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH
        : detail > 1;
      if (isSecond && last.control && !last.control.isConnected) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        last = { control, time, x, y };
      }
    },
    true,
  );
}

/** A browser makes no click of a tap while another finger is down. */
function clickWithSecondFingers() {
  /** @type {Map<number, Element | null>} */
  const pressed = new Map();
  addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && !event.isPrimary && pressed.set(event.pointerId, controlOf(event)),
    true,
  );
  addEventListener("pointercancel", ({ pointerId }) => pressed.delete(pointerId), true);
  addEventListener(
    "pointerup",
    ({ pointerId, clientX, clientY }) => {
      const control = pressed.get(pointerId);
      pressed.delete(pointerId);
      if (control instanceof HTMLButtonElement && control.contains(document.elementFromPoint(clientX, clientY)))
        control.click();
    },
    true,
  );
}

export function startTaps() {
  guardSecondTaps();
  clickWithSecondFingers();
}
