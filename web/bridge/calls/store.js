// The store: syncing it, its settings and replays, and files in and out.
import * as shapes from "./shapes.js";

const { call, flag, id, list, nothing, object, oneOf, optional, orNull, record, text, whole } = shapes;

const replay = object({
  id,
  level: text, // a built-in level's id, or "" for a custom level
  ...shapes.modeAndDay,
  title: text, // the level's name
  name: text, // the player's name for the replay, or ""
  loadout: shapes.loadout, // empty unless it holds a record
  ticks: whole,
  score: whole,
  distance: whole,
  added: whole, // milliseconds since 1970, or 0 if that is not known
  rider: text, // the name that its rider gave, or ""
  unranked: orNull(shapes.problem),
  finished: flag,
  own: flag, // false if it was imported
  pinned: flag,
  bestTime: flag,
  bestScore: flag,
  outdated: flag, // recorded on other physics, or before the level changed
});

export default {
  store_commit: call({}, object({ result: oneOf(["unchanged", "written", "newer"]), touched: list(text) })),
  store_abandon: call({}, nothing),
  /** What the player should be told. */
  store_confirm: call(
    {},
    list(oneOf(["recovered", "restarted", "declined", "forked", "tidied", "crowded", "overspent"])),
  ),
  /** `atRisk`: more than a setting is waiting to be stored. `owed`: the coins that two devices both spent. */
  store_summary: call(
    {},
    object({ waiting: whole, coins: whole, owed: whole, records: whole, atRisk: flag, digest: id }),
  ),
  /** Each value is JSON text. */
  store_settings: call({}, record(text, text)),
  /** The file is the value. */
  store_set_setting: call({ key: text }, nothing),

  /** The library's shelves, and how many replays can roll over and how many things are in the bin. */
  store_library: call(
    {},
    object({
      rolling: whole,
      rollingLimit: whole,
      binned: whole,
      // All the daily courses share a shelf, and so do Outrun's. `level` is that of the latest replay on it.
      shelves: list(object({ key: text, level: text, ...shapes.modeAndDay, title: text, latest: whole })),
    }),
  ),
  /** The key of the shelf for a built-in level's replays. */
  store_shelf: call({ level: text }, text),
  /** A page of the replays that pass a filter: bests first, then pinned ones, then the newest. */
  store_replays: call(
    { shelf: optional(text), level: optional(text), content: optional(id), ...shapes.page },
    shapes.paged(replay),
  ),
  /** Null if it is gone or in the bin. */
  store_replay: call({ id }, orNull(replay)),
  store_locate: call({ id }, orNull(object({ shelf: text, index: whole }))),
  /** Null if it is gone or damaged. */
  store_replay_text: call({ id }, orNull(text)),
  store_pin: call({ id, pinned: flag }, nothing),
  /** The file is the name. */
  store_rename: call({ id }, nothing),
  store_bin: call({ id, binned: flag }, nothing),
  store_empty_bin: call({}, nothing),
  /** One file of the export. Unless `next` is 0, it is where the next file starts `from`. */
  store_export: call({ from: optional(whole, 0) }, object({ text, next: whole })),
  /** Progress, and the tracks and best replays that fit. */
  store_mirror: call({ bytes: whole }, text),
  /** Says whether the file brought anything new. */
  store_merge_mirror: call({}, flag),
  /** Files a replay, or merges exported progress. `name` is the file's, for messages. */
  store_import: call(
    { name: text },
    object({
      kind: oneOf(["replay", "progress"]),
      changed: flag,
      id,
      replays: whole,
      tracks: whole,
      records: whole,
      settings: whole,
      coins: whole,
    }),
  ),
};
