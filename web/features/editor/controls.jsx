// A control for each type of field. Nothing here knows any particular piece or item.
import { useRef } from "preact/hooks";
import { fitName } from "../../services/tracks.js";
import { TextBox, Toggle } from "../../ui/controls.jsx";
import { newGesture, term } from "./draft.js";

/** @typedef {import("./draft.js").Field} Field */
/** @typedef {(value: unknown, gesture?: number) => void} Setter */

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

/** @param {{ field: Field, id: string, label: string, onSet: Setter }} props */
function NumberControl({ field, id, label, onSet }) {
  const { type, min, max, unit, value } = field;
  // The stops stay as they are for as long as the thumb is held.
  const drag = useRef(/** @type {{ stops: number[], gesture: number } | null} */ (null));
  const stops = drag.current?.stops ?? (max <= LONGEST_SLIDER ? sliderStops(field) : []);
  const stopAt = (/** @type {number} */ number) => Math.max(stops.filter((stop) => stop <= number).length - 1, 0);
  /** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
  function onInput({ currentTarget }) {
    drag.current ??= { stops, gesture: newGesture() };
    onSet(stops[currentTarget.valueAsNumber], drag.current.gesture);
  }
  // The slider is filled from zero to the value.
  const [from, to] = [Math.min(value, 0), Math.max(value, 0)].map((end) => stopAt(end) / (stops.length - 1));
  const slider = {
    id: `${id}-slider`,
    max: stops.length - 1,
    value: stopAt(value),
    style: `--from: ${from}; --to: ${to}`,
  };
  const names = { "aria-label": label, "aria-valuetext": `${value} ${unit}` };
  const box = { id, min, max, step: type === "int" ? 1 : "any", value, "aria-label": label };
  return (
    <div class="control">
      <span>{label}</span>
      <input
        type="range"
        class="filled"
        hidden={stops.length === 0}
        {...slider}
        {...names}
        onInput={onInput}
        onChange={() => (drag.current = null)}
      />
      <TextBox type="number" {...box} onEnter={(text) => text && onSet(Number(text))} />
      <small class="muted">{UNITS[unit] ?? unit}</small>
    </div>
  );
}

/** @param {{ field: Field, onSet: Setter }} props It has a row for each value that the field holds. */
export function FieldControl({ field, onSet }) {
  const { name, value } = field;
  const [id, label] = [`field-${name}`, term(name)];
  /** @param {import("preact").VNode} input */
  const row = (input) => <label class="control" children={[<span>{label}</span>, input]} />;
  switch (field.type) {
    case "flag":
      return <Toggle {...{ id, label, value, onSet }} />;
    case "choice":
      return row(
        <select id={id} value={value} onChange={(e) => onSet(e.currentTarget.value)}>
          {field.choices.map((choice) => (
            <option value={choice}>{term(choice)}</option>
          ))}
        </select>,
      );
    case "text":
      return row(<TextBox {...{ id, value }} onEnter={(text) => onSet(fitName(text, field.max))} />);
    case "colour":
      return row(<TextBox type="color" {...{ id, value }} onEnter={onSet} />);
    case "vector":
      return (field.unit === "degrees" ? ["lean", "swivel", "pitch"] : ["at", "height", "side"]).map((axis, index) => (
        <NumberControl
          field={{ ...field, value: value[index] }}
          id={`${id}-${axis}`}
          label={`${label}: ${term(axis)}`}
          onSet={(part, gesture) => onSet(Object.assign([...value], { [index]: part }), gesture)}
        />
      ));
    default:
      return <NumberControl {...{ field, id, label, onSet }} />;
  }
}
