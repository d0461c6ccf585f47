// What the start line, the pause menu and the results share.
import { read } from "../../bridge/bridge.js";
import { formatTime } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { switchPractice } from "../../services/replays/practice.js";
import { push } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { Gap } from "../../ui/runs.jsx";

const [t, worldRun, practice] = [wordsOf("pause"), wordsOf("worldRun"), wordsOf("practice")];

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

export function PracticeButton() {
  const { practising } = runStatus();
  const label = practice(practising ? "end" : "start");
  return (
    <Button
      id="practice"
      label={label}
      title={label}
      icon={practising ? "stop" : "rewind"}
      small
      onClick={switchPractice}
    />
  );
}

const ICONS = /** @type {const} */ ({
  levels: "grid",
  settings: "sliders",
  ghosts: "ghost",
  tracks: "pencil",
  calendar: "calendar",
});

/** @param {{ screen: keyof typeof ICONS }} props */
export const ScreenButton = ({ screen }) => (
  <Button id={screen} label={t(screen)} title={t(screen)} icon={ICONS[screen]} small onClick={() => push(screen, {})} />
);
