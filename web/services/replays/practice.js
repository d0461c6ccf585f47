// Practice: turning it on and off, and its reminder over the ride.
import { call } from "../../bridge/bridge.js";
import { ride, rideAfterBreak, runStatus } from "../game.js";
import { device } from "../input/device.js";
import { attempt, inSlices } from "../slices.js";
import { withControls } from "../../ui/prompts.js";
import { wordsOf, formatTime } from "../text.js";
import { button, h } from "../../ui/dom.js";
import { currentScreen } from "../screens.js";

const t = wordsOf("practice");

/**
 * Waits for the watched run to reach the tick that was sought. Resolves to false if it is no longer wanted.
 * @param {() => boolean} isWanted
 */
export const catchUp = (isWanted) =>
  inSlices((seconds) => isWanted() && (call("viewer_catch_up", { seconds }) || null));

/** The ride so far is played again, which lays down the snapshots to rewind through. */
async function practiseFromHere() {
  const [menu, { tick }] = [currentScreen(), runStatus()];
  call("viewer_open", { own: true });
  call("viewer_control", { seek: tick, scrubbing: true });
  if (!(await catchUp(() => currentScreen() === menu))) return call("viewer_close");
  try {
    call("viewer_take_over", { own: true });
    ride();
  } finally {
    call("viewer_close");
  }
}

export function practiceButton() {
  const { practising, state } = runStatus();
  const switchOver = () => {
    if (state === "riding" && !practising) return runStatus().state === "riding" && attempt(practiseFromHere);
    return rideAfterBreak(() => call("practise", { on: !practising }));
  };
  return button(t(practising ? "end" : "start"), switchOver, {
    id: "practice",
    icon: practising ? "stop" : "rewind",
    small: true,
  });
}

/** @param {import("../game.js").RunStatus} run */
export const practiceReminder = ({ mark, vehicle }) => [
  h(
    "p",
    { class: "row", id: "practising" },
    h("span", { class: "badge" }, t("badge")),
    mark > 0 && h("span", { class: "plate" }, t("marked", { time: formatTime(mark) })),
    device !== "touch" && h("span", { class: "plate" }, withControls(t("controls"), vehicle)),
  ),
];
