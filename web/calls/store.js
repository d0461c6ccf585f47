// The store: syncing it, its settings and replays, and files in and out.
import * as shapes from "./shapes.js";

const { call, flag, id, list, nothing, object, oneOf, optional, orNull, record, text, whole } = shapes;

const replay = object({
  id,
  content: id, // tells custom levels apart
  level: text, // a built-in level's id, or "" for a custom level
  title: text, // the level's name
  name: text, // the player's name for the replay, or ""
  loadout: shapes.loadout, // empty unless it holds a record
  ticks: whole,
  score: whole,
  added: whole, // milliseconds since 1970, or 0 if that is not known
  finished: flag,
  own: flag, // false if it was imported
  pinned: flag,
  bestTime: flag,
  bestScore: flag,
  outdated: flag, // recorded on other physics, or before the level changed
});

export default {
  store_commit: call({}, oneOf(["unchanged", "written", "newer"])),
  store_abandon: call({}, nothing),
  /** What the player should be told. */
  store_confirm: call({}, list(oneOf(["recovered", "restarted", "declined"]))),
  store_summary: call({}, object({ waiting: whole, coins: whole, records: whole, recentLimit: whole, digest: id })),
  /** Each value is JSON text. */
  store_settings: call({}, record(text, text)),
  /** The file is the value. */
  store_set_setting: call({ key: text }, nothing),
  /** False if the coins do not suffice. */
  store_spend: call({ item: text, price: whole }, flag),

  /** The replays of one level, or of all: bests first, then pinned ones, then the newest. */
  store_replays: call({ level: optional(text) }, list(replay)),
  /** Null if it is gone or damaged. */
  store_replay_text: call({ id }, orNull(text)),
  store_pin: call({ id, pinned: flag }, nothing),
  /** The file is the name. */
  store_rename: call({ id }, nothing),
  store_delete: call({ id }, nothing),
  store_export: call({}, text),
  /** Files a replay, or merges exported progress. `name` is the file's, for messages. */
  store_import: call({ name: text }, object({ kind: oneOf(["replay", "progress"]), changed: flag, id })),
};
