// The built-in levels, and the player's progress in them.
import * as shapes from "./shapes.js";

const { call, flag, id, list, nothing, object, oneOf, orNull, record, text, whole } = shapes;

const level = object({
  id: text,
  ...shapes.modeAndDay,
  world: whole, // from 1, or 0 outside the campaign
  next: text, // the campaign level after this one if that is open, or ""
  unlocked: flag,
  finished: flag,
  skipped: flag,
  canSkip: flag,
  goals: shapes.goals, // those that the player has met
  medal: shapes.medal,
});

const details = object({
  name: text,
  world: oneOf(["harbour", "canyon", "forest", "peak", "city"]),
  vehicles: list(shapes.vehicle),
  targets: shapes.targets,
  content: id, // the hash that its records are filed under
});

const best = object({
  ticks: whole,
  score: whole,
  outdated: flag,
  starterTicks: whole, // the starter vehicles' own best, or 0
  loadout: shapes.loadout, // what set the time
  replay: orNull(id),
});

export default {
  /** Today's daily course, and then every built-in level in order. This builds none of them, so it is quick. */
  levels: call({}, list(level)),
  /**
   * Null unless the game has a level of this id, in any letter case. A daily course is locked until its day has come.
   */
  level_access: call({ level: text }, orNull(object({ id: text, mode: shapes.mode, unlocked: flag }))),
  /** The name of each built-in level, by its id. It is as quick. */
  level_names: call({}, record(text, text)),
  /**
   * Fills in one of the game's own files that the wasm leaves out. Until then, any call that needs the file is refused
   * with the code "not-fetched", and may be made again afterwards. The files of a folder must come in the order of their names.
   */
  bring_asset: call({ path: text }, nothing),
  /**
   * The level to ride next, today's daily course, and the level that was finished last, or "". A newcomer goes straight
   * to a ride, and not to the title.
   */
  career: call({}, object({ suggested: text, daily: text, latest: text, isNewcomer: flag })),
  /** Builds the level as it ships, unless that is the one open. */
  level_details: call({ level: text }, details),
  level_best: call({ level: text, content: id }, orNull(best)),
  skip_level: call({ level: text }, nothing),
};
