// How far the run is behind each ghost: at a checkpoint, at the finish, or live.
import { useSignal } from "@preact/signals";
import { wasm } from "../bridge/bridge.js";
import { on } from "../services/events.js";
import { runStatus } from "../services/game.js";
import { race } from "../services/replays/ghosts.js";
import { settings } from "../services/settings.js";
import { useWhileShown } from "./hooks.js";
import { Gap } from "./runs.jsx";

const LIVE_GAP_MS = 200;

/** @param {{ colour: string }} props */
export const Swatch = ({ colour }) => <i class="swatch" style={{ background: colour }} />;

/** @param {"gap" | "liveGap"} which The fastest ghosts come first. */
const gapRows = (which, butBest = false) =>
  race()
    .list.filter((ghost) => ghost[which] !== undefined && !(butBest && ghost.role === "best"))
    .sort((a, b) => (b.gap ?? 0) - (a.gap ?? 0))
    .map((ghost) => (
      <span class="ghost-gap line">
        <Swatch colour={ghost.colour} />
        <bdi class="grow truncate">{ghost.label}</bdi>
        <Gap ticks={ghost[which] ?? 0} />
      </span>
    ));

/** @param {{ most?: number, butBest?: boolean }} props The results give the gap to the best run in their own words. */
export function FinishGaps({ most = Infinity, butBest }) {
  const rows = gapRows("gap", butBest).slice(0, most);
  return rows.length > 0 && <span class="finish-gaps">{rows}</span>;
}

export function RunningGaps() {
  // It is the tick of a checkpoint's gaps, or below zero a moment of the live one.
  const moment = useSignal(0);
  useWhileShown(() =>
    on("frame", () => {
      moment.value =
        wasm._ghosts_gap_tick() || (settings.value.liveGap ? -Math.ceil(performance.now() / LIVE_GAP_MS) : 0);
    }),
  );
  const rows = moment.value > 0 ? gapRows("gap") : moment.value < 0 && runStatus().tick > 0 ? gapRows("liveGap") : [];
  return <div id="ghost-gaps" hidden={rows.length === 0} children={rows} />;
}
