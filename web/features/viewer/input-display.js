// The controls that the rider held, drawn as keys. A key fills part of the way for a stick or a trigger.
import { BUTTON, PEDAL_FULL, STEER_FULL } from "../../bridge/calls/constants.js";
import { wordsOf } from "../../services/text.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

const t = wordsOf("inputDisplay");

export function createInputDisplay() {
  /** @type {(name: string, face: Node | string) => HTMLElement} */
  const key = (name, face) => h("span", { class: "key", "data-key": name }, face);
  const keys = {
    focus: key("focus", "C"),
    second: key("second", "X"),
    action: key("action", h("b")),
    left: key("left", icon("back")),
    throttle: key("throttle", icon("up")),
    brake: key("brake", icon("down")),
    right: key("right", icon("forward")),
  };

  return {
    element: h("div", { class: "input-display", role: "img", "aria-label": t("label") }, Object.values(keys)),
    /** @param {{ throttle: number, brake: number, steer: number, buttons: number }} input */
    show({ throttle, brake, steer, buttons }) {
      const amounts = {
        throttle: throttle / PEDAL_FULL,
        brake: brake / PEDAL_FULL,
        left: Math.max(-steer, 0) / STEER_FULL,
        right: Math.max(steer, 0) / STEER_FULL,
        action: Math.sign(buttons & BUTTON.action),
        second: Math.sign(buttons & BUTTON.second),
        focus: Math.sign(buttons & BUTTON.focus),
      };
      for (const [name, element] of Object.entries(keys)) {
        const amount = amounts[/** @type {keyof keys} */ (name)];
        element.style.setProperty("--amount", String(amount));
        element.classList.toggle("down", amount > 0.5);
      }
    },
  };
}
