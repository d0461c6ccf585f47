// One control for one field of a file, chosen by the field's type.
import { byId, h } from "../../ui/dom.js";
import { labelOf, unitOf } from "./words.js";

/** @typedef {Reply<"telemetry_fields">[number]} FieldInfo */

const LEAST_STEPS = 100;

/** After a click or a drag the keys go back to the vehicle, so that a change can be felt at once. */
export const backToRiding = () => byId("canvas").focus({ preventScroll: true });

/**
 * @param {FieldInfo} field
 * @param {(value: number) => void} onChange
 */
function numberControl({ name, type, min, max, unit, value }, onChange) {
  // A browser counts steps from the minimum, which would round a file's value off, so the rounding is done here.
  const step = type === "whole" ? 1 : 10 ** Math.floor(Math.log10((max - min) / LEAST_STEPS));
  const reading = h("b", {}, `${value} ${unitOf(unit)}`);
  const oninput = () => {
    const rounded = Number((Math.round(input.valueAsNumber / step) * step).toPrecision(6));
    const chosen = Math.min(Math.max(rounded, min), max);
    reading.textContent = `${chosen} ${unitOf(unit)}`;
    onChange(chosen);
  };
  const range = { min, max, step: type === "whole" ? 1 : "any", value: String(value) };
  const input = h("input", { type: "range", id: `tune-${name}`, ...range, oninput, onpointerup: backToRiding });
  return [reading, input];
}

/**
 * @param {Pick<FieldInfo, "name" | "choices" | "value">} field
 * @param {(value: string) => void} onChange
 */
export function choiceControl({ name, choices, value }, onChange) {
  const options = choices.map((choice) => h("option", { value: choice, selected: choice === value }, labelOf(choice)));
  const onchange = () => {
    onChange(select.value);
    backToRiding();
  };
  const select = h("select", { id: `tune-${name}`, onchange }, options);
  return select;
}

/**
 * @param {FieldInfo} field
 * @param {(value: string) => void} onChange
 */
function colourControl({ name, value }, onChange) {
  const oninput = () => onChange(input.value);
  const input = h("input", { type: "color", id: `tune-${name}`, value, oninput, onchange: backToRiding });
  return input;
}

/**
 * @param {FieldInfo} field
 * @param {(value: number | string) => void} onChange
 */
export function fieldControl(field, onChange) {
  const build = { number: numberControl, whole: numberControl, choice: choiceControl, colour: colourControl };
  return h("label", {}, h("span", {}, labelOf(field.name)), build[field.type](field, onChange));
}
