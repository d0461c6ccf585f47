// Opens a run in the viewer.
import { call, change } from "../../bridge/bridge.js";
import { attempt } from "../messages.js";
import { push, replace, screenName, withLater } from "../screens.js";
import { inSlices } from "../slices.js";
import { replayText } from "../store/replays.js";

/** @type {(which: Arguments<"viewer_open">, text?: () => string, startsComparing?: boolean) => void} */
const watch = (which, text, startsComparing) =>
  void withLater(() =>
    attempt(() => {
      change("viewer_open", which, text?.());
      (screenName() === "replay" ? replace : push)("replay", { startsComparing });
    }),
  );

/** @param {string} text a replay file's, or a challenge code */
export const watchReplay = (text) => watch({}, () => text);

/** @param {string} id of a replay in the library */
export const watchStored = (id) => watch({}, () => replayText(id));

/** Watches the run that has just been ridden. */
export const watchOwnRun = () => watch({ own: true });

/** The same, beside a ghost. */
export const compareOwnRun = () => watch({ own: true }, undefined, true);

/** @param {number} index among the ghosts that are racing */
export const watchGhost = (index) => watch({ ghost: index });

export const canMakeClips = () => "VideoEncoder" in window;

/** Makes a clip of the best ten seconds of the run that has just been ridden. */
export const clipOwnRun = () =>
  withLater(() => attempt(() => change("viewer_open", { own: true })) && push("clip", { isQuick: true }));

/**
 * Waits for the watched run to reach the tick that was sought. Resolves to false if it is no longer wanted.
 * @param {() => boolean} isWanted
 */
export const catchUp = (isWanted) =>
  inSlices((seconds) => isWanted() && (call("viewer_catch_up", { seconds }) || null));
