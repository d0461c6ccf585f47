// Hints, and other words with controls in them. A control is drawn for the device in use: as a key, a pad's button, or a
// thumb on a touch button.
import { runStatus } from "../services/game.js";
import { keysFor, printedOn } from "../services/input/bindings.js";
import { device } from "../services/input/device.js";
import { buttonName, layoutOf } from "../services/input/pad-layout.js";
import { activePad } from "../services/input/pad.js";
import { HINT_CONTROLS, hasButton } from "../services/lessons.js";
import { settings } from "../services/settings.js";
import { wordsOf } from "../services/text.js";
import { classes } from "./controls.jsx";
import { Icon } from "./icons.jsx";
import { steersByDrag, touchIcon } from "./touch.jsx";

/** @typedef {import("../services/input/bindings.js").Action} Action */
/** @typedef {import("./touch.jsx").Vehicle} Vehicle */

const t = wordsOf("prompts");
/** By the names of the hints in level files, and the coach's own. */
const hintText = wordsOf("hints");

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

const HAND = "M8 14V4a2 2 0 0 1 4 0v6l7 1.5a2 2 0 0 1 1.5 2.3L19 22H9.5L4 15.5a1.7 1.7 0 0 1 2.5-2.2z";

const Thumb = () => <span class="thumb" children={<Icon name="up" path={HAND} />} />;

/**
 * `control` is an Action, or "steer". `held` lights those of its keys, and leaves the others dark.
 * @param {{ control: string, vehicle: Vehicle, held?: string[] }} props
 */
function Caps({ control, vehicle, held }) {
  const actions = /** @type {Action[]} */ (control === "steer" ? ["left", "right"] : [control]);
  const [left, right] = actions.map((action) => held?.includes(action));
  const isTouch = device.value === "touch";
  if (isTouch && control === "steer" && steersByDrag(vehicle)) {
    return (
      <span class={classes("caps drag", held && (left ? "left" : right ? "right" : "idle"))}>
        <Icon name="back" />
        <Thumb />
        <Icon name="forward" />
      </span>
    );
  }
  if (device.value === "pad")
    return (
      <span
        class={classes("caps", held && !left && !right && "idle")}
        children={<kbd class="round">{padName(control)}</kbd>}
      />
    );
  return (
    <span class="caps">
      {actions.map((action) => (
        <span class={classes("cap", held && !held.includes(action) && "idle")}>
          {isTouch ? (
            [<kbd class="round" children={<Icon name={touchIcon(vehicle, action)} />} />, <Thumb />]
          ) : (
            <KeyCap code={firstKey(action)} />
          )}
        </span>
      ))}
    </span>
  );
}

/**
 * @param {string} sentence
 * @param {Vehicle} vehicle
 */
export const withControls = (sentence, vehicle) =>
  sentence.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? <Caps control={part} vehicle={vehicle} /> : part));

/** @param {{ vehicle: Vehicle }} props */
export function StartPrompt({ vehicle }) {
  const byTouch = device.value === "touch" && settings.value.autoThrottle && vehicle !== "runner";
  return (
    <p class="hint start">
      {byTouch ? <Thumb /> : <Caps control={vehicle === "runner" ? "steer" : "throttle"} vehicle={vehicle} />}
      {t(vehicle === "runner" ? "startOnFoot" : byTouch ? "startByTouch" : "start")}
    </p>
  );
}

/** @param {{ run: Reply<"status"> }} props A picture of the controls, and four words at most. */
export function Hint({ run: { hint, hintDone, vehicle } }) {
  const controls = HINT_CONTROLS[hint];
  if (!controls) return null;
  const drags = hint === "steer" && device.value === "touch" && steersByDrag(vehicle);
  return (
    <p class={classes("hint", hintDone && "done", /level_out|perfect/.test(hint) && "lifts")} key={hint}>
      {hintDone ? <Icon name="check" /> : controls.map((control) => <Caps control={control} vehicle={vehicle} />)}
      {drags ? t("drag") : hintText(/** @type {Parameters<typeof hintText>[0]} */ (hint))}
    </p>
  );
}

/**
 * What the ghost that shows a move is pressing. Its usual controls keep their places, so that only their light changes.
 * @param {{ guide: NonNullable<Reply<"status">["guide"]>, vehicle: Vehicle }} props
 */
export function GuideHands({ guide: { holds, letsGo }, vehicle }) {
  const others = holds.filter((control) => control === "brake" || control === "second");
  const words = letsGo
    ? hintText("level_out")
    : t(holds.includes("action") && vehicle !== "runner" ? "hold" : "follow");
  return (
    <p class="hint guide">
      <Icon name="ghost" />
      {["steer", "action", ...others].map((control) => (
        <Caps control={control} vehicle={vehicle} held={holds} />
      ))}
      <b>{words}</b>
    </p>
  );
}

/** @type {Record<Vehicle, Record<string, Parameters<typeof t>[0]>>} */
const LEGENDS = {
  bike: { steer: "steer", action: "flip", second: "frontFlip", brake: "braking" },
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
  const rows = Object.entries({ ...LEGENDS[vehicle], ...general })
    .filter(([control]) => device.value !== "touch" || hasButton(/** @type {Action} */ (control), runStatus()))
    .slice(0, whole ? undefined : 3);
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
