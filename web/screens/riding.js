// What every screen on which the player rides has in common.
import { actionOf } from "../input/bindings.js";

/**
 * The part of a screen's definition that runs the game and takes its shortcuts.
 * @param {Record<string, (() => unknown) | undefined>} commands by action, key code or pad button
 */
export function riding(commands) {
  /** @param {string} name */
  const onPad = (name) => {
    commands[name]?.();
    return name in commands;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => !event.repeat && onPad(actionOf(event.code) ?? event.code);
  return /** @type {const} */ ({ live: true, rides: true, hud: true, camera: "chase", onKey, onPad });
}
