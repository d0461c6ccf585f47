// Which device the player is using, so that hints and controls can suit it.
import { signal } from "@preact/signals";

/** @type {import("@preact/signals").Signal<"keyboard" | "pad" | "touch">} */
export const device = signal(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");

device.subscribe((name) => (document.body.dataset.device = name));

const upright = matchMedia("(orientation: portrait)");
export const isUpright = signal(upright.matches);
upright.addEventListener("change", ({ matches }) => (isUpright.value = matches));
