// What every screen on which the player rides has in common.
import { actionOf } from "../services/input/bindings.js";
import { device } from "../services/input/device.js";
import { classes } from "./controls.jsx";
import { useControls } from "./hooks.js";
import { Ride } from "./layout.jsx";
import { useTouchControls } from "./touch.jsx";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * `commands` are the screen's shortcuts, by action, key code or pad button. The rest fill the regions of a Ride.
 * @param {{ run: Reply<"status">, commands: Record<string, (() => unknown) | undefined>, corner: Children,
 *   tools?: Children, words: Children, children?: Children }} props
 */
export function RideLayer({ run, commands, corner, tools, ...regions }) {
  /** @param {string} name */
  const onPad = (name) => {
    commands[name]?.();
    return name in commands;
  };
  useControls({ onPad, onKey: (event) => !event.repeat && onPad(actionOf(event.code) ?? event.code) });
  const { buttons, steering, listeners } = useTouchControls(run);
  const { practising, state, focusReady, mode } = run;
  return (
    <Ride
      {...regions}
      {...listeners}
      class={classes("play", mode, state, practising && "practising", focusReady && "focus-ready")}
      corner={[!practising && state !== "ready" && buttons("respawn"), corner]}
      tools={[practising && buttons("rewind", "mark", "restart"), tools]}
      thumbs={
        device.value === "touch" && [
          <div class="touch-steer">{steering}</div>,
          <div class="touch-actions">{buttons("action", "throttle", "second", "brake", "focus")}</div>,
        ]
      }
    />
  );
}
