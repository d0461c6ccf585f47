// The steps of a party, which src/game/party scores: choosing what to ride, starting, finishing and leaving.
import { signal } from "@preact/signals";
import { call, change, read } from "../../bridge/bridge.js";
import { ads } from "../../services/ads/portal.js";
import { on } from "../../services/events.js";
import { openLevel, redraw, runStatus } from "../../services/game.js";
import { pairPads, startPair } from "../../services/input/pair.js";
import { keepLessons } from "../../services/lessons.js";
import { career, findLevel, listLevels } from "../../services/levels.js";
import { attempt, warn } from "../../services/messages.js";
import { currentScreen, go, push, screenName } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { wordsOf } from "../../services/text.js";
import { PROVING_GROUND } from "../../services/tuning.js";

export const t = wordsOf("duo");

/** @typedef {NonNullable<Reply<"party">>} Party */
/** @typedef {NonNullable<Reply<"match">>} Match */
/** @typedef {{ rider: number, help: boolean, joined: boolean, ready: boolean }} Seat */
/** @typedef {import("../../services/input/pair.js").PairAction} PairAction */

/** A party ends when any other screen comes to the top. */
const PARTY_SCREENS = /^(join|match|rerun|turn|party-(pause|results|keys|podium)|settings|keys|waiting)$/;

/** As src/app/web/party_calls.c paints the two vehicles, and as src/game/replay/ghosts.c does the ghosts. */
export const PAIR_COLOURS = ["#ff8a4d", "#5aa7ff"];
export const TURN_COLOURS = ["#35d8ff", "#b88cff", "#4df0a0", "#ff9a3c", "#ff7ad9", "#f4f06a", "#7d9bff", "#ffffff"];

/** @type {import("@preact/signals").Signal<Seat[]>} */
export const seats = signal([0, 1].map((rider) => ({ rider, help: false, joined: false, ready: false })));
/** What was typed for those who take turns. */
export const typedNames = signal(["", "", ""]);
const pickedLevel = signal("");

/** @type {(() => void)[]} They end the party that is under way. */
let endings = [];
let isQuick = false;
let isStarting = false;
/** @type {Set<number>} The players whose pad has gone. */
const padless = new Set();

/** The screens of a party are open only while there is one, but may be drawn once more as it ends. */
export const party = () => read("party");
export const match = () => read("match");

/** @param {number} player */
export const usualName = (player) => t("player", { count: player + 1 });

/** The level of a race: the one that was picked, or else the one on show. */
export const raceLevel = () =>
  [pickedLevel.value, runStatus().level].find((id) => findLevel(id)?.unlocked) ?? career().suggested;

/** @param {string} level */
export const pickLevel = (level) => void (pickedLevel.value = level);

/** The open level after this one, and after the last the first. The proving ground is no race track. */
export function levelAfter(/** @type {string} */ level) {
  const open = listLevels().filter(({ id, unlocked, mode }) => unlocked && mode !== "daily" && id !== PROVING_GROUND);
  return open[(open.findIndex(({ id }) => id === level) + 1) % open.length].id;
}

function endParty() {
  for (const end of endings.splice(0)) end();
  change("party_end");
  if (call("match")) openLevel(career().suggested);
}

/** @type {(format: Party["format"], players?: number) => void} */
function beginParty(format, players) {
  for (const end of endings.splice(0)) end();
  keepLessons();
  change("party_new", { format, players });
  endings = [on("screen", ({ name }) => PARTY_SCREENS.test(name) || endParty())];
}

const openRound = () => change("party_round", { level: raceLevel(), random: Math.floor(Math.random() * 2 ** 31) });

function dress() {
  seats.value.forEach(({ rider, help }, player) =>
    change("party_player", { player, name: usualName(player), rider, help }),
  );
  redraw();
}

/** @type {(player: number, changes: Partial<Seat>) => void} */
function changeSeat(player, changes) {
  seats.value = seats.value.map((seat, i) => (i === player ? { ...seat, ...changes } : seat));
  dress();
}

/**
 * Waits out an ad if one is due, and then rides.
 * @param {() => unknown} [open] It first makes ready what is to be ridden.
 */
async function startAfterBreak(open) {
  if (isStarting) return;
  isStarting = true;
  await ads.atBreak(true);
  isStarting = false;
  const format = call("party")?.format;
  if (!format) return;
  if (attempt(() => (open?.(), change("party_start")))) go(format === "turns" ? "turn" : "match");
  else go("title");
}

/** Rides the cup's next level, a fresh Outrun course, or the race's level. */
export const rideNextRound = () => startAfterBreak(openRound);
/** Starts the round or the turn that is due. */
export const rideOn = () => startAfterBreak();

/** @type {(player: number, action: PairAction | undefined) => void} A press on the joining screen. */
export function pressToJoin(player, action) {
  const { rider, help, joined, ready } = seats.value[player];
  const riders = read("riders").riders.length;
  const step = action === "left" ? -1 : 1;
  if (!joined) changeSeat(player, { joined: true, ready: isQuick });
  else if (action === "action") changeSeat(player, { ready: isQuick || !ready });
  else if (action === "brake" || action === "second") changeSeat(player, { help: !help });
  else if (action === "left" || action === "right") changeSeat(player, { rider: (rider + riders + step) % riders });
  playSound(action === "action" || !joined ? "choose" : "move");
  if (seats.value.every((seat) => seat.ready)) void rideOn();
}

/** A new pad goes to someone who has yet to join, or who has lost theirs. Before the race anyone may take one. */
function freePlayer() {
  const isJoining = screenName() === "join";
  const free = [0, 1].filter((player) => !pairPads.value[player] && (isJoining || padless.has(player)));
  return free.find((player) => !seats.value[player].joined) ?? free.at(isJoining ? -1 : 0) ?? -1;
}

export const pause = () => void (currentScreen()?.rides && screenName() !== "join" && push("party-pause"));

/** @param {number} player */
function losePad(player) {
  padless.add(player);
  pause();
  warn(t("padLost", { name: usualName(player) }));
}

/** Back to the choice of riders, with the points as they stand. */
export function changeRiders() {
  seats.value = seats.value.map((seat) => ({ ...seat, ready: false }));
  isQuick = false;
  if (attempt(openRound)) go("join");
  else go("title");
}

/**
 * Splits the screen, and has two players join.
 * @param {"race" | "cup" | "outrun"} format
 * @param {boolean} [quick] One key each is enough to start.
 */
export function joinTwo(format, quick = false) {
  pickLevel(raceLevel());
  beginParty(format);
  isQuick = quick;
  padless.clear();
  seats.value = seats.value.map((seat) => ({ ...seat, joined: false, ready: false }));
  if (!attempt(() => (openRound(), dress()))) return go("title");
  /** @type {typeof pressToJoin} */
  const onPad = (player, action) => void (screenName() === "join" && pressToJoin(player, action));
  endings.push(startPair({ freePlayer, onPad, onLost: losePad }));
  go("join");
}

export function takeTurns() {
  pickLevel(raceLevel());
  beginParty("turns", typedNames.value.length);
  typedNames.value.forEach((name, player) =>
    change("party_player", { player, name: name.trim() || usualName(player) }),
  );
  void rideNextRound();
}

/** Scores the match or the turn that has just ended. */
export function showResults() {
  change("party_record");
  ads.noteFinish(false);
  go("party-results");
}

export function watchAgain() {
  change("party_start", { replay: true });
  push("rerun");
}

export function leaveParty() {
  go("title");
  push("party");
}
