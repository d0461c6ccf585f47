// The main menu, over the rider on the start line of the level to ride next. Its entries are rows of ui/destinations.js.
import { useLayoutEffect } from "preact/hooks";
import { call, change } from "../../bridge/bridge.js";
import { logoParts } from "../../services/branding.js";
import { openLevel, playLevel, runStatus } from "../../services/game.js";
import { career, findLevel, levelBest, levelDetails, listLevels } from "../../services/levels.js";
import { toast } from "../../services/messages.js";
import { levelLabel } from "../../services/modes.js";
import { challengeGoal, standingChallenge } from "../../services/replays/rivalry.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { isPanelOpen } from "../../services/tuning.js";
import { Button } from "../../ui/controls.jsx";
import { offeredAt } from "../../ui/destinations.js";
import { MoreButton } from "../../ui/entrances.jsx";
import { useControls } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { BestLine, Medal, Wallet } from "../../ui/runs.jsx";
import { Pinned, Shortcut } from "../../ui/shortcuts.jsx";

const t = wordsOf("title");

const ORIGIN = /** @type {const} */ ({ menu: "title" });

/** The challenge that stands, or else the record on the level that the player finished last. */
function Card() {
  const challenge = standingChallenge();
  if (challenge) {
    return (
      <div class="panel record line small" id="standing-challenge">
        <div>
          <h2>{levelLabel(challenge)}</h2>
          {challengeGoal(challenge.name || challenge.rider, challenge)}
        </div>
      </div>
    );
  }
  const level = findLevel(career().latest);
  const best = level && levelBest(level.id);
  if (!best) return null;
  return (
    <div class="panel record line small" id="latest-record">
      <Medal name={level.medal} />
      <div>
        <h2>{levelLabel({ ...level, level: level.id, title: levelDetails(level.id).name })}</h2>
        <BestLine best={best} />
      </div>
    </div>
  );
}

/** @param {string} level Whatever was under way is given up. */
function goToStartLine(level) {
  call("viewer_close");
  if (call("world_run", {})?.level) toast(wordsOf("worldRun")("ended"));
  call("world_run", { start: 0 });
  isPanelOpen.value = false;
  const run = runStatus();
  if (run.level !== level || run.practising) openLevel(level);
  else if (run.state !== "ready") change("restart");
}

export function Title() {
  const { suggested: level } = career();
  useLayoutEffect(() => goToStartLine(level), [level]);
  useControls({ onBack() {} });
  const hasPlayed = listLevels().some(({ finished, skipped }) => finished || skipped);
  const play = hasPlayed ? t("playLevel", { level }) : t("play");
  const upFront = offeredAt(ORIGIN).filter(({ isUpFront }) => isUpFront?.());
  return (
    <Side class="title" label={t("name")} corner={<Wallet coins={coins()} />} foot={<Card />}>
      <header>
        <h1 class="logo">
          {logoParts[0]}
          <b>{logoParts[1]}</b>
        </h1>
        <p class="tagline">{t("tagline")}</p>
      </header>
      <Button id="play" label={play} icon="play" primary onClick={() => playLevel(level)} />
      <div class="tiles stacked entries">
        {upFront.map((to) => (
          <Shortcut key={to.id} to={to} origin={ORIGIN} />
        ))}
        <MoreButton {...ORIGIN} />
      </div>
      <Pinned origin={ORIGIN} except={upFront.map(({ id }) => id)} />
    </Side>
  );
}
