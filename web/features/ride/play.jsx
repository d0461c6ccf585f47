// The ride: a prompt until the first input, then hints, touch controls and a pause button over the HUD.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { formatTime } from "../../services/format.js";
import { restart, runStatus } from "../../services/game.js";
import { device } from "../../services/input/device.js";
import { offerLandingHelp } from "../../services/landing-help.js";
import { later } from "../../services/later.js";
import { briefCoach, noteLessons } from "../../services/lessons.js";
import { career, findLevel, levelBest } from "../../services/levels.js";
import { toast } from "../../services/messages.js";
import { levelBadge, levelName } from "../../services/modes.js";
import { challengeGoal, challenger } from "../../services/replays/rivalry.js";
import { push } from "../../services/screens.js";
import { changeSetting, settings } from "../../services/settings.js";
import { wordsOf } from "../../services/text.js";
import { Button, classes } from "../../ui/controls.jsx";
import { RunningGaps } from "../../ui/ghost-gaps.jsx";
import { useListener } from "../../ui/hooks.js";
import { GuideHands, Hint, Legend, StartPrompt, withControls } from "../../ui/prompts.jsx";
import { RideLayer } from "../../ui/ride-layer.jsx";
import { BestLine, Medal } from "../../ui/runs.jsx";
import { WorldRunLine } from "./parts.jsx";

const [t, practice] = [wordsOf("play"), wordsOf("practice")];

/** @typedef {{ run: Reply<"status"> }} RunProps */

const LONG_NAME = 22; // characters
// The ghost has two tries at teaching the landing before a message offers help with it.
const LANDINGS_DESPITE_GHOST = 5;

/** @param {RunProps} props */
const PracticeReminder = ({ run: { mark, vehicle } }) => (
  <p class="row" id="practising">
    <span class="badge">{practice("badge")}</span>
    {mark > 0 && <span class="plate">{practice("marked", { time: formatTime(mark) })}</span>}
    {device.value !== "touch" && <span class="plate">{withControls(practice("controls"), vehicle)}</span>}
  </p>
);

/** @param {RunProps} props */
function LevelHeading({ run }) {
  const known = findLevel(run.level);
  const best = known?.finished && levelBest(run.level);
  const [badge, name, rival, { speed }] = [levelBadge(run), levelName(run), challenger(), settings.value];
  return (
    <div class="row">
      <h1 dir="auto" class={classes(name.length > LONG_NAME && "long")} children={name} />
      {badge && <span class="badge">{badge}</span>}
      {best && <span class="plate" children={[<Medal name={known.medal} />, <BestLine best={best} />]} />}
      {rival && <span class="plate" id="to-beat" children={challengeGoal(rival.label, rival)} />}
      <WorldRunLine />
      {speed < 1 && <span class="plate">{t("slowed", { percent: Math.round(speed * 100) })}</span>}
      {run.landingHelp && <span class="plate" id="helped" children={t("helped")} />}
    </div>
  );
}

/** @param {RunProps} props Practice may start in mid-track, and the player must then see what lies ahead. */
const Banner = ({ run }) => (
  <div class="banner">
    <StartPrompt vehicle={run.vehicle} />
    {run.practising ? <PracticeReminder run={run} /> : run.tick === 0 && <LevelHeading run={run} />}
  </div>
);

/** @param {RunProps} props */
function Prompt({ run }) {
  const { hint, guide, vehicle } = run;
  if (hint === "controls") return <div class="hint" children={<Legend vehicle={vehicle} />} />;
  if (run.practising) return <PracticeReminder run={run} />;
  if (guide) return <GuideHands guide={guide} vehicle={vehicle} />;
  return settings.value.hints && <Hint run={run} />;
}

/** @param {Reply<"status">} run */
function useTeaching(run) {
  const isTeaching = settings.value.hints && !run.practising;
  useLayoutEffect(() => {
    briefCoach(isTeaching, run.struggles);
    return () => briefCoach(false, false);
  }, [isTeaching, run.struggles, career().isNewcomer]);
  useLayoutEffect(() => noteLessons(run));
  const offersHelp = run.offersLandingHelp && (!isTeaching || run.failedLandings >= LANDINGS_DESPITE_GHOST);
  useEffect(() => void (offersHelp && offerLandingHelp()), [offersHelp]);
}

const pause = () => push("pause");
const pauseIfRiding = () => runStatus().state === "riding" && pause();

function toggleSound() {
  changeSetting("muted", !settings.value.muted);
  toast(t(settings.value.muted ? "muted" : "unmuted"));
}

export function Play() {
  useListener("blur", pauseIfRiding);
  useListener("gamepaddisconnected", () => device.value === "pad" && pauseIfRiding());
  useListener(/** @type {any} */ ("visibilitychange"), () => document.hidden && pauseIfRiding(), true);
  const run = runStatus();
  useTeaching(run);
  const isReady = run.state === "ready";
  const RideTools = later.contents.value?.RideTools;
  return (
    <RideLayer
      run={run}
      commands={{ Escape: pause, pause, restart, mute: toggleSound }}
      corner={<Button id="pause" label={t("pause")} icon="pause" iconOnly onClick={pause} />}
      tools={RideTools && <RideTools />}
      words={[
        isReady && <Banner run={run} />,
        <div class="prompts" role="status" children={!isReady && <Prompt run={run} />} />,
      ]}
    >
      <RunningGaps />
    </RideLayer>
  );
}
