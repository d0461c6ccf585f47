// Tells the page's publisher how a visit goes, as "hailrider" events on the window, and tells a portal that measures.
import { call } from "../bridge/bridge.js";
import { ads } from "./ads/portal.js";
import { on } from "./events.js";
import { runStatus } from "./game.js";
import { currentScreen } from "./screens.js";
import { settings } from "./settings.js";

/** @typedef {import("./ads/adapter.js").Report["type"]} Step */

const MINUTES = [1, 3];
const LOOK_MS = 500;
const LONGEST_FRAME_MS = 2000; // A longer gap is a hidden tab.

/** @param {import("./game.js").RunStatus} status */
function momentOf({ level, mode, tick, faults, score } = runStatus()) {
  return { level, mode, tick, faults, score, distance: call("ride_so_far").distance };
}

/** @type {ReturnType<typeof momentOf> | null} As the run that is under way was last seen. */
let run = null;
/** The steps that come once a visit, and have come. */
const passed = new Set();
const clock = { inViewMs: 0, lookedAt: 0 };

/** @type {(type: Step, more?: object, moment?: ReturnType<typeof momentOf>) => void} */
function report(type, more, moment = momentOf()) {
  const detail = { type, ...moment, ...more };
  ads.measure(detail);
  dispatchEvent(new CustomEvent("hailrider", { detail }));
}

/** @type {(type: Step, more?: object) => void} */
function reportOnce(type, more) {
  const key = type + JSON.stringify(more);
  if (!passed.has(key) && passed.add(key)) report(type, more);
}

function quit() {
  if (run) report("quit", {}, run);
  run = null;
}

function follow(status = runStatus()) {
  if (status.state !== "riding" || currentScreen()?.standsFor) return;
  const { flips, fault } = call("ride_so_far");
  const { hint, hintDone } = status;
  reportOnce("input");
  if (!run) report("start");
  else if (status.faults > run.faults) report("fault", fault);
  if (hint && settings.value.hints) reportOnce("hint", { hint });
  if (hint && settings.value.hints && hintDone) reportOnce("followed", { hint });
  if (flips > 0) reportOnce("flip");
  run = momentOf(status);
}

function look() {
  const now = performance.now();
  if (clock.lookedAt > 0 && now - clock.lookedAt < LOOK_MS) return;
  if (now - clock.lookedAt < LONGEST_FRAME_MS && clock.lookedAt > 0) clock.inViewMs += now - clock.lookedAt;
  clock.lookedAt = now;
  reportOnce("loaded");
  for (const minute of MINUTES) if (clock.inViewMs >= minute * 60_000) reportOnce("minute", { minute });
  if (run) follow();
}

export function startReports() {
  on("frame", look);
  on("change", follow);
  on("screen", () => run && follow());
  on("open", quit);
  on("finish", ({ finished, medal, flips }) => {
    if (flips > 0) reportOnce("flip");
    report(finished ? "finish" : "quit", { medal });
    run = null;
  });
  for (const name of ["keydown", "pointerdown"])
    addEventListener(name, () => passed.size > 0 && reportOnce("input"), true);
  addEventListener("pagehide", () => {
    if (run) follow();
    quit();
  });
}
