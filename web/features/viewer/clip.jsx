// Choosing a clip of the watched run, and saving a still picture.
import { signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call, change } from "../../bridge/bridge.js";
import { TICKS_PER_SECOND } from "../../bridge/calls/constants.js";
import { formatTime } from "../../services/format.js";
import { canvas, drawFrame } from "../../services/game.js";
import { attemptJob } from "../../services/messages.js";
import { saveFile } from "../../services/save-file.js";
import { back } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button, Choice, Progress, Slider, Toggle } from "../../ui/controls.jsx";
import { useControls, useWhileShown } from "../../ui/hooks.js";
import { SideMenu } from "../../ui/layout.jsx";
import { encoder, fileName, film } from "./film.js";
import { clamp } from "./playback.js";

const t = wordsOf("clip");

const BEST_TICKS = 10 * TICKS_PER_SECOND;
const SHORTEST_TICKS = TICKS_PER_SECOND / 2;
const LONGEST_TICKS = 120 * TICKS_PER_SECOND;

/** @type {import("@preact/signals").Signal<import("./film.js").Style>} It carries over from one clip to the next. */
const style = signal({ shape: innerWidth < innerHeight ? "vertical" : "landscape", hud: true, director: true });

export function saveStill() {
  const name = fileName("png");
  call("set_view", { hud: false });
  drawFrame();
  canvas.toBlob((picture) => picture && saveFile(name, picture));
  call("set_view", { hud: true });
  drawFrame();
}

/** @type {(from: number, runTicks: number) => import("./film.js").Cut} */
function cutFrom(from, runTicks) {
  const start = Math.max(Math.min(from, runTicks - SHORTEST_TICKS), 0);
  return { from: start, to: Math.min(start + BEST_TICKS, runTicks) };
}

const bestStart = () => call("viewer_best_start", { ticks: BEST_TICKS });

/** @param {{ cut: import("@preact/signals").Signal<import("./film.js").Cut>, max: number }} props */
function Range({ cut, max }) {
  /** @type {(end: "from" | "to") => (tick: number) => void} */
  const move = (end) => (tick) => {
    const length = clamp(end === "from" ? cut.value.to - tick : tick - cut.value.from, SHORTEST_TICKS, LONGEST_TICKS);
    const from = Math.max(Math.min(end === "from" ? tick : tick - length, max - length), 0);
    cut.value = { from, to: Math.min(from + length, max) };
    call("viewer_control", { seek: tick, scrubbing: true });
  };
  return /** @type {const} */ (["from", "to"]).map((end) => {
    const label = t(end === "from" ? "start" : "end", { time: formatTime(cut.value[end]) });
    return <Slider id={`clip-${end}`} {...{ label, max }} step={1} value={cut.value[end]} onSet={move(end)} />;
  });
}

function StyleFields() {
  /** @param {Partial<typeof style.value>} part */
  const restyle = (part) => (style.value = { ...style.value, ...part });
  const { shape, hud, director } = style.value;
  const shapes = /** @type {const} */ (["landscape", "vertical"]).map((one) => /** @type {const} */ ([one, t(one)]));
  return (
    <>
      <Choice id="clip-shape" label={t("shape")} value={shape} options={shapes} onSet={(shape) => restyle({ shape })} />
      <Toggle id="clip-hud" label={t("hud")} value={hud} onSet={(hud) => restyle({ hud })} />
      <Toggle id="clip-director" label={t("director")} value={director} onSet={(director) => restyle({ director })} />
    </>
  );
}

/**
 * A quick clip is of the best ten seconds, is begun at once, and has had the viewer opened for it alone.
 * @param {{ from?: number, isQuick?: boolean }} props
 */
export function Clip({ from = 0, isQuick }) {
  const [runTicks] = useState(() => call("viewer_describe")?.ticks ?? 0);
  const cut = useSignal(useState(() => cutFrom(isQuick ? bestStart() : from, runTicks))[0]);
  const making = useSignal(/** @type {AbortController | null} */ (null));
  const progress = useSignal(0);

  async function make() {
    if (making.value) return;
    const job = (making.value = new AbortController());
    progress.value = 0;
    await attemptJob(() => film(cut.value, style.value, job.signal, (share) => (progress.value = share)));
    making.value = null;
  }
  function leave() {
    if (making.value) return making.value.abort();
    if (isQuick) change("viewer_close");
    back();
  }
  function pickBest() {
    cut.value = cutFrom(bestStart(), runTicks);
    call("viewer_control", { seek: cut.value.from });
  }
  useControls({ onBack: leave });
  useWhileShown(() => {
    call("viewer_control", { playing: false });
    if (isQuick) void make();
    return () => making.value?.abort();
  });

  if (making.value) {
    const isWaiting = encoder.state.value === "fetching";
    return (
      <SideMenu title={t("making")}>
        <Progress
          key={isWaiting}
          id="clip-progress"
          label={t("making")}
          value={isWaiting ? undefined : progress.value}
        />
        {isWaiting && <Button id="fetch-again" label={t("retry")} icon="restart" onClick={() => encoder.tryAgain()} />}
        <Button id="clip-cancel" label={t("cancel")} icon="close" first onClick={leave} />
      </SideMenu>
    );
  }
  return (
    <SideMenu title={t("title")}>
      <div class="tiles">
        <Button id="clip-make" label={t("make")} icon="download" primary small onClick={make} />
        <Button id="clip-best" label={t("best")} icon="star" small onClick={pickBest} />
      </div>
      <Range cut={cut} max={runTicks} />
      <StyleFields />
    </SideMenu>
  );
}
