// The track editor, and the player's list of tracks. A point on the screen is measured from its centre, rightward and
// upward, in halves of its height.
import * as shapes from "./shapes.js";

const { anything, call, flag, id, list, nothing, number, object, oneOf, optional, orNull, text, tuple, whole } = shapes;
const point = { x: optional(number, 0), y: optional(number, 0) };

/** One row of a field table, with its value. */
const field = object({
  name: text,
  type: oneOf(["float", "int", "flag", "choice", "text", "colour", "vector"]),
  min: number,
  max: number, // for text, in bytes
  unit: text,
  spreads: flag, // every piece has it
  choices: list(text),
  value: anything,
});

const draft = object({
  name: text,
  pieces: list(tuple([text, whole, whole])), // each one's kind, turn and climb: 1 is right or up, and -1 left or down
  length: number, // m
  canUndo: flag,
  canRedo: flag,
  piece: whole, // the selected one, from 0
  item: whole, // the selected one on that piece, or -1
  pieceLength: number,
  pieceWidth: number,
  items: list(text), // the kinds of those on the piece
  fields: list(field), // of the selection
  levelFields: list(field),
  medals: shapes.medals,
  overlaps: list(whole), // pieces
  check: orNull(object({ ticks: whole, failures: list(object({ checkpoint: whole, piece: whole, cause: text })) })),
});

const track = object({
  id,
  name: text,
  content: id, // the hash that its records and replays are filed under
  own: flag,
  changed: whole, // milliseconds since 1970
  ticks: whole, // the player's record, or 0
  distance: whole, // their record in metres while a final front has caught every run, or else 0
  run: orNull(object({ id, ticks: whole, distance: whole })), // the player's best finish
  ghost: orNull(object({ id, ticks: whole, distance: whole })), // the best that came with it
});

export default {
  /** Opens the track `id`, the built-in `level`, or else a new track. With a `name` it is a copy, which `update` puts on the newest rules. */
  editor_open: call(
    { id: optional(id), level: optional(text), name: optional(anything), update: optional(flag) },
    nothing,
  ),
  /** Takes the scene. */
  editor_show: call({}, draft),
  /** Gives the scene back to the session. */
  editor_hide: call({}, nothing),
  /** Stores the draft even if it has not been edited. */
  editor_keep: call({}, id),
  editor_palette: call(
    {},
    object({ pieces: list(text), items: list(text), structures: list(text), landmarks: list(text) }),
  ),
  /** `edit` is "undo", "redo" or one of edit_names, and the rest are an Edit's. The point gives its spot. */
  editor_edit: call(
    {
      edit: text,
      name: optional(text, ""),
      value: optional(anything),
      step: optional(whole, 1),
      gesture: optional(whole, 0),
      ...point,
    },
    draft,
  ),
  /** Selects a piece and perhaps an item on it, or else what is at the point. */
  editor_select: call({ piece: optional(whole), item: optional(whole, -1), ...point }, draft),
  /** Whether the point is on the selected item. */
  editor_grabs: call(point, flag),
  /** The part of the screen that the panels leave clear: its middle, and half its size. */
  editor_frame: call({ ...point, width: number, height: number }, nothing),
  /** Orbits and zooms, and pans by the point. */
  editor_look: call(
    { yaw: optional(number, 0), pitch: optional(number, 0), zoom: optional(number, 1), ...point },
    nothing,
  ),
  /** Works on the check, and says how far it has got, which is 1 once it is done. */
  editor_check: call({ seconds: number }, number),
  /** Readies a test ride from the selected piece, or of the whole track. Says whether it is a whole one. */
  editor_start_ride: call({ whole: flag }, flag),
  /** Takes the line of the test ride, and says whether it set the author time. */
  editor_end_ride: call({}, flag),

  /** The latest first. */
  tracks: call(shapes.page, shapes.paged(track)),
  track: call({ id }, orNull(track)),
  track_text: call({ id }, text),
  track_bin: call({ id, binned: flag }, nothing),
  track_duplicate: call({ id, name: anything }, nothing),
  track_ride: call({ id }, nothing),
  /** Whether the run that has just ended set its track's author time. */
  track_note_run: call({}, flag),
  /** Puts right what release 2 stored for tracks with a final front, and says whether there was anything. */
  tracks_repair: call({}, flag),
  /** Whether the file holds a track. */
  track_recognise: call({}, flag),
  /** Whether a text that is no track holds a challenge code, or is JSON and so may be a whole replay. */
  challenge_recognise: call({}, flag),
  track_receive: call({ name: text }, object({ id, isNew: flag })),
  /** A track's code, with a replay from the library as its ghost. */
  track_code: call({ id, ghost: optional(id) }, text),
};
