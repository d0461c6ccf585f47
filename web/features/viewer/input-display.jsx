// The controls that the rider held, drawn as keys. A key fills part of the way for a stick or a trigger.
import { BUTTON, PEDAL_FULL, STEER_FULL } from "../../bridge/calls/constants.js";
import { wordsOf } from "../../services/text.js";
import { classes } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";

const t = wordsOf("inputDisplay");

/** @type {(name: string, amount: number, face: import("preact").ComponentChildren, fills?: string) => unknown} */
const key = (name, amount, face, fills = "top") => (
  <span
    class={classes("key", amount > 0.5 && "down")}
    data-key={name}
    style={`--amount: ${amount}; --towards: to ${fills}; grid-area: ${name}`}
    children={face}
  />
);

/** @param {{ throttle: number, brake: number, steer: number, buttons: number }} props */
export const InputDisplay = ({ throttle, brake, steer, buttons }) => (
  <div class="input-display" role="img" aria-label={t("label")}>
    {key("focus", Math.sign(buttons & BUTTON.focus), "C")}
    {key("second", Math.sign(buttons & BUTTON.second), "X")}
    {key("action", Math.sign(buttons & BUTTON.action), <b />)}
    {key("left", Math.max(-steer, 0) / STEER_FULL, <Icon name="back" />, "left")}
    {key("throttle", throttle / PEDAL_FULL, <Icon name="up" />)}
    {key("brake", brake / PEDAL_FULL, <Icon name="down" />, "bottom")}
    {key("right", Math.max(steer, 0) / STEER_FULL, <Icon name="forward" />, "right")}
  </div>
);
