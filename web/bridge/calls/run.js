// The open run, and how it is shown, heard and steered.
import { ACTIONS } from "./constants.js";
import * as shapes from "./shapes.js";

const { call, flag, id, list, nothing, number, object, oneOf, optional, record, text, whole } = shapes;
const quality = oneOf(["low", "medium", "high"]);

/** It is of the viewer while there is one, but for `practising`, `mark`, `pauses` and `assisted`, which are always the ride's. */
const status = object({
  state: oneOf(["ready", "riding", "finished", "watching"]),
  level: text, // a built-in level's id, or "" for a custom one
  ...shapes.modeAndDay,
  title: text,
  vehicle: shapes.vehicle,
  model: text, // the name of its file
  tick: whole,
  speed: number, // m/s
  grounded: flag,
  score: whole,
  faults: whole,
  caught: flag, // A final front has ended the run.
  allocations: whole,
  frameAllocations: whole,
  flip: number, // degrees
  ghosts: whole,
  hint: text, // the name of the hint to show, or ""
  hintDone: flag,
  hadSlowJump: flag, // in this visit
  failedLandings: whole, // since the last finish
  struggles: flag, // The rider has failed twice in one way on this level.
  guide: shapes.orNull(object({ holds: list(oneOf(ACTIONS)), letsGo: flag })), // the ghost that is showing a move
  focusReady: flag,
  practising: flag,
  mark: whole, // the tick that a restart returns to
  pauses: whole, // in this run, outside practice
  assisted: flag, // by the game speed, by landing help, or by more than ten pauses
  landingHelp: flag, // this run has it
  offersLandingHelp: flag, // after repeated crashes
  bullets: whole,
  bulletDrawCalls: whole,
  drawCalls: whole,
  frames: whole,
  quality,
});

const outcome = object({
  ...shapes.result,
  flips: whole,
  coinCount: whole, // on the level
  earned: whole, // coins added to the wallet
  unpaid: shapes.orNull(shapes.problem), // why that is fewer than the run collected
  owed: whole, // what later runs must still pay, if this one paid for coins that two devices both spent
  canDouble: flag,
  replay: id,
  medal: shapes.medal,
  nextMedal: shapes.medal,
  bossEscaped: flag, // so bronze is the best that it could win
  triumph: flag, // a boss beaten, or an author medal
  previousDistance: whole,
  missions: list(whole), // the places of those that it completed
  newRider: whole, // the place of the one that its carrot opened, or 0
  locked: flag, // the level is, so the run won no medal
  newMedal: flag,
  bestTime: flag,
  bestScore: flag,
  targets: shapes.targets,
  goals: shapes.goals, // those that this run or an earlier one has met
  newGoals: shapes.goals,
  place: whole, // among the rivals, from 1
  rivals: whole,
  previousTicks: whole, // of the record before this run, or 0
  previousScore: whole,
  medals: shapes.medals,
  unranked: shapes.orNull(shapes.problem), // why the run sets no record
  next: text, // the level to ride next, or ""
  endsCampaign: flag,
  endsWorldRun: flag, // It has broken off a world in one go.
});

const challenge = object({
  result: oneOf(["won", "lost", "tied"]),
  margin: whole,
  unit: oneOf(["ticks", "metres"]),
  name: text, // the challenger's label
});

const box = object({ text, left: number, top: number, right: number, bottom: number });
const keys = record(text, list(text));

export default {
  start: call({}, nothing),
  restore_context: call({}, nothing),
  status: call({}, status),
  /** This, like every call that leads to a ride, closes the viewer. */
  open_level: call({ level: text }, nothing),
  /** Rides the level on show from its start, with the ghosts on show; or in practice, from the mark. */
  restart: call({}, nothing),
  /** Rides it from its start on starter vehicles, and restarts keep to them. */
  keep_to_starters: call({}, nothing),
  /** Whether the coach may slow one jump, and send its ghost. The ghost takes its memory at this call. */
  brief_coach: call({ slowJump: flag, guide: flag }, nothing),
  /**
   * Call it whenever the game stops running; outside a ride under way, or twice on one tick, it counts for nothing.
   * True if this is the pause that has made the run assisted.
   */
  note_pause: call({}, flag),
  /** Of the player's ride: the metres that they are along the track, the flips that they have landed, and their last fault. */
  ride_so_far: call({}, object({ distance: number, flips: whole, fault: object({ cause: text, distance: number }) })),
  /** Stores the run that has just ended. If it beats the standing challenge, that empties the setting "challenge". */
  record_run: call({}, outcome),
  /** How the player's run fared against the challenger. Null if there is none, if either did not finish, or if the run is unranked. */
  challenge_outcome: call({}, shapes.orNull(challenge)),
  /** Puts the last run up for a reward, which `double_coins` pays however late it comes. */
  stake_coins: call({}, nothing),
  double_coins: call({}, flag),

  /** Takes up a portal's pacing, and says whether it wants an ad before the first play. */
  ads_start: call({ portal: text }, flag),
  /** `ad` is the second at which one ended. */
  ads_note: call({ ride: optional(flag), finish: optional(flag), ad: optional(number) }, nothing),
  ads_offer_reward: call({}, flag),
  ads_take_break: call({ chosen: flag, now: number }, flag),

  /** Holds one tick of the expert's run on `level`, or else of the replay in the file, in the viewer. */
  show: call({ level: optional(text), tick: whole }, nothing),
  bench_bullets: call({ count: whole, fight: optional(flag, false) }, nothing),

  /** Changes only what it is given. */
  set_view: call(
    {
      camera: optional(oneOf(["chase", "side", "free", "showcase", "poster", "film"])),
      hud: optional(flag),
      bare: optional(flag, false),
    },
    nothing,
  ),
  /** The CSS pixels that the HUD keeps clear of: along each edge, beside the buttons in the top corner, and down to `aloft`. */
  set_inset: call(
    {
      top: number,
      right: number,
      bottom: number,
      left: number,
      corner: optional(number, 0),
      aloft: optional(number, 0),
      docked: optional(flag, false),
    },
    nothing,
  ),
  /** Where the last frame put things, on a canvas of this CSS width. */
  hud_layout: call({ width: number }, object({ rider: box, hud: list(box) })),
  /** Any `quality` but a tier's name makes the choice automatic. The game speed is read from the save. */
  set_settings: call(
    {
      quality: text,
      reducedMotion: flag,
      highContrast: flag,
      debug: flag,
      gauges: optional(flag, false),
      name: optional(text, ""),
    },
    nothing,
  ),
  /** What the HUD shows in place of each English phrase. */
  set_phrases: call({ phrases: record(text, text) }, nothing),
  /** The file is the glyph's coverage. */
  add_glyph: call({ code: whole, advance: number }, nothing),
  /** The same for the whole of a ghost's name. */
  add_name: call({ slot: whole, name: text, advance: number }, nothing),

  /** The two keys of each action, as in KeyboardEvent.code. Either may be "". */
  keys: call({}, keys),
  /** A key that was in use swaps places with the one that it replaces. False if the key is reserved. */
  bind_key: call({ action: oneOf(ACTIONS), slot: whole, code: text }, flag),

  open_speaker: call({}, nothing),
  set_sound: call({ music: number, effects: number, muted: flag }, nothing),
  play_sound: call({ name: oneOf(["move", "choose", "medal"]) }, nothing),
};
