// People who play at one screen: two at once in a match, or up to eight in turn.
import * as shapes from "./shapes.js";

const { call, flag, list, nothing, number, object, oneOf, optional, orNull, text, whole } = shapes;
const format = oneOf(["race", "cup", "outrun", "turns"]);

const run = {
  ending: oneOf(["unfinished", "caught", "lasted", "crossed"]),
  tick: whole, // since the start; it stops when the run does
  distance: whole, // m
  score: whole,
  coins: whole,
  faults: whole,
  jumped: flag, // to the leader's checkpoint
};

const player = object({
  name: text,
  ...run, // in the last round that they rode
  place: whole,
  gained: whole, // points, with the bonus
  bonus: flag,
  points: whole, // in all rounds so far
  wins: whole,
  standing: whole, // their place by those
});

const party = object({
  format,
  level: text,
  round: whole, // from 1
  rounds: whole,
  ridden: whole, // how many have had their run in this round
  coins: whole, // that it has paid
  players: list(player),
});

const racer = object({
  state: oneOf(["ready", "riding", "finished"]),
  ...run,
  vehicle: shapes.vehicle,
  side: number, // m to the right of the centre line
  offered: flag, // the jump to the leader's checkpoint
  landingHelp: flag,
});

const match = object({
  phase: oneOf(["waiting", "counting", "racing", "over"]),
  count: whole, // the countdown, or the seconds that the last rider has left, or 0
  leader: whole, // or -1
  length: whole, // m
  players: list(racer),
});

export default {
  party_new: call({ format, players: optional(whole, 2) }, nothing),
  /** Moves on a round, and for two at once puts both on its start line. `level` is for a race or for turns. */
  party_round: call({ level: optional(text, ""), random: whole }, nothing),
  /** Landing help changes only on the start line, before the countdown. */
  party_player: call({ player: whole, name: text, rider: optional(whole, 0), help: optional(flag, false) }, nothing),
  /** Starts the countdown, or the replay of both runs, or opens the next player's turn. */
  party_start: call({ replay: optional(flag, false) }, nothing),
  /** Scores and pays for the match or the turn as it stands, and stops it there. */
  party_record: call({}, nothing),
  /** Opening a level then ends the split screen. */
  party_end: call({}, nothing),
  party: call({}, orNull(party)),
  /** Null unless the screen is split. */
  match: call({}, orNull(match)),
};
