// Starts the sound on the first gesture, and keeps it silent when it should be. src/audio makes it.
import { call, wasm } from "../bridge/bridge.js";
import { isSilenced } from "./game.js";
import { on } from "./events.js";
import { settings } from "./settings.js";
import { byId } from "../ui/dom.js";

export const isMuted = () => isSilenced() || settings.muted;

/** @param {Arguments<"play_sound">["name"]} name */
export const playSound = (name) => void call("play_sound", { name });

// Muting happens in the mixer, so nothing that resumes the audio context can undo it.
const updateMix = () => call("set_sound", { music: settings.music, effects: settings.effects, muted: isMuted() });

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
  updateMix();
  on("settings", updateMix);
  on("hold", updateMix);
  document.addEventListener("visibilitychange", updateMix);
  for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, wakeSound, true);
  byId("screen").addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) playSound("choose");
  });
}
