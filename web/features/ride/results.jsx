import { useState } from "preact/hooks";
import { call, change } from "../../bridge/bridge.js";
import { ads } from "../../services/ads/portal.js";
import { formatResult } from "../../services/format.js";
import { playLevel, retry, runStatus } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { toast } from "../../services/messages.js";
import { levelLabel } from "../../services/modes.js";
import { raceOwnRun } from "../../services/replays/ghosts.js";
import { challenger } from "../../services/replays/rivalry.js";
import { shareRun } from "../../services/replays/sharing.js";
import { canMakeClips, clipOwnRun, watchOwnRun } from "../../services/replays/watching.js";
import { go, push } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button, classes } from "../../ui/controls.jsx";
import { GarageButton, NewCourseButton } from "../../ui/entrances.jsx";
import { GoalList } from "../../ui/goals.jsx";
import { useControls, useKept, useWhileShown } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { keyName } from "../../ui/prompts.jsx";
import { Medal, Wallet } from "../../ui/runs.jsx";
import { SaveIndicator } from "../../ui/save-state.jsx";
import { PracticeButton, ScreenButton } from "./parts.jsx";
import { SectorStrip } from "./sectors.jsx";
import { RunFigures, Verdict } from "./verdict.jsx";

const t = wordsOf("results");

/** @typedef {import("./verdict.jsx").ResultProps} ResultProps */

// The finish has the screen to itself for this long. It matches the delay in ride.css.
const CELEBRATION_MS = 700;

/** @param {ResultProps} props */
function DoubleCoins({ result }) {
  const isTaken = useKept("doubled", false);
  if (isTaken.value || !result.canDouble || result.earned === 0 || !ads.canReward()) return null;
  const take = () => {
    isTaken.value = true;
    call("stake_coins");
    ads.reward(() => change("double_coins") && toast(t("doubled", { coins: result.earned })));
  };
  return <Button id="double-coins" label={t("double")} icon="film" small onClick={take} />;
}

/**
 * Takes the keys and the pad, and returns whether the run has only just ended.
 * @param {Reply<"record_run">} result
 */
function useCelebration({ newMedal, bestTime }) {
  const opensAt = useKept("opensAt", 0);
  const [isFresh] = useState(opensAt.peek() === 0);
  useWhileShown(() => {
    if (!isFresh) return;
    opensAt.value = performance.now() + CELEBRATION_MS;
    const timer = setTimeout(() => (newMedal || bestTime) && playSound("medal"), CELEBRATION_MS);
    return () => clearTimeout(timer);
  });
  /** @param {string} name an action, a key's code or a pad's button */
  function command(name) {
    const retries = ["restart", "respawn"].includes(name);
    if (retries) void retry();
    // The last presses of the ride must not work a menu that the player cannot see yet.
    const isRiding = /^(Space|Arrow.*|accept|back|up|down|left|right)$/.test(name);
    return retries || (isRiding && performance.now() < opensAt.value);
  }
  useControls({
    onKey: ({ code }) => command(menuShortcut(code) || code),
    onPad: command,
    onBack: () => push("levels"),
  });
  return isFresh;
}

/** @param {{ mode: Reply<"status">["mode"] }} props A short screen shows only their icons. */
function MoreButtons({ mode }) {
  /** @param {Parameters<typeof t>[0]} key */
  const named = (key) => ({ label: t(key), title: t(key), small: true });
  const share = () => shareRun({ own: true, mine: true });
  return (
    <div class="tiles more">
      <ScreenButton screen="levels" />
      <Button id="challenge" {...named(challenger() ? "reply" : "challenge")} icon="link" onClick={share} />
      <ScreenButton screen="ghosts" />
      {canMakeClips() && <Button id="clip" {...named("clip")} icon="scissors" onClick={clipOwnRun} />}
      <PracticeButton />
      {mode === "daily" && <ScreenButton screen="calendar" />}
      {mode === "custom" && <ScreenButton screen="tracks" />}
      <Button id="home" {...named("home")} icon="home" onClick={() => go("title")} />
    </div>
  );
}

/** @param {ResultProps} props */
export function Results({ result }) {
  const isFresh = useCelebration(result);
  const run = runStatus();
  const { finished, distance, next, endsCampaign } = result;
  // A player's own track has no goals, and pays nothing.
  const pays = run.mode !== "custom";
  const corner = [
    pays && (
      <div class="row" children={[<Wallet coins={coins()} />, <GarageButton level={next || run.level} afterRun />]} />
    ),
    finished && !distance && <SectorStrip />,
    pays && <DoubleCoins result={result} />,
  ];
  const info = pays && !distance && <GoalList {...result} />;
  const again = { label: t("retry"), primary: !next && !endsCampaign, shortcut: keyName("restart") };
  return (
    <Side class={classes("results", isFresh && "fresh")} label={t("title")} corner={corner} info={info}>
      <header class="row">
        <h1 class="grow truncate">{levelLabel(run)}</h1>
        {finished && <SaveIndicator />}
      </header>
      <div class="time line">
        <p id="result-time" class="grow" children={formatResult(result)} />
        <Medal name={result.medal} />
      </div>
      <Verdict result={result} />
      <RunFigures result={result} />
      <div class="tiles">
        {next && <Button id="next" label={t("next")} icon="next" primary onClick={() => playLevel(next)} />}
        {run.mode === "outrun" && <NewCourseButton />}
        {endsCampaign && <Button id="ending" label={t("ending")} icon="flag" primary onClick={() => push("ending")} />}
        <Button id="retry" {...again} icon="restart" onClick={retry} />
      </div>
      <div class="tiles">
        <Button id="watch-replay" label={t("watch")} icon="film" small onClick={watchOwnRun} />
        <Button id="race-run" label={t("race")} icon="flag" small onClick={() => raceOwnRun("last", t("lastRun"))} />
      </div>
      <MoreButtons mode={run.mode} />
    </Side>
  );
}
