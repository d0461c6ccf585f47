import { restart, runStatus } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { findLevel, levelDetails } from "../../services/levels.js";
import { levelLabel } from "../../services/modes.js";
import { back } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { GoalList } from "../../ui/goals.jsx";
import { useControls } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { Legend, keyName } from "../../ui/prompts.jsx";
import { LesserButtons } from "./parts.jsx";

const t = wordsOf("pause");

/** @param {string} name an action or a pad's button */
function command(name) {
  const action = { pause: back, restart }[name];
  action?.();
  return Boolean(action);
}

export function Pause() {
  useControls({ onKey: (event) => !event.repeat && command(menuShortcut(event.code)), onPad: command });
  const run = runStatus();
  const { level } = run;
  const known = findLevel(level);
  const info = [
    known && <GoalList targets={levelDetails(level).targets} goals={known.goals} />,
    <div class="panel controls">
      <h2>{t("controls")}</h2>
      <Legend vehicle={run.vehicle} whole />
    </div>,
  ];
  return (
    <Side class="pause" label={t("title")} info={info}>
      <header>
        <h1 class="headline">{t("title")}</h1>
        <p class="muted">{levelLabel(run)}</p>
      </header>
      <Button id="resume" label={t("resume")} icon="play" primary shortcut={keyName("pause")} onClick={back} />
      <Button id="restart" label={t("restart")} icon="restart" shortcut={keyName("restart")} onClick={restart} />
      <LesserButtons menu="pause" />
    </Side>
  );
}
