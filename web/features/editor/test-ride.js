// A ride from inside the editor, which has no menus and ends back there.
import { call } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { device } from "../../services/input/device.js";
import { legend, withControls } from "../../ui/prompts.js";
import { rideLayer, riding } from "../../ui/ride-layer.js";
import { settings } from "../../services/settings.js";
import { playSound } from "../../services/sound.js";
import { formatTime, translateProblem } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { defineScreen, go, screenName } from "../../services/screens.js";
import { tried } from "./model.js";
import { t } from "./words.js";

export const TEST_KEY = "KeyE";

let isWhole = false;

/** @param {boolean} whole from the start, and not from the selected piece */
export function startTestRide(whole) {
  if (tried(() => (isWhole = call("editor_start_ride", { whole })))) go("test-ride");
}

function backToEditor() {
  call("editor_end_ride");
  go("editor");
}

function onFinish() {
  const time = formatTime(runStatus().tick);
  const unranked = isWhole && call("record_run").unranked;
  const isAuthorTime = call("editor_end_ride");
  go("editor");
  if (unranked) toast(t("noRecord", { time, reason: translateProblem(unranked) }), { problem: true });
  else toast(t(isAuthorTime ? "authorTime" : isWhole ? "finishedIn" : "tested", { time }));
  if (isAuthorTime) playSound("medal");
}

function startOver() {
  call("editor_end_ride");
  startTestRide(isWhole);
}

function build() {
  const prompt = h("div", { class: "prompts", role: "status" });
  const exits = h(
    "div",
    { class: "row test-exits" },
    button(t("startOver"), startOver, { id: "test-again", icon: "restart", iconOnly: true }),
    button(t("edit"), backToEditor, { id: "test-edit", icon: "pencil", iconOnly: device === "touch", key: "E" }),
  );
  return rideLayer(exits, [prompt], ({ state, vehicle, hint }) => {
    const byTouch = device === "touch" && settings.autoThrottle;
    const words = t(vehicle === "runner" ? "startTestOnFoot" : byTouch ? "startTestByTouch" : "startTest");
    const advice = state === "ready" ? withControls(words, vehicle) : hint === "controls" && legend(vehicle, false);
    prompt.replaceChildren(h("div", {}, advice && h("div", { class: "hint" }, advice)));
  });
}

defineScreen("test-ride", {
  build,
  ...riding({ [TEST_KEY]: backToEditor, Escape: backToEditor, pause: backToEditor, restart: startOver }),
  onFinish,
});

addEventListener("blur", () => screenName() === "test-ride" && runStatus().state === "riding" && backToEditor());
