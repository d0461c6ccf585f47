// What the start line, the pause menu and the results share.
import { read } from "../../bridge/bridge.js";
import { formatTime } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { later } from "../../services/later.js";
import { wordsOf } from "../../services/text.js";
import { MoreButton } from "../../ui/entrances.jsx";
import { Gap } from "../../ui/runs.jsx";

const worldRun = wordsOf("worldRun");

/** @param {{ isOver?: boolean }} props A run that is complete shows only on its last results. */
export function WorldRunLine({ isOver }) {
  const run = read("world_run");
  if (!run || (!isOver && !run.level)) return null;
  const { world, finished, count, ticks, previous } = run;
  const isWhole = finished === count;
  return (
    <span class="plate" id="world-run">
      {worldRun("progress", { world, finished, count, time: formatTime(ticks) })}
      {!isOver && run.level !== runStatus().level && ` · ${worldRun("due", { level: run.level })}`}
      {isWhole && previous > 0 && <Gap ticks={ticks - previous} />}
      {isWhole && (previous === 0 || ticks < previous) && <span class="badge">{worldRun("newBest")}</span>}
    </span>
  );
}

/** @param {import("../../ui/destinations.js").Origin} origin Until the later part has come, there is only More. */
export function LesserButtons(origin) {
  const Suggestion = later.contents.value?.Suggestion ?? MoreButton;
  return <Suggestion {...origin} />;
}
