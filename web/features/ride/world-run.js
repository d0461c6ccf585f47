// A world in one go.
import { call } from "../../bridge/bridge.js";
import { openLevel, rideAfterBreak } from "../../services/game.js";
import { gap } from "../../ui/runs.js";
import { wordsOf, formatTime } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";

const t = wordsOf("worldRun");

/** @param {number} world */
export function worldRunButton(world) {
  const best = call("world_record", { world });
  const start = () => rideAfterBreak(() => openLevel(call("world_run", { start: world })?.level ?? ""));
  return (
    best !== null &&
    button(best ? t("record", { time: formatTime(best) }) : t("start"), start, {
      id: `world-run-${world}`,
      icon: "clock",
      small: true,
    })
  );
}

/** @param {import("../../services/events.js").MenuContext} context */
export function worldRunLine({ level, result }) {
  const run = call("world_run");
  if (!run || (!result && run.level !== level)) return null;
  const { world, finished, count, ticks, previous } = run;
  const isOver = finished === count;
  return h(
    "span",
    { class: "plate", id: "world-run" },
    t("progress", { world, finished, count, time: formatTime(ticks) }),
    isOver && previous > 0 && gap(ticks - previous),
    isOver && (previous === 0 || ticks < previous) && h("span", { class: "badge" }, t("newBest")),
  );
}

export const endWorldRun = () => void call("world_run", { start: 0 });
