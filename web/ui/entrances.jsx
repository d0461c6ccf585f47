// Buttons that lead from several menus into the same feature.
import { call, read } from "../bridge/bridge.js";
import { playLevel, runStatus } from "../services/game.js";
import { toast } from "../services/messages.js";
import { go, push } from "../services/screens.js";
import { wordsOf } from "../services/text.js";
import { Button } from "./controls.jsx";

const [garage, career, skip, bin] = [wordsOf("garage"), wordsOf("career"), wordsOf("skip"), wordsOf("bin")];

/**
 * It is marked when the coins would buy something for the vehicle just now in play. `level` is the one that the garage's
 * Ride opens. The garage takes the scene for its preview, so after a run there is no way back.
 * @param {{ level: string, afterRun?: boolean }} props
 */
export function GarageButton({ level, afterRun }) {
  const { vehicle } = runStatus();
  const open = () => (afterRun ? go : push)("garage", { vehicle, level });
  return (
    <Button id="garage" label={garage("title")} icon="bike" small={afterRun} onClick={open}>
      {read("garage_has_offer", { kind: vehicle }) && <span class="badge">{garage("offer")}</span>}
    </Button>
  );
}

const playNewCourse = () => playLevel(call("outrun_level", { seed: Math.floor(Math.random() * 2 ** 31) }));

export const NewCourseButton = () => (
  <Button id="outrun-random" label={career("random")} icon="bolt" onClick={playNewCourse} />
);

/** @param {{ level: string, label?: string }} props */
export const SkipButton = ({ level, label = skip("title", { level }) }) => (
  <Button id="skip" label={label} icon="next" small onClick={() => push("skip", { level })} />
);

/** The way to the bin, unless it is empty. */
export function BinButton({ count = read("store_library").binned }) {
  return (
    count > 0 && <Button id="bin" label={bin("count", { count })} icon="trash" small onClick={() => push("bin")} />
  );
}

/**
 * Puts a replay or a track in the bin, and offers to undo that.
 * @param {(id: string, binned: boolean) => void} setBinned
 * @param {string} id
 */
export function moveToBin(setBinned, id) {
  setBinned(id, true);
  toast(bin("moved"), { action: { id: "undo-delete", label: bin("undo"), run: () => setBinned(id, false) } });
}
