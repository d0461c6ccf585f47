// The player's settings: their defaults, and handing them to the game.
import { said } from "./ads/portal.js";
import { call } from "./bridge.js";
import { emit, on } from "./hooks.js";
import { readKeys } from "./input/bindings.js";
import { fetchLanguage } from "./language.js";
import { getSettings, setSetting } from "./store/store.js";
import { language, useLanguage } from "./text.js";
import { currentScreen, refresh } from "./ui/screens.js";

export const QUALITIES = ["low", "medium", "high"];
const calmSystem = matchMedia("(prefers-reduced-motion: reduce)");

const defaults = () => ({
  music: 0.8,
  effects: 0.8,
  muted: false,
  quality: "auto",
  reducedMotion: calmSystem.matches,
  highContrast: false,
  autoThrottle: true,
  hints: true,
  speed: 1,
  language: "auto",
  name: "",
  liveGap: false,
});

/** @typedef {ReturnType<typeof defaults>} Settings */

/** @type {Settings} Read it freely; change it with changeSetting. */
export const settings = defaults();

/** @type {string | undefined} The address's choice, which stands until the player makes another. */
let forcedQuality;
export let isDebug = false;

/** A stored value of the wrong type, as from an edited file, gives way to the default. */
export function applySettings(isOwn = false) {
  const stored = getSettings();
  const next = Object.fromEntries(
    Object.entries(defaults()).map(([key, value]) => [key, typeof stored[key] === typeof value ? stored[key] : value]),
  );
  Object.assign(settings, next, forcedQuality && { quality: forcedQuality });
  useLanguage(settings.language, said.language);
  const { quality, reducedMotion, highContrast, name } = settings;
  call("set_settings", { quality, reducedMotion, highContrast, debug: isDebug, name });
  readKeys();
  document.body.classList.toggle("reduced-motion", settings.reducedMotion);
  emit("settings", isOwn);
}

/**
 * @template {keyof Settings} Key
 * @param {Key} key
 * @param {Settings[Key]} value
 */
export function changeSetting(key, value) {
  if (key === "quality") forcedQuality = undefined;
  setSetting(key, value);
  applySettings(true);
}

function followLanguage() {
  const before = language;
  applySettings();
  if (language !== before && currentScreen()) refresh();
}

/** @param {URLSearchParams} query */
export async function startSettings(query) {
  forcedQuality = QUALITIES.find((quality) => quality === query.get("quality"));
  // A benchmark's picture must not shrink to suit the machine.
  if (query.has("bench")) forcedQuality ??= "low";
  isDebug = query.has("debug");
  applySettings();
  on("progress", () => applySettings());
  on("portal", (news) => news.language && followLanguage());
  on("language", followLanguage);
  calmSystem.addEventListener("change", () => applySettings());
  // Without it the game starts in English, and later.js tries again.
  await fetchLanguage(useLanguage(settings.language, said.language)).catch(() => {});
}
