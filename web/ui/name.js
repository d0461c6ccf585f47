// The name that goes with the player's replays, links and ghosts.
import { changeSetting, settings } from "../services/settings.js";
import { wordsOf } from "../services/text.js";
import { field, h } from "./dom.js";

const t = wordsOf("name");

const NAME_LENGTH = 24;

/** @param {() => void} [onChange] */
export function nameField(onChange) {
  const oninput = () => {
    changeSetting("name", input.value.trim());
    onChange?.();
  };
  const attributes = { type: "text", id: "rider-name", class: "prose", dir: "auto", autocomplete: "nickname" };
  const input = h("input", {
    ...attributes,
    value: settings.name,
    maxlength: NAME_LENGTH,
    placeholder: t("optional"),
    oninput,
  });
  return field(t("label"), input);
}
