import { today } from "../../services/date.js";
import { locale, wordsOf } from "../../services/text.js";

const t = wordsOf("career");

const DAY_MS = 86_400_000;

/** Says when the next course comes, by the player's own clock. */
export function TurnOfTheDay() {
  const time = new Date(Date.parse(today.value) + DAY_MS).toLocaleTimeString(locale.value, { timeStyle: "short" });
  return <p class="prose muted small" id="day-turns" children={t("turns", { time })} />;
}
