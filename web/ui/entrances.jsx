// Buttons that lead from several menus into the same feature.
import { call, read } from "../bridge/bridge.js";
import { playLevel } from "../services/game.js";
import { toast } from "../services/messages.js";
import { push } from "../services/screens.js";
import { wordsOf } from "../services/text.js";
import { Button } from "./controls.jsx";

const [screens, career, skip, bin] = [wordsOf("screens"), wordsOf("career"), wordsOf("skip"), wordsOf("bin")];

/** @param {import("./destinations.js").Origin} origin */
export const MoreButton = (origin) => (
  <Button id="more" label={screens("more")} icon="more" onClick={() => push("more", origin)} />
);

const playNewCourse = () => playLevel(call("outrun_level", { seed: Math.floor(Math.random() * 2 ** 31) }));

export const NewCourseButton = () => (
  <Button id="outrun-random" label={career("random")} icon="bolt" onClick={playNewCourse} />
);

/** @param {{ level: string }} props */
export const SkipButton = ({ level }) => (
  <Button id="skip" label={skip("title", { level })} icon="next" small onClick={() => push("skip", { level })} />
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
