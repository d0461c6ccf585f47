// Joins Outrun, the calendar and missions to the page.
import "./career.css";
import { addMenuItem } from "../../services/events.js";
import { isDaily } from "../../services/levels.js";
import { button } from "../../ui/dom.js";
import { push } from "../../services/screens.js";
import { startMissions } from "./missions.js";
import { t } from "./words.js";

/** @type {(name: "calendar" | "missions", small: boolean) => HTMLElement} */
const opener = (name, small) =>
  button(t(name), () => push(name), { id: name, icon: name === "calendar" ? "calendar" : "star", small });

/** Runs once, when the game is ready and before its first screen opens. */
export function start() {
  startMissions();
  addMenuItem("title", () => opener("calendar", false), -3);
  addMenuItem("title", () => opener("missions", false), -2);
  addMenuItem("results", ({ level }) => isDaily(level) && opener("calendar", true), 2);
}
