// Tells the page's publisher how play goes, as "hailrider" events on the window. Nothing here sends them anywhere.
import { runStatus } from "./game.js";
import { on } from "./events.js";

/** @typedef {Pick<import("./game.js").RunStatus, "level" | "tick" | "faults" | "score">} Moment */

/** @type {Moment | null} As the run that is under way was last seen. */
let run = null;

/** @type {(type: "start" | "finish" | "fault" | "quit", moment: Moment, more?: object) => void} */
const report = (type, { level, tick, faults, score }, more) =>
  void dispatchEvent(new CustomEvent("hailrider", { detail: { type, level, tick, faults, score, ...more } }));

function quit() {
  if (run) report("quit", run);
  run = null;
}

/** @param {import("./game.js").RunStatus} status */
function follow(status) {
  if (status.state !== "riding") return;
  if (!run) report("start", status);
  else if (status.faults > run.faults) report("fault", status);
  run = status;
}

export function startReports() {
  on("change", follow);
  on("screen", () => run && follow(runStatus()));
  on("open", quit);
  on("finish", ({ finished, medal }) => {
    report(finished ? "finish" : "quit", runStatus(), { medal });
    run = null;
  });
  addEventListener("pagehide", () => {
    if (run) follow(runStatus());
    quit();
  });
}
