import { useState } from "preact/hooks";
import { formatResult } from "../../services/format.js";
import { playLevel, retry, runStatus } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { later } from "../../services/later.js";
import { levelLabel } from "../../services/modes.js";
import { online } from "../../services/online/part.js";
import { push } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button, classes } from "../../ui/controls.jsx";
import { NewCourseButton } from "../../ui/entrances.jsx";
import { FinishGaps } from "../../ui/ghost-gaps.jsx";
import { GoalList } from "../../ui/goals.jsx";
import { useControls, useKept, useWhileShown } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { keyName } from "../../ui/prompts.jsx";
import { Medal, Wallet, medalName } from "../../ui/runs.jsx";
import { SaveIndicator } from "../../ui/save-state.jsx";
import { LesserButtons } from "./parts.jsx";
import { RunFigures, Verdict } from "./verdict.jsx";

const t = wordsOf("results");

/** @typedef {import("./verdict.jsx").ResultProps} ResultProps */

// The medal lands this long after the finish. It matches the animation in ride.css.
const MEDAL_LANDS_MS = 600;
const GAPS_SHOWN = 2;

/**
 * Returns whether the run has only just ended, so that its ceremony plays. Nothing waits for that.
 * @param {Reply<"record_run">} result
 */
function useCeremony({ newMedal, bestTime }) {
  const hasPlayed = useKept("hasPlayed", false);
  const [isFresh] = useState(!hasPlayed.peek());
  useWhileShown(() => {
    hasPlayed.value = true;
    const timer = setTimeout(() => isFresh && (newMedal || bestTime) && playSound("medal"), MEDAL_LANDS_MS);
    return () => clearTimeout(timer);
  });
  return isFresh;
}

/** @param {string} name an action or a pad's button */
function command(name) {
  const retries = ["restart", "respawn"].includes(name);
  if (retries) void retry();
  return retries;
}

/** @param {ResultProps} props */
export function Results({ result }) {
  const isFresh = useCeremony(result);
  useControls({ onKey: ({ code }) => command(menuShortcut(code)), onPad: command, onBack: () => push("levels") });
  const run = runStatus();
  const { finished, distance, next, endsCampaign } = result;
  // A player's own track has no goals, and pays nothing.
  const pays = run.mode !== "custom";
  const NextPrize = later.contents.value?.NextPrize;
  const wallet = NextPrize ? <NextPrize earned={isFresh ? result.earned : 0} /> : <Wallet coins={coins()} />;
  const StandingLine = online.contents.value?.StandingLine;
  const again = { label: t("retry"), primary: !next && !endsCampaign, shortcut: keyName("restart") };
  return (
    <Side class={classes("results", isFresh && "fresh")} label={t("title")} corner={pays && wallet}>
      <header class="row">
        <h1 class="grow truncate">{levelLabel(run)}</h1>
        {finished && <SaveIndicator />}
      </header>
      <div class="time line">
        <p id="result-time" class="grow" children={formatResult(result)} />
        {result.medal && (
          <div class="award">
            <Medal name={result.medal} />
            <span aria-hidden="true">{medalName(result.medal)}</span>
          </div>
        )}
      </div>
      <Verdict result={result} />
      {finished && !distance && <FinishGaps most={GAPS_SHOWN} butBest />}
      {StandingLine && <StandingLine result={result} />}
      <RunFigures result={result} />
      {pays && !distance && <GoalList {...result} />}
      <div class="tiles">
        {next && <Button id="next" label={t("next")} icon="next" primary onClick={() => playLevel(next)} />}
        {run.mode === "outrun" && <NewCourseButton />}
        {endsCampaign && <Button id="ending" label={t("ending")} icon="flag" primary onClick={() => push("ending")} />}
        <Button id="retry" {...again} icon="restart" onClick={retry} />
      </div>
      <LesserButtons menu="results" result={result} />
    </Side>
  );
}
