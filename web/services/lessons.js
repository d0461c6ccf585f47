// What the player has been taught, which decides the touch buttons that they see and whether a jump is still to be slowed.
import { call } from "../bridge/bridge.js";
import { career, findLevel } from "./levels.js";
import { settings } from "./settings.js";
import { setSetting, storedSettings } from "./store/store.js";

/** @typedef {import("./input/bindings.js").Action} Action */
/** @typedef {Action | "steer"} Control */

/** @type {Record<string, Control[] | undefined>} The controls that each hint pictures, in the order of pressing. */
export const HINT_CONTROLS = {
  steer: ["steer"],
  backflip: ["action"],
  frontflip: ["second"],
  level_out: ["action"],
  wheelie: ["action"],
  stoppie: ["brake", "second"],
  dodge: ["steer"],
  graze: ["steer"],
  shockwave: ["action"],
  focus: ["focus"],
  brake: ["brake"],
  speed: ["throttle"],
  handbrake: ["action"],
  drift: ["steer", "action"],
  jump: ["action"],
  double_jump: ["action"],
  wall_jump: ["action"],
  drop: ["brake"],
  laser: ["second"],
  perfect: ["action"],
  combo: ["action"],
  roll: ["steer", "action"],
  pose: ["brake"],
  spin: ["action"],
  slide: ["brake"],
  bound: ["action"],
  stuck: ["respawn"],
};

/** @type {Partial<Record<Control, number>>} The world from which each of these buttons shows, if no hint has brought it. */
const LATER_BUTTONS = { respawn: 2, brake: 2, second: 3, focus: 3 };

/** @returns {string[] | undefined} Nothing for a player whose progress was not made under these lessons. They have it all. */
function taught() {
  const stored = storedSettings.value.taught;
  return Array.isArray(stored) ? stored : career().isNewcomer ? [] : undefined;
}

/**
 * @param {Action} control
 * @param {Reply<"status">} run
 */
export function hasButton(control, { vehicle, hint, guide }) {
  if (control === "throttle") return !settings.value.autoThrottle;
  const world = LATER_BUTTONS[control];
  const isVehicles = vehicle !== "bike" && (control === "brake" || control === "second");
  if (!world || isVehicles || settings.value.allButtons || (taught()?.includes(control) ?? true)) return true;
  const isAsked = HINT_CONTROLS[hint]?.includes(control) || guide?.holds.includes(control);
  return isAsked || (findLevel(career().suggested)?.world ?? 1) >= world;
}

/** @param {Reply<"status">} run Call it as a ride goes on. What it has shown is the player's from now on. */
export function noteLessons({ state, hint, guide, vehicle, hadSlowJump }) {
  const known = taught();
  if (!known || state !== "riding") return;
  const shown = vehicle === "bike" || hint === "focus" ? [...(HINT_CONTROLS[hint] ?? []), ...(guide?.holds ?? [])] : [];
  const lessons = [...shown.filter((control) => control in LATER_BUTTONS), ...(hadSlowJump ? ["slowJump"] : [])];
  const all = [...new Set([...known, ...lessons])];
  if (all.length > known.length || known !== storedSettings.value.taught) setSetting("taught", all);
}

/** A newcomer who first rides with friends is still to be taught afterwards. */
export function keepLessons() {
  if (taught()) setSetting("taught", taught());
}

/**
 * Tells the coach what it may do. The slow jump is owed once to a save, and only before its first finish.
 * @param {boolean} isTeaching
 * @param {boolean} struggles
 */
export function briefCoach(isTeaching, struggles) {
  const slowJump = isTeaching && career().isNewcomer && !taught()?.includes("slowJump");
  call("brief_coach", { slowJump, guide: isTeaching && struggles });
}
