// One control for one field of a file, chosen by the field's type.
import { canvas } from "../../services/game.js";
import { translateName, translation } from "../../services/text.js";

/** @typedef {Reply<"telemetry_fields">[number]} FieldInfo */

const LEAST_STEPS = 100;

/** After a click or a drag the keys go back to the vehicle, so that a change can be felt at once. */
export const backToRiding = () => canvas.focus({ preventScroll: true });

/**
 * A key of a file, as a label: "top_speed" is "Top speed". A bought vehicle's file is named for its title.
 * @param {string} key
 */
export const labelOf = (key) =>
  translation("fields", key) ?? translateName(key.charAt(0).toUpperCase() + key.slice(1)).replaceAll("_", " ");

/** @param {FieldInfo & { onSet: (value: number) => void }} props */
function NumberControl({ name, type, min, max, unit, value, onSet }) {
  // A browser counts steps from the minimum, which would round a file's value off, so the rounding is done here.
  const step = type === "whole" ? 1 : 10 ** Math.floor(Math.log10((max - min) / LEAST_STEPS));
  /** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
  function onInput({ currentTarget }) {
    const rounded = Number((Math.round(currentTarget.valueAsNumber / step) * step).toPrecision(6));
    onSet(Math.min(Math.max(rounded, min), max));
  }
  const range = { min, max, step: type === "whole" ? 1 : "any", value };
  return (
    <>
      <b>{`${value} ${unit === "share" ? "" : unit.replace("degrees", "°")}`}</b>
      <input type="range" id={`tune-${name}`} {...range} onInput={onInput} onPointerUp={backToRiding} />
    </>
  );
}

/** @param {Pick<FieldInfo, "name" | "choices" | "value"> & { onSet: (value: string) => void }} props */
export const ChoiceControl = ({ name, choices, value, onSet }) => (
  <select id={`tune-${name}`} value={value} onChange={(e) => (onSet(e.currentTarget.value), backToRiding())}>
    {choices.map((choice) => (
      <option value={choice}>{labelOf(choice)}</option>
    ))}
  </select>
);

/** @param {FieldInfo & { onSet: (value: string) => void }} props */
const ColourControl = ({ name, value, onSet }) => (
  <input
    type="color"
    id={`tune-${name}`}
    value={value}
    onInput={(e) => onSet(e.currentTarget.value)}
    onChange={backToRiding}
  />
);

const CONTROLS = { number: NumberControl, whole: NumberControl, choice: ChoiceControl, colour: ColourControl };

/** @param {FieldInfo & { onSet: (value: number | string) => void }} props */
export function FieldControl(props) {
  const Control = CONTROLS[props.type];
  return <label children={[<span>{labelOf(props.name)}</span>, <Control {...props} />]} />;
}
