// The daily courses of a month, any of which up to today can be ridden.
import { call } from "../bridge.js";
import { playLevel } from "../game.js";
import { career } from "../levels.js";
import { medal } from "../screens/parts.js";
import { language } from "../text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { defineScreen, refresh, sheet } from "../ui/screens.js";
import { t } from "./words.js";

/** @type {(date: Date, style: Intl.DateTimeFormatOptions) => string} */
const spell = (date, style) => date.toLocaleDateString(language, { ...style, timeZone: "UTC" });
/** @param {Date} date */
const levelOf = (date) => `daily-${date.toISOString().slice(0, 10)}`;

/** @param {{ months?: number }} place how far from this month it has been turned */
function build(place) {
  const { streak, medals } = call("calendar");
  const today = career().daily;
  const now = new Date(today.slice("daily-".length));
  const dayOf = (/** @type {number} */ day) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + (place.months ?? 0), day));
  const blanks = (dayOf(1).getUTCDay() + 6) % 7;
  const dates = Array.from({ length: 31 }, (_, i) => dayOf(i + 1)).filter((date, i) => date.getUTCDate() === i + 1);
  const days = dates.map((date) => {
    const level = levelOf(date);
    const won = medals[date.toISOString().slice(0, 10)];
    // A day that was ridden under a wrong clock stays on show.
    const disabled = level > today && won === undefined;
    const attributes = {
      id: level,
      disabled,
      "data-first": level === today,
      "aria-label": spell(date, { dateStyle: "long" }),
    };
    return h(
      "button",
      {
        type: "button",
        class: level === today ? "button primary" : "button",
        ...attributes,
        onclick: () => playLevel(level),
      },
      date.getUTCDate(),
      won ? medal(won) : won === "" && icon("check"),
    );
  });
  days[0].style.gridColumn = String(blanks + 1);
  const names = Array.from({ length: 7 }, (_, i) =>
    h("span", { class: "muted" }, spell(dayOf(1 - blanks + i), { weekday: "narrow" })),
  );
  /** @type {(name: "earlier" | "later", step: number) => HTMLElement} */
  const turn = (name, step) =>
    button(t(name), () => ((place.months = (place.months ?? 0) + step), refresh()), {
      id: `month-${name}`,
      icon: step < 0 ? "back" : "forward",
      small: true,
      iconOnly: true,
    });
  return sheet(
    { title: t("calendar") },
    h(
      "div",
      { class: "row" },
      turn("earlier", -1),
      h("h2", {}, spell(dayOf(1), { month: "long", year: "numeric" })),
      turn("later", 1),
      h("span", { class: "badge", id: "streak" }, t("streak", { count: streak })),
    ),
    h("div", { class: "calendar" }, names, days),
  );
}

defineScreen("calendar", { build });
