import { restart, runStatus } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { findLevel, levelDetails } from "../../services/levels.js";
import { levelLabel } from "../../services/modes.js";
import { back, go, push } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { remixLevel } from "../../services/tracks.js";
import { PROVING_GROUND, isDev, isPanelOpen, isTuned } from "../../services/tuning.js";
import { Button } from "../../ui/controls.jsx";
import { SkipButton } from "../../ui/entrances.jsx";
import { GoalList } from "../../ui/goals.jsx";
import { useControls } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { Legend, keyName } from "../../ui/prompts.jsx";
import { LandingHelpButton } from "./landing-help.jsx";
import { PracticeButton, ScreenButton } from "./parts.jsx";

const t = wordsOf("pause");

/** @param {string} name an action or a pad's button */
function command(name) {
  const action = { pause: back, restart }[name];
  action?.();
  return Boolean(action);
}

function tune() {
  isPanelOpen.value = true;
  back();
}

export function Pause() {
  useControls({ onKey: (event) => !event.repeat && command(menuShortcut(event.code)), onPad: command });
  const run = runStatus();
  const { level, mode } = run;
  const known = findLevel(level);
  const canTune = isDev || level === PROVING_GROUND || isTuned();
  const remix = () => remixLevel(level);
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
      <div class="tiles">
        <ScreenButton screen="levels" />
        <ScreenButton screen="settings" />
        <Button id="replays" label={t("replays")} icon="film" small onClick={() => push("library", { level })} />
        <ScreenButton screen="ghosts" />
        <PracticeButton />
        {canTune && <Button id="pause-tune" label={t("tune")} icon="sliders" small onClick={tune} />}
        {run.offersLandingHelp && <LandingHelpButton />}
        {known?.canSkip && <SkipButton level={level} label={t("skip")} />}
        {mode === "custom" && <ScreenButton screen="tracks" />}
        {mode === "campaign" && <Button id="remix" label={t("remix")} icon="pencil" small onClick={remix} />}
        <Button id="home" label={t("home")} icon="home" small onClick={() => go("title")} />
      </div>
    </Side>
  );
}
