// A finger that lands on a slider may mean to scroll. The slider stays put until it moves sideways, or lifts.

const SLOP = 8; // px

/** @type {{ slider: HTMLInputElement, x: number, y: number, value: string, touched: string } | null} */
let undecided = null;

/** @param {PointerEvent} event */
function onDown({ pointerType, target, clientX: x, clientY: y }) {
  const isSlider = pointerType !== "mouse" && target instanceof HTMLInputElement && target.type === "range";
  undecided = isSlider ? { slider: target, x, y, value: target.value, touched: target.value } : null;
}

/** @param {Event} event */
function holdBack(event) {
  if (event.target !== undecided?.slider) return;
  event.stopPropagation();
  if (event.type === "input") undecided.touched = undecided.slider.value;
  undecided.slider.value = undecided.value;
}

/** @param {string[]} types of the events that the slider is owed */
function release(types) {
  if (!undecided) return;
  const { slider, value, touched } = undecided;
  undecided = null;
  slider.value = touched;
  if (touched !== value) for (const type of types) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

/** @param {PointerEvent} event */
function onMove({ type, clientX, clientY }) {
  if (!undecided) return;
  const [across, down] = [Math.abs(clientX - undecided.x), Math.abs(clientY - undecided.y)];
  if (across > SLOP && across > down) release(["input"]);
  else if (type === "pointerup" && down <= SLOP) release(["input", "change"]);
}

export function guardSliders() {
  addEventListener("pointerdown", onDown, true);
  for (const type of /** @type {const} */ (["pointermove", "pointerup"])) addEventListener(type, onMove, true);
  for (const type of ["input", "change"]) addEventListener(type, holdBack, true);
  // The browser reports a change as the touch ends, even after a scroll.
  for (const type of ["touchend", "touchcancel"])
    addEventListener(type, () => setTimeout(() => (undecided = null)), true);
}
