// A ride from inside the editor, which has no menus and ends back there.
import { call } from "../bridge.js";
import { runStatus, safeArea } from "../game.js";
import { on } from "../hooks.js";
import { device } from "../input/device.js";
import { createTouchControls } from "../input/touch.js";
import { withControls } from "../screens/prompts.js";
import { riding } from "../screens/riding.js";
import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { formatTime } from "../text.js";
import { button, h, toast } from "../ui/dom.js";
import { defineScreen, go, screenName } from "../ui/screens.js";
import { tried } from "./model.js";
import { t } from "./words.js";

export const TEST_KEY = "KeyE";

let isWhole = false;
/** @type {(() => void)[]} */
let stops = [];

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
  if (isWhole) call("record_run");
  const isAuthorTime = call("editor_end_ride");
  go("editor");
  if (isWhole) toast(t(isAuthorTime ? "authorTime" : "finishedIn", { time }));
  if (isAuthorTime) playSound("medal");
}

function startOver() {
  call("editor_end_ride");
  startTestRide(isWhole);
}

function build() {
  const touch = createTouchControls(false);
  const prompt = h("div", { class: "prompts", role: "status" });
  const exits = h(
    "div",
    { class: "row test-exits" },
    button(t("startOver"), startOver, { id: "test-again", icon: "restart", iconOnly: true }),
    button(t("edit"), backToEditor, { id: "test-edit", icon: "pencil", key: "E" }),
  );
  const root = h("div", { class: "play" }, touch.element, prompt, exits);
  let shownVehicle = "";

  const update = () => {
    const { state, vehicle } = runStatus();
    if (vehicle !== shownVehicle) touch.layOut(vehicle);
    shownVehicle = vehicle;
    const byTouch = device === "touch" && settings.autoThrottle;
    const words = t(vehicle === "runner" ? "startTestOnFoot" : byTouch ? "startTestByTouch" : "startTest");
    prompt.replaceChildren(h("div", {}, state === "ready" && h("p", { class: "hint" }, withControls(words, vehicle))));
    root.style.setProperty("--taken", `${touch.height()}px`);
    const clear = safeArea();
    const corner = root.isConnected ? exits.offsetWidth + exits.offsetTop : 0;
    call("set_inset", { ...clear, corner, bottom: Math.max(touch.height(), clear.bottom) });
  };
  const sizes = new ResizeObserver(update);
  sizes.observe(root);
  stops = [() => sizes.disconnect(), on("change", update), on("device", update), on("device", touch.send)];
  return root;
}

defineScreen("test-ride", {
  build,
  ...riding({ [TEST_KEY]: backToEditor, Escape: backToEditor, pause: backToEditor, restart: startOver }),
  onFinish,
  onLeave: () => stops.forEach((stop) => stop()),
});

addEventListener("blur", () => screenName() === "test-ride" && runStatus().state === "riding" && backToEditor());
