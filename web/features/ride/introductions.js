// When each part of the game is introduced. The results introduce one at most, and the save remembers which have been.
import { read } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { setSetting, storedSettings } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { DAILY_LEVELS, garageHasOffer, levelsFinished, offeredAt } from "../../ui/destinations.js";

/** The sentence that introduces each, by its id among the destinations. */
export const introduction = wordsOf("introductions");

/** @typedef {Parameters<typeof introduction>[0]} Introduced */

/** @type {Record<Introduced, (result: Reply<"record_run">) => boolean>} Of several that are due, the first is chosen. */
const IS_DUE = {
  garage: garageHasOffer,
  outrun: () => read("outrun").unlocked,
  ghosts: ({ previousTicks, nextMedal }) => (previousTicks > 0 && nextMedal !== "") || levelsFinished() >= 10,
  practice: ({ faults }) => (faults >= 3 && levelsFinished() > 1) || levelsFinished() >= 12,
  missions: () => read("missions").some(({ done }) => done) || levelsFinished() >= 4,
  daily: () => levelsFinished() >= DAILY_LEVELS,
  compare: ({ previousTicks, ticks }) => previousTicks > 0 && ticks > previousTicks && runStatus().ghosts > 0,
  clip: ({ flips, triumph }) => (flips >= 3 || triumph) && levelsFinished() > 1,
  editor: () => levelsFinished() >= 8,
};

/** @param {Reply<"record_run">} result */
export function dueIntroduction(result) {
  const offered = offeredAt({ menu: "results", result }).map(({ id }) => id);
  return /** @type {Introduced[]} */ (Object.keys(IS_DUE)).find(
    (id) => !storedSettings.value[`met.${id}`] && offered.includes(id) && IS_DUE[id](result),
  );
}

/** @param {Introduced} id */
export const noteIntroduced = (id) => setSetting(`met.${id}`, true);
