// Which device the player is using, so that hints and controls can suit it.
import { emit } from "../events.js";

/** @typedef {"keyboard" | "pad" | "touch"} Device */

/** @type {Device} */
export let device = "keyboard";

/** @param {Device} next */
export function useDevice(next) {
  if (next === document.body.dataset.device) return;
  device = document.body.dataset.device = next;
  emit("device", next);
}

export function startDevices() {
  useDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
}
