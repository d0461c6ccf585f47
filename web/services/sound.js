// Starts the sound on the first gesture, and keeps it silent when it should be. src/audio makes it.
import { effect, signal } from "@preact/signals";
import { call, wasm } from "../bridge/bridge.js";
import { ads, portal } from "./ads/portal.js";
import { settings } from "./settings.js";

const isHidden = signal(document.hidden);

export const isMuted = () =>
  ads.showing.value || portal.muted.value || portal.paused.value || isHidden.value || settings.value.muted;

/** @param {Arguments<"play_sound">["name"]} name */
export const playSound = (name) => void call("play_sound", { name });

/** @type {AudioContext | undefined} */
let context;

/** Finding the sound device takes 50 ms or more, so it is done during the download and not at the first key. */
export function findSpeaker() {
  try {
    context = new AudioContext();
  } catch {
    // Some privacy settings forbid it, and the game plays on in silence.
  }
}

/** Browsers allow sound only after a gesture, and a phone suspends it again after a call. */
export function wakeSound() {
  if (!context) return;
  wasm.SDL2 ??= { audioContext: context };
  call("open_speaker");
  if (context.state !== "running") context.resume().catch(() => {});
}

export function startSound() {
  // Muting happens in the mixer, so nothing that resumes the audio context can undo it.
  effect(() => {
    const { music, effects } = settings.value;
    call("set_sound", { music, effects, muted: isMuted() });
  });
  document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));
  for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, wakeSound, true);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) playSound("choose");
  });
}
