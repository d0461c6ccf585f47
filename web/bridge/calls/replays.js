// Verifying, ghosts, challenge links and the viewer. A file here is a replay or a challenge code.
import * as shapes from "./shapes.js";

const { anything, call, flag, id, list, nothing, number, object, oneOf, optional, orNull, record } = shapes;
const { text, union, whole } = shapes;

/** Why a ghost is in the race. Each role but "picked" is one ghost's at a time. */
const role = oneOf(["picked", "watched", "last", "best", "challenger"]);

/** What the tool's `verify --json` prints. */
const verdict = object({
  verdict: oneOf(["verified", "mismatch", "unreadable", "other-version"]),
  ranked: flag,
  reason: optional(text), // why it is not ranked
  error: optional(text), // why it is not verified
  firstBadTick: optional(whole),
  finished: optional(flag),
  ticks: optional(whole),
  score: optional(whole),
  faults: optional(whole),
  coins: optional(whole),
  peakBullets: optional(whole),
  distance: optional(whole),
  caught: optional(flag),
  medal: optional(oneOf(["none", ...shapes.wonMedal.options])),
  hash: optional(id),
  events: optional(list(record(text, anything))),
});

const ghost = object({
  role,
  source: text, // the id of a replay in the library, what ghost_bot_work was given, or ""
  label: text,
  colour: text,
  ticks: whole,
  finished: flag,
  distance: whole,
  otherPhysics: flag,
  liveGap: optional(whole), // the same just now, for the one ghost that the run is measured against
  gap: optional(whole), // ticks behind it at the last checkpoint; negative when ahead
});

const watched = object({
  ...shapes.result,
  level: text,
  ...shapes.modeAndDay,
  title: text,
  rider: text,
  name: text,
  speed: number,
  stretch: number, // by which its time is drawn out
  pathReason: orNull(shapes.problem), // why it is shown from its pose path
  crashes: list(whole),
  checkpoints: list(whole),
  tricks: list(object({ tick: whole, name: text, count: whole })),
});

/** The run on show, ridden or watched, in place of the file. */
const own = optional(flag, false);

export default {
  verify_start: call({}, nothing),
  /** The verdict, or while there is more to do, the share that is done. */
  verify_work: call({ seconds: number }, union([number, verdict])),
  /** The verdict's "error" and "reason", for translating. */
  verify_explain: call({}, object({ error: shapes.problem, unranked: orNull(shapes.problem) })),
  verify_end: call({}, nothing),
  /** The run that was just verified, with its id if it was to be kept and the library had room. One that
   * `isBeaten` was there before, and is behind the player's record. */
  keep_verified: call({ keep: flag }, object({ id: orNull(id), isBeaten: flag, name: text, text })),
  /** `source` is the id of the run in the library. */
  race_replay: call({ own, role, label: text, source: optional(text) }, nothing),
  /** A run that is `mine` takes the player's name as it is now. */
  challenge_code: call(
    { own, mine: optional(flag, false) },
    object({
      code: text,
      level: text,
      ...shapes.modeAndDay,
      title: text,
      medal: shapes.medal,
      unranked: orNull(shapes.problem),
      ...shapes.result,
    }),
  ),

  /** The race on show, with the id of the player's best replay there. The viewer has its own copy of the ride's. */
  ghosts: call(
    {},
    object({ most: whole, content: id, sim: whole, best: orNull(id), medals: shapes.medals, list: list(ghost) }),
  ),
  /** Adds a replay from the library. False if it is gone. */
  ghost_add: call({ id, label: text }, flag),
  /** Makes it the challenger, if it is of the open level and there is none. */
  ghost_challenger: call({ id, label: text }, nothing),
  /** Makes the run in the file the challenger on the open level. */
  ghost_of_board: call({ label: text, source: text }, nothing),
  ghost_choose: call({ index: whole }, nothing),
  ghost_remove: call({ index: whole }, nothing),
  /** Keeps the player's best run, and no earlier best, in the race, or else takes it out.
   * It takes `otherLabel` if it was ridden on other vehicles. */
  ghost_best: call({ wanted: flag, label: text, otherLabel: text }, nothing),
  /** With `uncut`, the author does without the level's cut, if it has one. */
  ghost_bot_start: call({ casual: flag, uncut: optional(flag, false) }, nothing),
  /**
   * The share of the track that the bot has covered. At 1 it has been added, if it has a label, at the pace of `ticks` if that is given,
   * or else another level has been opened.
   */
  ghost_bot_work: call(
    { seconds: number, ticks: optional(whole), label: optional(text), source: optional(text, "") },
    number,
  ),

  /** Watches the ghost with this index, or else the run that `own` says. */
  viewer_open: call({ ghost: optional(whole), own }, nothing),
  /** Gives back the ride exactly as it was. With no viewer open, it does nothing. */
  viewer_close: call({}, nothing),
  viewer_describe: call({}, orNull(watched)),
  /** Does each thing that it is given. A seek is lighter while `scrubbing`. */
  viewer_control: call(
    {
      seek: optional(whole),
      scrubbing: optional(flag, false),
      step: optional(whole),
      speed: optional(number),
      playing: optional(flag),
    },
    nothing,
  ),
  /** Where the best stretch of this length begins. */
  viewer_best_start: call({ ticks: whole }, whole),
  viewer_orbit: call({ yaw: number, pitch: number, distance: number }, nothing),
  /** Holds the run and works for a while. Says whether it has reached the tick that was sought. */
  viewer_catch_up: call({ seconds: number }, flag),
  /** Starts practice. `own` says that the run was the player's. */
  viewer_take_over: call({ own }, nothing),
};
