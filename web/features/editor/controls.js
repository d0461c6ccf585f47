// A control for each type of field. Nothing here knows any particular piece or item.
import { h, toggle } from "../../ui/dom.js";
import { clip, newGesture } from "./model.js";
import { term } from "./words.js";

/** @typedef {import("./model.js").Field} Field */

/**
 * Sets a field, and returns what it then holds, or undefined if the value was refused. With `done`, the controls are then made again.
 * @typedef {(value: unknown, gesture: number, done: boolean) => any} Setter
 */

/** @type {[below: number, step: number][]} A slider's steps grow with its value, so that each is a round number. */
const LADDER = [
  [5, 0.5],
  [30, 1],
  [100, 5],
  [300, 20],
  [1000, 100],
  [Infinity, 500],
];
/** @type {typeof LADDER} */
const ANGLE_LADDER = [
  [90, 5],
  [Infinity, 15],
];
/** A slider that runs both ways stops this far out, and the box beside it takes the rest. */
const SIGNED_REACH = { degrees: 360, other: 40 };
const LONGEST_SLIDER = 20000;
const EVEN_STEPS = [0.05, 0.1, 0.5, 1, 2, 5, 10, 20];
const MOST_EVEN_STOPS = 110;
const SHORT_RANGE = 10; // a field that spans no more has even steps
/** @type {Record<string, string | undefined>} */
const UNITS = { degrees: "°", riders: "×", "round trips": "" };

/**
 * The values that a slider stops at, in order. The present one is among them.
 * @param {Field & { even?: boolean }} field
 */
function sliderStops({ type, min, max, unit, value, even }) {
  const isAngle = unit === "degrees";
  const reach = min < 0 ? Math.min(Math.max(max, -min), SIGNED_REACH[isAngle ? "degrees" : "other"]) : max;
  const fixed = (even || max - min <= SHORT_RANGE) && EVEN_STEPS.find((step) => (max - min) / step <= MOST_EVEN_STOPS);
  const stops = new Set([value]);
  for (let size = 0; size <= reach;) {
    for (const stop of [size, -size]) if (stop >= min && stop <= max) stops.add(stop);
    const step = fixed || ((isAngle ? ANGLE_LADDER : LADDER).find(([below]) => size < below)?.[1] ?? 1);
    size = Number((size + (type === "int" ? Math.max(step, 1) : step)).toFixed(2));
  }
  return [...stops].sort((a, b) => a - b);
}

/**
 * @param {Field} field
 * @param {string} id
 * @param {string} label
 * @param {Setter} set
 */
function numberControl(field, id, label, set) {
  const { type, min, max, unit } = field;
  let { value } = field;
  const stops = max <= LONGEST_SLIDER ? sliderStops(field) : [];
  const gesture = newGesture();
  const stopAt = (/** @type {number} */ number) => Math.max(stops.filter((stop) => stop <= number).length - 1, 0);

  /** @param {number} number The slider is filled from zero to it. */
  function show(number) {
    box.value = String(number);
    slider.value = String(stopAt(number));
    slider.ariaValueText = `${number} ${unit}`;
    const [from, to] = [Math.min(number, 0), Math.max(number, 0)].map((end) => stopAt(end) / (stops.length - 1));
    slider.style.cssText = `--from: ${from}; --to: ${to}`;
  }

  // The click that took the focus from the box must find its control still there, so this is not `done`.
  function enter() {
    if (!Number.isNaN(box.valueAsNumber)) value = set(box.valueAsNumber, 0, false) ?? value;
    show(value);
  }

  /** @param {boolean} done */
  function slide(done) {
    show(stops[slider.valueAsNumber]);
    set(box.valueAsNumber, gesture, done);
  }

  const step = type === "int" ? 1 : "any";
  const box = h("input", { type: "number", id, min, max, step, "aria-label": label, onchange: enter });
  const slider = h("input", {
    type: "range",
    id: `${id}-slider`,
    max: stops.length - 1,
    hidden: stops.length === 0,
    "aria-label": label,
    oninput: () => slide(false),
    onchange: () => slide(true),
  });
  show(value);
  return h("div", { class: "control" }, h("span", {}, label), slider, box, h("small", {}, UNITS[unit] ?? unit));
}

/**
 * @param {Field} field
 * @param {string} id
 * @param {Setter} set
 */
function textControl({ type, max, value }, id, set) {
  const onchange = () => set(type === "text" ? (input.value = clip(input.value, max)) : input.value, 0, false);
  const attributes = { id, value, dir: "auto", autocomplete: "off", onchange };
  const input = h("input", { type: type === "text" ? "text" : "color", ...attributes });
  return input;
}

/**
 * @param {Field} field
 * @param {string} id
 * @param {Setter} set
 */
function choiceControl({ choices, value }, id, set) {
  const options = choices.map((choice) => h("option", { value: choice, selected: choice === value }, term(choice)));
  const select = h("select", { id, onchange: () => set(select.value, 0, true) }, options);
  return select;
}

/**
 * @param {Field} field
 * @param {Setter} set
 * @returns {HTMLElement[]} a row for each value that it holds
 */
export function fieldControls(field, set) {
  const id = `field-${field.name}`;
  const label = term(field.name);
  const row = (/** @type {HTMLElement} */ input) => [h("label", { class: "control" }, h("span", {}, label), input)];
  switch (field.type) {
    case "flag":
      return [toggle(label, { id, value: field.value }, (value) => set(value, 0, true))];
    case "choice":
      return row(choiceControl(field, id, set));
    case "text":
    case "colour":
      return row(textControl(field, id, set));
    case "vector":
      return ["at", "height", "side"].map((axis, index) => {
        /** @type {Setter} */
        const setPart = (part, gesture, done) => {
          const value = Object.assign([...field.value], { [index]: part });
          field.value = set(value, gesture, done) ?? field.value;
          return field.value[index];
        };
        return numberControl(
          { ...field, value: field.value[index] },
          `${id}-${axis}`,
          `${label}: ${term(axis)}`,
          setPart,
        );
      });
    default:
      return [numberControl(field, id, label, set)];
  }
}
