// The ride: a prompt until the first input, then hints, touch controls and a pause button over the HUD.
import { restart, runStatus } from "../../services/game.js";
import { menuItems } from "../../services/events.js";
import { device } from "../../services/input/device.js";
import { findLevel, isDaily, levelBest } from "../../services/levels.js";
import { changeSetting, settings } from "../../services/settings.js";
import { english, wordsOf } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { defineScreen, push, screenName } from "../../services/screens.js";
import { practiceReminder } from "../../services/replays/practice.js";
import { bestLine, levelName, medal } from "../../ui/runs.js";
import { legend, withControls } from "../../ui/prompts.js";
import { rideLayer, riding } from "../../ui/ride-layer.js";

const t = wordsOf("play");

/** By the names of the hints in level files, and the coach's own. */
const HINTS = english.hints;
const hintText = wordsOf("hints");

/** @typedef {import("../../services/game.js").RunStatus} RunStatus */

const LONG_NAME = 22; // characters

const pause = () => screenName() === "play" && push("pause");

/** @param {RunStatus} run */
function banner(run) {
  const { level, title, vehicle, tick } = run;
  const known = level ? findLevel(level) : undefined;
  const best = known?.finished && levelBest(level);
  const byTouch = device === "touch" && settings.autoThrottle;
  const start = t(vehicle === "runner" ? "startOnFoot" : byTouch ? "startByTouch" : "start");
  const prompt = h("p", { class: "hint start" }, withControls(start, vehicle));
  // Practice may start in mid-track, and the player must see what lies ahead.
  if (run.practising) return [...practiceReminder(run), prompt];
  if (tick > 0) return [prompt];
  const name = levelName({ level, title });
  return [
    h(
      "p",
      { class: "row" },
      Boolean(known?.world) && h("span", { class: "badge" }, t("level", { level })),
      isDaily(level) && h("span", { class: "badge" }, t("daily")),
      best && h("span", { class: "plate" }, known?.medal && medal(known.medal), bestLine(best)),
      menuItems("start", { level }),
      settings.speed < 1 && h("span", { class: "plate" }, t("slowed", { percent: Math.round(settings.speed * 100) })),
    ),
    h("h1", { dir: "auto", class: name.length > LONG_NAME && "long" }, name),
    prompt,
  ];
}

/** @param {RunStatus} run */
function hint(run) {
  const { hint: name, hintDone, vehicle } = run;
  if (name === "controls") return [h("div", { class: "hint" }, legend(vehicle, false))];
  if (run.practising) return practiceReminder(run);
  if (!settings.hints || !(name in HINTS)) return [];
  const words = withControls(hintText(/** @type {keyof HINTS} */ (name)), vehicle);
  return [h("p", { class: hintDone ? "hint done" : "hint" }, hintDone && icon("check"), words)];
}

function build() {
  const top = h("div", { class: "banner" });
  const prompts = h("div", { class: "prompts", role: "status" });
  const controls = h("div", { class: "controls-below" });
  let shown = "";
  const pauseButton = button(t("pause"), pause, { id: "pause", icon: "pause", iconOnly: true });
  const root = rideLayer(pauseButton, [top, prompts], (run, isNew) => {
    const ready = run.state === "ready";
    const words = [ready, run.hint, run.hintDone, run.vehicle, run.mark].join();
    if (words === shown && !isNew) return;
    shown = words;
    top.replaceChildren(...(ready ? [h("div", {}, banner(run))] : []));
    prompts.replaceChildren(...(ready ? [] : [h("div", {}, hint(run))]));
    controls.replaceChildren(...(ready && run.tick === 0 && device !== "touch" ? [legend(run.vehicle, false)] : []));
  });
  root.append(controls);
  return root;
}

function toggleSound() {
  changeSetting("muted", !settings.muted);
  toast(t(settings.muted ? "muted" : "unmuted"));
}

defineScreen("play", {
  early: true,
  build,
  ...riding({ Escape: pause, pause, restart, mute: toggleSound }),
});

const pauseIfRiding = () => screenName() === "play" && runStatus().state === "riding" && pause();
addEventListener("blur", pauseIfRiding);
addEventListener("gamepaddisconnected", () => device === "pad" && pauseIfRiding());
document.addEventListener("visibilitychange", () => document.hidden && pauseIfRiding());
