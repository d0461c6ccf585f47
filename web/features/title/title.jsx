// The main menu, over the rider on the start line of the level to ride next.
import { useLayoutEffect } from "preact/hooks";
import { call, change, read } from "../../bridge/bridge.js";
import { logoParts } from "../../services/branding.js";
import { openLevel, playLevel, runStatus } from "../../services/game.js";
import { career, findLevel, levelBest, levelDetails, listLevels } from "../../services/levels.js";
import { toast, warn } from "../../services/messages.js";
import { levelLabel } from "../../services/modes.js";
import { challengeGoal, standingChallenge, takeUpChallenge } from "../../services/replays/rivalry.js";
import { watchStored } from "../../services/replays/watching.js";
import { push } from "../../services/screens.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { listTracks, newTrack } from "../../services/tracks.js";
import { PROVING_GROUND, isPanelOpen } from "../../services/tuning.js";
import { Button } from "../../ui/controls.jsx";
import { GarageButton } from "../../ui/entrances.jsx";
import { useControls } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { BestLine, Medal, Wallet } from "../../ui/runs.jsx";

const t = wordsOf("title");

/** The challenge that stands, or else the record on the level that the player finished last. */
function Card() {
  const challenge = standingChallenge();
  if (challenge) {
    const race = () => takeUpChallenge(challenge);
    return (
      <div class="panel record line small" id="standing-challenge">
        <div>
          <h2>{levelLabel(challenge)}</h2>
          {challengeGoal(challenge.name || challenge.rider, challenge)}
        </div>
        <Button id="race-challenge" label={t("race")} icon="flag" iconOnly onClick={race} />
      </div>
    );
  }
  const level = findLevel(career().latest);
  const best = level && levelBest(level.id);
  if (!best) return null;
  const { replay } = best;
  return (
    <div class="panel record line small" id="latest-record">
      <Medal name={level.medal} />
      <div>
        <h2>{levelLabel({ ...level, level: level.id, title: levelDetails(level.id).name })}</h2>
        <BestLine best={best} />
      </div>
      {replay && <Button id="watch-best" label={t("watch")} icon="play" iconOnly onClick={() => watchStored(replay)} />}
    </div>
  );
}

function OutrunButton() {
  const { unlocked, opener } = read("outrun");
  const open = () => (unlocked ? push("outrun") : warn(t("outrunLocked", { level: opener })));
  return <Button id="outrun" label={t("outrun")} icon={unlocked ? "bolt" : "lock"} onClick={open} />;
}

function openEditor() {
  const hasTracks = listTracks({ from: 0, most: 0 }).count > 0 || call("store_library").binned > 0;
  if (hasTracks) push("tracks");
  else void newTrack();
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
  const { suggested: level, daily } = career();
  useLayoutEffect(() => goToStartLine(level), [level]);
  useControls({ onBack() {} });
  const hasPlayed = listLevels().some(({ finished, skipped }) => finished || skipped);
  const play = hasPlayed ? t("playLevel", { level }) : t("play");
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
      <div class="tiles">
        <Button id="levels" label={t("levels")} icon="grid" onClick={() => push("levels")} />
        <OutrunButton />
        <GarageButton level={level} />
      </div>
      <div class="shortcuts stacked">
        <Button id="daily" label={t("daily")} icon="clock" onClick={() => playLevel(daily)} />
        <Button id="calendar" label={t("calendar")} icon="calendar" onClick={() => push("calendar")} />
        <Button id="missions" label={t("missions")} icon="star" onClick={() => push("missions")} />
        <Button id="editor" label={t("editor")} icon="pencil" onClick={openEditor} />
        <Button id="replays" label={t("replays")} icon="film" onClick={() => push("library", { level })} />
        <Button id="enter-code" label={t("enterCode")} icon="link" onClick={() => push("enter-code")} />
        <Button id="proving-ground" label={t("provingGround")} icon="flag" onClick={() => playLevel(PROVING_GROUND)} />
        <Button id="settings" label={t("settings")} icon="sliders" onClick={() => push("settings")} />
      </div>
    </Side>
  );
}
