import { ads, runStatus } from "../game.js";
import { menuItems } from "../hooks.js";
import { changeSetting, settings } from "../settings.js";
import { playSound } from "../sound.js";
import { defineText } from "../text.js";
import { button, choice, h, slider, toggle } from "../ui/dom.js";
import { defineScreen, sheet } from "../ui/screens.js";

const t = defineText("settings", {
  title: "Settings",
  sound: "Sound",
  music: "Music",
  effects: "Effects",
  muted: "Mute",
  picture: "Picture",
  quality: "Quality",
  auto: "Auto",
  low: "Low",
  medium: "Medium",
  high: "High",
  reducedMotion: "Reduced motion",
  highContrast: "High-contrast bullets",
  riding: "Riding",
  hints: "Hints",
  autoThrottle: "Automatic throttle for touch",
  data: "Your data",
  fullscreen: "Full screen",
});

/** @param {"music" | "effects"} key */
const volume = (key) =>
  slider(t(key), { id: key, value: settings[key] }, (value) => {
    changeSetting(key, value);
    if (key === "effects") playSound("choose");
  });

/** @param {"muted" | "reducedMotion" | "highContrast" | "hints" | "autoThrottle"} key */
const option = (key) => toggle(t(key), { id: key, value: settings[key] }, (value) => changeSetting(key, value));

function quality() {
  const tiers = /** @type {const} */ (["auto", "low", "medium", "high"]);
  const options = tiers.map((tier) => /** @type {[string, string]} */ ([tier, t(tier)]));
  return choice(t("quality"), { id: "quality", value: settings.quality, options }, (value) =>
    changeSetting("quality", value),
  );
}

function fullscreenButton() {
  if (ads.isPortal || !document.fullscreenEnabled) return null;
  const switchOver = () =>
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    );
  return button(t("fullscreen"), switchOver, { id: "fullscreen", icon: "fullscreen", iconOnly: true });
}

function build() {
  const music = volume("music");
  music.querySelector("input")?.setAttribute("data-first", "");
  const extras = menuItems("settings", { level: runStatus().level }).filter(Boolean);
  return sheet(
    { title: t("title"), actions: fullscreenButton() },
    [h("h2", {}, t("sound")), music, volume("effects"), option("muted")],
    [h("h2", {}, t("picture")), quality(), option("reducedMotion"), option("highContrast")],
    [h("h2", {}, t("riding")), option("hints"), option("autoThrottle")],
    extras.length > 0 && [h("h2", {}, t("data")), h("div", { class: "tiles" }, extras)],
  );
}

defineScreen("settings", { build });
