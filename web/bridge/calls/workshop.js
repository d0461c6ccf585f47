// Practice, sectors, comparing runs, a world in one go, and clips.
import * as shapes from "./shapes.js";

const { call, flag, list, nothing, number, object, optional, orNull, text, whole } = shapes;

/** In ticks: this run, the best run before it and the author's. `isLeast` says that it is ranked, and none was faster. */
const sector = object({ ticks: whole, best: orNull(whole), author: orNull(whole), isLeast: flag });

/** The tick at which each run reached every `step` metres, and the places among those where ours lost most. */
const comparison = object({
  step: number,
  ours: list(number),
  theirs: list(number),
  losses: list(object({ from: whole, to: whole, ticks: number })),
});

const worldRun = object({
  world: whole,
  level: text, // the one to ride, or "" after the last
  finished: whole,
  count: whole,
  ticks: whole,
  previous: whole, // the record before it, or 0
});

export default {
  /** Starts or ends practice, on the start line. */
  practise: call({ on: flag }, nothing),
  /** Of the run just ridden. The author's are there once ghost_bot_work has ridden them. With no ranked run, there is no sum. */
  sectors: call({}, object({ hasAuthor: flag, rows: list(sector), sumOfBest: orNull(whole) })),
  /** The watched run beside the ghost that has a `liveGap`. */
  viewer_compare: call({}, orNull(comparison)),
  /** In ticks, or 0. Null while a level of that world is locked. */
  world_record: call({ world: whole }, orNull(whole)),
  /** The world run under way, after starting that of world `start`, or with 0 giving it up. */
  world_run: call({ start: optional(whole) }, orNull(worldRun)),
  /** While it is loaded, the sound goes to page_clip_frame. */
  clip_tape: call({ loaded: flag }, nothing),
};
