// The replay viewer: a bar of controls under the live scene.
import { computed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { call, change, read } from "../../bridge/bridge.js";
import { on } from "../../services/events.js";
import { formatTime } from "../../services/format.js";
import { ride } from "../../services/game.js";
import { attemptJob } from "../../services/messages.js";
import { raceOwnRun } from "../../services/replays/ghosts.js";
import { shareRun } from "../../services/replays/sharing.js";
import { canMakeClips, catchUp } from "../../services/replays/watching.js";
import { back, currentScreen, push, screenName } from "../../services/screens.js";
import { translateProblem, wordsOf } from "../../services/text.js";
import { Tool, classes } from "../../ui/controls.jsx";
import { RunningGaps } from "../../ui/ghost-gaps.jsx";
import { useControls, useKept, useWhileShown } from "../../ui/hooks.js";
import { Dock } from "../../ui/layout.jsx";
import { saveStill } from "./clip.jsx";
import { Comparison } from "./compare.jsx";
import { InputDisplay } from "./input-display.jsx";
import { Orbit, orbitByKey } from "./orbit.jsx";
import { camera, changeSpeed, control, cycleCamera, followPlayback } from "./playback.js";
import { playback, skip, togglePlaying } from "./playback.js";
import { Scrubber, neighbouringMark } from "./scrubber.jsx";

const [t, caption] = [wordsOf("viewer"), wordsOf("captions")];

/** @typedef {import("./playback.js").Run} Run */

// What reads these is left alone on the frames between their changes.
const isPlaying = computed(() => Boolean(playback.value.playing));
const isSeeking = computed(() => Boolean(playback.value.seeking));
const canTakeOver = computed(() => Boolean(playback.value.canTakeOver));

function takeOver() {
  if (!canTakeOver.value) return;
  const viewer = currentScreen();
  void attemptJob(async () => {
    if (!(await catchUp(() => currentScreen() === viewer))) return;
    change("viewer_take_over");
    ride();
  });
}

function leave() {
  change("viewer_close");
  back();
}

const makeClip = () => canMakeClips() && push("clip", { from: playback.value.tick });

/** @param {{ run: Run }} props */
const Timeline = ({ run }) => (
  <div class="timeline line tight small">
    <span id="replay-time">{formatTime(Math.round(playback.value.tick * run.stretch))}</span>
    <Scrubber run={run} />
    <span class="muted">{formatTime(Math.round(run.ticks * run.stretch))}</span>
  </div>
);

/** @param {{ speed: number, isComparing: boolean, onCompare: () => void }} props */
function Tools({ speed, isComparing, onCompare }) {
  /** @type {(id: string, key: Parameters<typeof t>[0], word: Parameters<typeof caption>[0]) => Parameters<typeof Tool>[0]} */
  const named = (id, key, word) => ({ id: `replay-${id}`, label: t(key), caption: caption(word) });
  const playing = isPlaying.value ? "pause" : "play";
  const view = { id: "replay-camera", label: t(camera.value), caption: t(camera.value), title: t("camera") };
  return (
    <div class="tools">
      <Tool {...named("back", "back", "close")} icon="close" onClick={leave} />
      <Tool {...named("step-back", "stepBack", "stepBack")} icon="stepBack" onClick={() => control({ step: -1 })} />
      <Tool {...named("play", playing, playing)} icon={playing} primary onClick={togglePlaying} />
      <Tool {...named("step-on", "stepOn", "stepOn")} icon="stepOn" onClick={() => control({ step: 1 })} />
      <div class="speed line tight small">
        <Tool {...named("slower", "slower", "slower")} icon="minus" onClick={() => changeSpeed(-1)} />
        <output id="replay-speed">{speed < 1 ? `1/${1 / speed}×` : `${speed}×`}</output>
        <Tool {...named("faster", "faster", "faster")} icon="plus" onClick={() => changeSpeed(1)} />
      </div>
      <Tool {...view} icon="camera" onClick={cycleCamera} />
      <Tool
        {...named("take-over", "takeOverHelp", "takeOver")}
        icon="bolt"
        disabled={!canTakeOver.value}
        onClick={takeOver}
      />
      <Tool {...named("race", "race", "race")} icon="ghost" onClick={() => raceOwnRun("watched", t("racedRun"))} />
      <Tool {...named("share", "share", "share")} icon="link" onClick={() => shareRun({ own: true, mine: false })} />
      <Tool {...named("compare", "compare", "compare")} icon="chart" pressed={isComparing} onClick={onCompare} />
      <Tool {...named("still", "still", "photo")} icon="photo" onClick={saveStill} />
      {canMakeClips() && <Tool {...named("clip", "clip", "clip")} icon="scissors" onClick={makeClip} />}
    </div>
  );
}

/** @type {(run: Run, toggleComparing: () => void) => import("../../services/screens.js").Controls} */
function controlsOf(run, toggleComparing) {
  const toMark = (/** @type {number} */ way) => control({ seek: neighbouringMark(run, playback.value.tick, way) });
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    Space: togglePlaying,
    KeyP: togglePlaying,
    ArrowLeft: () => skip(-1),
    ArrowRight: () => skip(1),
    ArrowDown: () => changeSpeed(-1),
    ArrowUp: () => changeSpeed(1),
    Comma: () => control({ step: -1 }),
    Period: () => control({ step: 1 }),
    BracketLeft: () => toMark(-1),
    BracketRight: () => toMark(1),
    Home: () => control({ seek: 0 }),
    End: () => control({ seek: run.ticks }),
    KeyC: cycleCamera,
    KeyT: takeOver,
    KeyV: makeClip,
    KeyI: saveStill,
    KeyG: toggleComparing,
  };
  return {
    onBack: leave,
    onKey({ code, repeat }) {
      if (!(repeat && /^(Space|Key)/.test(code))) keys[code]?.();
      return code in keys || orbitByKey(code);
    },
    onPad(name) {
      const scrubs = document.activeElement?.id === "replay-position" && (name === "left" || name === "right");
      if (scrubs) skip(name === "left" ? -1 : 1);
      if (name === "pause") togglePlaying();
      return scrubs || name === "pause";
    },
  };
}

const RiderKeys = () => <InputDisplay {...playback.value} />;

/** @param {{ run: Run, startsComparing?: boolean }} props */
function Watching({ run, startsComparing }) {
  useState(followPlayback);
  useWhileShown(() => on("frame", followPlayback));
  useWhileShown(() => camera.subscribe((name) => call("set_view", { camera: name })));
  const isComparing = useKept("comparing", false);
  const comparison = isComparing.value ? read("viewer_compare") : null;
  function toggleComparing() {
    isComparing.value = !isComparing.value;
    if (isComparing.value && !call("viewer_compare")) push("ghosts");
  }
  const isOpening = useKept("opening", true);
  useWhileShown(() => {
    if (isOpening.value && startsComparing) queueMicrotask(toggleComparing);
    isOpening.value = false;
  });
  useControls(controlsOf(run, toggleComparing));
  const words = run.pathReason ? t("fromPath", { reason: translateProblem(run.pathReason) }) : run.name;
  const notice = <p class="plate" id="replay-notice" role="status" dir="auto" children={words} />;
  return (
    <Dock
      class={classes("viewer", isSeeking.value && "seeking")}
      label={t("title")}
      words={notice}
      scene={[<Orbit />, <RunningGaps />]}
    >
      {comparison ? <Comparison {...{ run, comparison }} /> : <RiderKeys />}
      <div class="panel bar">
        <Timeline run={run} />
        <Tools speed={run.speed} isComparing={isComparing.value} onCompare={toggleComparing} />
      </div>
    </Dock>
  );
}

/** @param {{ startsComparing?: boolean }} props */
export function Viewer(props) {
  const run = read("viewer_describe");
  // A screen on top of this one may have ended the watching.
  useLayoutEffect(() => queueMicrotask(() => !call("viewer_describe") && screenName() === "replay" && back()), [!run]);
  return run && <Watching run={run} {...props} />;
}
