// Sentences with controls in them, drawn for the device in use: "Hold {action}" gets a key, a pad button or an icon.
import { keysFor, printedOn } from "../services/input/bindings.js";
import { device } from "../services/input/device.js";
import { buttonName, layoutOf } from "../services/input/pad-layout.js";
import { activePad } from "../services/input/pad.js";
import { settings } from "../services/settings.js";
import { wordsOf } from "../services/text.js";
import { Icon } from "./icons.jsx";
import { touchIcon } from "./touch.jsx";

/** @typedef {import("../services/input/bindings.js").Action} Action */
/** @typedef {import("./touch.jsx").Vehicle} Vehicle */

const t = wordsOf("prompts");

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/** @param {string} control An axis is called by its number, unless it steers a standard pad. */
export function padName(control) {
  const pad = activePad.value;
  const source = pad && layoutOf(pad)[/** @type {Action} */ (control === "steer" ? "left" : control)];
  if (!pad || !source) return "?";
  const isStick = pad.mapping === "standard" && source.startsWith("a0");
  return (
    buttonName(pad, source) ||
    (isStick ? t("stick") : t("axis", { number: parseInt(source.slice(1)) + 1, way: source.slice(-1) }))
  );
}

/** @param {Action} action */
const firstKey = (action) => keysFor(action).find(Boolean) ?? "";

/** @param {string} code */
const keyLabel = (code) =>
  code === "Space" ? t("space") : ARROWS.includes(code) ? t(/** @type {any} */ (code)) : printedOn(code);

/** @param {Action} action */
export const keyName = (action) => keyLabel(firstKey(action));

/** @param {{ code: string }} props */
export const KeyCap = ({ code }) =>
  ARROWS.includes(code) ? (
    <kbd class={code} role="img" aria-label={keyLabel(code)} children={<Icon name="arrow" />} />
  ) : (
    <kbd>{keyLabel(code) || "?"}</kbd>
  );

/** @param {{ control: string, vehicle: Vehicle }} props `control` is an Action, or "steer". */
function Caps({ control, vehicle }) {
  const actions = /** @type {Action[]} */ (control === "steer" ? ["left", "right"] : [control]);
  const caps = {
    pad: () => <kbd class="round">{padName(control)}</kbd>,
    touch: () => actions.map((action) => <kbd class="round" children={<Icon name={touchIcon(vehicle, action)} />} />),
    keyboard: () => actions.map((action) => <KeyCap code={firstKey(action)} />),
  };
  return <span class="caps">{caps[device.value]()}</span>;
}

/**
 * @param {string} sentence
 * @param {Vehicle} vehicle
 */
export const withControls = (sentence, vehicle) =>
  sentence.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? <Caps control={part} vehicle={vehicle} /> : part));

/** @param {{ vehicle: Vehicle }} props */
export function StartPrompt({ vehicle }) {
  const byTouch = device.value === "touch" && settings.value.autoThrottle;
  const sentence = t(vehicle === "runner" ? "startOnFoot" : byTouch ? "startByTouch" : "start");
  return <p class="hint start">{withControls(sentence, vehicle)}</p>;
}

/** @type {Record<Vehicle, Record<string, Parameters<typeof t>[0]>>} */
const LEGENDS = {
  bike: { steer: "steer", action: "leanBack", second: "leanForward", brake: "braking" },
  car: { steer: "steer", action: "handbrake", brake: "braking" },
  kart: { steer: "steer", action: "drift", brake: "braking" },
  runner: { steer: "run", action: "jump", second: "laser", brake: "drop" },
};

/**
 * What the controls do on this vehicle. Unless it is `whole`, it leaves out what a first ride can do without.
 * @param {{ vehicle: Vehicle, whole?: boolean }} props
 */
export function Legend({ vehicle, whole }) {
  /** @type {(typeof LEGENDS)[Vehicle]} */
  const general = { focus: "focus", respawn: "checkpoint", ...(device.value !== "touch" && { restart: "restart" }) };
  const rows = Object.entries({ ...LEGENDS[vehicle], ...general }).slice(0, whole ? undefined : 3);
  return (
    <ul class="legend">
      {rows.map(([control, label]) => (
        <li class="line">
          <Caps control={control} vehicle={vehicle} />
          {t(label)}
        </li>
      ))}
    </ul>
  );
}
