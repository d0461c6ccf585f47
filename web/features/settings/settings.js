import { credit, links } from "../../services/branding.js";
import { ads, runStatus } from "../../services/game.js";
import { menuItems, on } from "../../services/events.js";
import { nameField } from "../../ui/name.js";
import { changeSetting, settings } from "../../services/settings.js";
import { playSound } from "../../services/sound.js";
import { LANGUAGES, wordsOf } from "../../services/text.js";
import { button, choice, h, slider, toggle } from "../../ui/dom.js";
import { defineScreen, push, refresh, screenName, sheet } from "../../services/screens.js";

const t = wordsOf("settings");

const SPEEDS = [1, 0.8, 0.6];

let shown = ""; // the settings that the controls stand for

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

function speed() {
  const options = SPEEDS.map((share) => /** @type {[number, string]} */ ([share, `${share * 100}%`]));
  const row = choice(t("speed"), { id: "speed", value: settings.speed, options }, (value) =>
    changeSetting("speed", value),
  );
  row.append(h("p", { class: "prose muted footnote" }, t("speedNote")));
  return row;
}

function languages() {
  /** @type {[string, string][]} */
  const options = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]);
  options.unshift(["auto", t("auto")]);
  return choice(t("language"), { id: "language", value: settings.language, options }, (value) => {
    changeSetting("language", value);
    refresh();
  });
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
  shown = JSON.stringify(settings);
  const music = volume("music");
  music.querySelector("input")?.setAttribute("data-first", "");
  const extras = menuItems("settings", { level: runStatus().level }).filter(Boolean);
  return sheet(
    { title: t("title"), actions: fullscreenButton() },
    [h("h2", {}, t("sound")), music, volume("effects"), option("muted")],
    [h("h2", {}, t("picture")), languages(), quality(), option("reducedMotion"), option("highContrast")],
    [h("h2", {}, t("riding")), speed(), option("hints"), option("autoThrottle"), nameField()],
    button(t("keys"), () => push("keys"), { id: "keys", icon: "pencil" }),
    extras.length > 0 && [h("h2", {}, t("data")), h("div", { class: "tiles" }, extras)],
    credit && h("p", { class: "prose muted" }, credit),
    (ads.isPortal ? [] : links).map(({ label, url }) =>
      h("a", { class: "button small", href: url, target: "_blank" }, label),
    ),
  );
}

defineScreen("settings", { build });

// A change made here is on show already, and one from an import or another tab is not.
on("settings", (isOwn) => {
  if (isOwn) shown = JSON.stringify(settings);
  else if (screenName() === "settings" && shown !== JSON.stringify(settings)) refresh();
});
on("import", () => screenName() === "keys" && refresh());
