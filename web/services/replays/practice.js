// Turns practice on and off.
import { call, change } from "../../bridge/bridge.js";
import { ride, rideAfterBreak, runStatus } from "../game.js";
import { attemptJob } from "../messages.js";
import { currentScreen } from "../screens.js";
import { catchUp } from "./watching.js";

/** The ride so far is played again, which lays down the snapshots to rewind through. */
async function practiseFromHere() {
  const [menu, { tick }] = [currentScreen(), runStatus()];
  call("viewer_open", { own: true });
  call("viewer_control", { seek: tick, scrubbing: true });
  try {
    if (!(await catchUp(() => currentScreen() === menu))) return;
    change("viewer_take_over", { own: true });
    ride();
  } finally {
    change("viewer_close");
  }
}

export function switchPractice() {
  const { practising, state } = runStatus();
  if (state === "riding" && !practising) void attemptJob(practiseFromHere);
  else if (state !== "watching") void rideAfterBreak(() => change("practise", { on: !practising }));
}
