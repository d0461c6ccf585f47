// The player's settings: their defaults, and handing them to the game.
import { computed, effect, signal } from "@preact/signals";
import { call } from "../bridge/bridge.js";
import { portal } from "./ads/portal.js";
import { on } from "./events.js";
import { setSetting, storedSettings } from "./store/store.js";
import { chooseLanguage, languageDownload, locale } from "./text.js";

export const QUALITIES = /** @type {const} */ (["low", "medium", "high"]);

const query = new URLSearchParams(location.search);
export const isDebug = HAILRIDER_TOOLS && query.has("debug");
export const isBench = HAILRIDER_TOOLS && query.get("bench") === "bullets";

const calmSystem = matchMedia("(prefers-reduced-motion: reduce)");
const prefersCalm = signal(calmSystem.matches);
calmSystem.addEventListener("change", ({ matches }) => (prefersCalm.value = matches));

const defaults = () => ({
  music: 0.8,
  effects: 0.8,
  muted: false,
  quality: "auto",
  reducedMotion: prefersCalm.value,
  highContrast: false,
  autoThrottle: true,
  dragToSteer: true,
  allButtons: false,
  hints: true,
  gauges: false,
  speed: 1,
  landingHelp: false,
  language: "auto",
  name: "",
  liveGap: false,
  bestGhost: true,
});

/** @typedef {ReturnType<typeof defaults>} Settings */

/** The address's tier, which stands until the player chooses another. A benchmark's picture must not shrink. */
const askedQuality = signal(QUALITIES.find((quality) => quality === query.get("quality")) ?? (isBench ? "low" : ""));

/** The tier that the self-test is timing, or "". */
export const testedQuality = signal("");

/** A stored value of the wrong type, as from an edited file, gives way to the default. */
export const settings = computed(() => {
  const stored = storedSettings.value;
  const entries = Object.entries(defaults()).map(([key, value]) => [
    key,
    typeof stored[key] === typeof value ? stored[key] : value,
  ]);
  const chosen = /** @type {Settings} */ (Object.fromEntries(entries));
  return { ...chosen, quality: testedQuality.value || askedQuality.value || chosen.quality };
});

/**
 * @template {keyof Settings} Key
 * @param {Key} key
 * @param {Settings[Key]} value
 */
export function changeSetting(key, value) {
  if (key === "quality") askedQuality.value = "";
  setSetting(key, value);
}

const chosenLanguage = computed(() => settings.value.language);

export const followLanguage = () => chooseLanguage(chosenLanguage.value, portal.language.value);

export function startSettings() {
  effect(() => {
    const { quality, reducedMotion, highContrast, gauges, name } = settings.value;
    call("set_settings", {
      quality,
      reducedMotion,
      highContrast,
      gauges,
      name,
      debug: isDebug && !testedQuality.value,
    });
    document.body.classList.toggle("reduced-motion", reducedMotion);
  });
  effect(() => void followLanguage());
  effect(() => void (document.documentElement.lang = locale.value));
  on("screen", ({ name }) => name !== "waiting" && languageDownload()?.state.peek() === "failed" && followLanguage());
}
