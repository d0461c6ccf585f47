// The name that goes with the player's replays, links and ghosts.
import { changeSetting, settings } from "../services/settings.js";
import { wordsOf } from "../services/text.js";
import { Field, TextBox } from "./controls.jsx";

const t = wordsOf("name");

const BOX = { id: "rider-name", class: "prose", autocomplete: "nickname", maxlength: 24 };

/** @param {string} text */
const rename = (text) => changeSetting("name", text.trim());

export const NameField = () => (
  <Field label={t("label")}>
    <TextBox {...BOX} placeholder={t("optional")} value={settings.value.name} onEdit={rename} />
  </Field>
);
