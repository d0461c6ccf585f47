// Racing and watching a board's entries. The rider just ahead of the player is their next ghost.
import { change } from "../../bridge/bridge.js";
import { on } from "../events.js";
import { openLevel, redraw, rideAfterBreak, runStatus } from "../game.js";
import { letterNames } from "../hud-words.js";
import { attempt } from "../messages.js";
import { race } from "../replays/ghosts.js";
import { BOARD_SOURCE, challenger } from "../replays/rivalry.js";
import { watchReplay } from "../replays/watching.js";
import { currentScreen, screenName } from "../screens.js";
import { boardOnShow, refreshStanding, standings } from "./boards.js";
import { postsTimes, takesRuns } from "./posting.js";
import { ServerRefusal, askForText } from "./requests.js";

/** @import { Entry } from "../../protocol/boards.js" */

/** @type {{ id: string, text: Promise<string> } | undefined} */
let latest;

/** @param {Entry} entry The last replay is kept, so that one fetched on the results is there for the next ride. */
function replayOf({ id }) {
  if (latest?.id !== id) {
    const text = askForText("GET", `runs/${encodeURIComponent(id)}`);
    latest = { id, text };
    text.catch(() => latest?.text === text && (latest = undefined));
  }
  return latest.text;
}

/** The board on show, the entry that the player chose to race there, and the id of the one that was last made a ghost. */
let visit = { board: "", picked: /** @type {Entry | undefined} */ (undefined), cast: "" };

/** @type {(a: { ticks: number, distance?: number }, b: Entry) => boolean} */
const beats = (a, b) =>
  a.distance || b.distance ? (a.distance || Infinity) > (b.distance || Infinity) : a.ticks < b.ticks;

/** It is null if nobody is ahead, and undefined if that is not known. */
function riderAhead() {
  const standing = standings.peek()[visit.board];
  if (!standing || standing instanceof ServerRefusal || visit.picked) return undefined;
  return standing.ahead ?? null;
}

const isOnStartLine = () => screenName() === "play" && runStatus().state === "ready";

/** Each rider is cast once on a visit to a level, so a ghost that the player has removed stays away. */
async function castRiderAhead() {
  const [{ board }, ahead] = [visit, riderAhead()];
  if (ahead === undefined || ahead?.id === visit.cast) return;
  const text = ahead && (await replayOf(ahead).catch(() => ""));
  if (text === "" || !isOnStartLine() || boardOnShow() !== board || riderAhead()?.id !== ahead?.id) return;
  const index = race().list.findIndex(({ source }) => source === BOARD_SOURCE);
  if (index >= 0) change("ghost_remove", { index });
  // A friend's challenge comes first.
  const { list, most } = race();
  if (ahead && text && !challenger() && list.length < most)
    attempt(() => change("ghost_of_board", { label: ahead.name, source: BOARD_SOURCE }, text));
  visit = { board, picked: undefined, cast: ahead?.id ?? "" };
  letterNames(race().list.map(({ label }) => label));
  redraw();
}

function follow() {
  const board = boardOnShow();
  if (board !== visit.board) visit = { board, picked: undefined, cast: "" };
  if (!postsTimes.value || !isOnStartLine() || !takesRuns()) return;
  if (!(board in standings.peek())) void refreshStanding(board);
  void castRiderAhead();
}

/**
 * Acts on an entry's replay, unless the player has gone elsewhere by the time that it comes.
 * @type {(entry: Entry, use: (text: string) => unknown) => Promise<void>}
 */
async function withReplay(entry, use) {
  const asker = currentScreen();
  const text = await replayOf(entry);
  if (currentScreen() === asker) await use(text);
}

/** @param {Entry} entry */
export const watchEntry = (entry) => withReplay(entry, watchReplay);

/** @param {Entry} entry It stays the player's ghost until they beat it in a ride, even if their best is faster. */
export const raceEntry = (entry) =>
  withReplay(entry, (text) =>
    rideAfterBreak(() => {
      change("race_replay", { role: "challenger", label: entry.name, source: BOARD_SOURCE }, text);
      change("keep_to_starters");
      visit = { board: boardOnShow(), picked: entry, cast: entry.id };
    }),
  );

/** @param {string} level "" is the track on show. The ride is on starter vehicles, so that it counts. */
export const rideForBoard = (level) =>
  rideAfterBreak(() => {
    if (level) openLevel(level);
    change("keep_to_starters");
  });

export function startRivals() {
  on("open", follow);
  on("screen", follow);
  on("finish", (result) => {
    if (visit.picked && result.finished && beats(result, visit.picked)) visit.picked = undefined;
  });
  standings.subscribe(() => void castRiderAhead());
  follow();
}
