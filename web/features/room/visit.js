// Joining a room, following it from round to round, and leaving it.
import { batch } from "@preact/signals";
import { call, change } from "../../bridge/bridge.js";
import { MOST_TRACK_CHARACTERS } from "../../protocol/rooms.js";
import { ROOM_INVITATION } from "../../services/ads/adapter.js";
import { ads, portal } from "../../services/ads/portal.js";
import { on } from "../../services/events.js";
import { drawFrame, openLevel, ride, runStatus } from "../../services/game.js";
import { attempt, warn } from "../../services/messages.js";
import { RoomSocket } from "../../services/online/room-socket.js";
import { go, screenName } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { forgetFinish, hearVerdict, noteFinish, sendFinish } from "./finishes.js";
import { ageHappenings, noteHappenings } from "./happenings.js";
import { hearPoses, seatRiders, sendPose } from "./riders.js";
import { happenings, isHost, line, me, room, say, secondsLeft, t } from "./state.js";

/** @import { RoomNews, RoomState } from "../../protocol/rooms.js" */

const LOOK_MS = 200;
// With no vowels a code spells no word, and none of these is mistaken for a digit.
const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ";
/** Going to any other screen leaves the room. */
const SCREENS_WITHIN = /^(room.*|play|pause|results|settings|keys|waiting)$/;

const NO_TRACK = { code: "", name: "" };

const visit = {
  /** When the phase ends, by this page's clock. */
  endsAt: 0,
  /** The host's. Its name is "" if it did not pass the server's filter. */
  track: NO_TRACK,
  /** Which stage of which level is open. */
  opened: "",
  /** What the portal was last told. */
  isJoinable: /** @type {boolean | undefined} */ (undefined),
  stops: /** @type {(() => void)[]} */ ([]),
};

const newCode = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(6)), (n) => CODE_LETTERS[n % CODE_LETTERS.length]).join("");

/** @param {string} [code] The address keeps it, so that a reload comes back to the room. */
function putInAddress(code) {
  const url = new URL(location.href);
  if (code) url.searchParams.set("room", code);
  else url.searchParams.delete("room");
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

/** @param {string} [code] Without one, it makes a new room. */
export function enterRoom(code = newCode()) {
  if (code === line.peek()?.code) return;
  leaveRoom();
  const onFarewell = (/** @type {import("../../protocol/rooms.js").Farewell} */ why) => {
    go("title");
    warn(t(why));
  };
  const socket = new RoomSocket(code, { onNews, onPoses: hearPoses, onFarewell });
  line.value = { code, socket };
  putInAddress(code);
  go("room-joining");
  const username = portal.username.peek();
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", tellIfAway);
  visit.stops = [
    () => clearInterval(timer),
    () => document.removeEventListener("visibilitychange", tellIfAway),
    socket.isUp.subscribe((isUp) => isUp && sendFinish(true)),
    // A portal may tell the player's name only after they have joined.
    portal.username.subscribe((name) => name !== username && socket.rejoin()),
    on("frame", sendPose),
    on("finish", noteFinish),
    on("screen", ({ name }) => SCREENS_WITHIN.test(name) || leaveRoom()),
    // A link or a dropped file may open something else.
    on("open", () => screenName() === "play" && runStatus().level !== room.peek()?.level.level && leaveRoom()),
  ];
}

function leaveRoom() {
  if (!line.peek()) return;
  say({ type: "leave" });
  line.peek()?.socket.close();
  visit.stops.forEach((stop) => stop());
  Object.assign(visit, { track: NO_TRACK, opened: "", isJoinable: undefined });
  batch(() => ([line.value, room.value, happenings.value] = [null, null, []]));
  forgetFinish();
  seatRiders();
  call("room_stage", { stage: 0, gated: false });
  putInAddress();
  ads.setRoom(null);
  // The same invitation may then come again.
  if (portal.invitation.peek().startsWith(ROOM_INVITATION)) portal.invitation.value = "";
}

const tellIfAway = () => say({ type: "away", away: document.hidden });

/** Nothing here waits for a frame, since a hidden page gets none. */
function look() {
  const state = room.peek();
  if (!state) return;
  const seconds = Math.max(Math.ceil((visit.endsAt - performance.now()) / 1000), 0);
  if (seconds !== secondsLeft.peek() && state.phase === "countdown") playSound(seconds ? "move" : "choose");
  secondsLeft.value = seconds;
  call("room_stage", { stage: state.stage, gated: state.phase === "countdown" && seconds > 0 });
  ageHappenings();
  seatRiders();
  sendPose();
  sendFinish();
}

/** @param {RoomNews} news */
function onNews(news) {
  if (news.type === "room") follow(news);
  else if (news.type === "track") visit.track = news;
  else if (news.type === "finish") hearVerdict(news);
}

/** @param {{ you: number, now: number, room: RoomState }} news */
function follow({ you, now, room: state }) {
  const before = room.peek();
  // The message that came quickest gives the truest end.
  const endsAt = performance.now() + state.endsAt - now;
  visit.endsAt = state.endsAt === before?.endsAt ? Math.min(visit.endsAt, endsAt) : endsAt;
  room.value = { ...state, you };
  if (before) noteHappenings(state, before);
  const wanted = [state.stage, state.level.level, state.level.content].join();
  const isNewStage = wanted !== visit.opened;
  visit.opened = wanted;
  if (isNewStage) forgetFinish();
  look();
  if (isNewStage || (state.phase !== before?.phase && state.phase === "podium")) show(state, isNewStage);
  if (document.hidden !== me()?.away) tellIfAway();
  const isJoinable = state.players.filter(({ here }) => here).length < state.seats;
  const code = line.peek()?.code;
  if (code && isJoinable !== visit.isJoinable)
    ads.setRoom({ id: code, invitation: ROOM_INVITATION + code, isJoinable });
  visit.isJoinable = isJoinable;
}

/** @type {(state: RoomState, isNewStage: boolean) => void} */
function show({ phase, level }, isNewStage) {
  const openTrack = () => change("room_track", { name: visit.track.name || t("hostsTrack") }, visit.track.code);
  const open = level.mode === "custom" ? openTrack : () => openLevel(level.level);
  const isOpen = attempt(isNewStage ? open : () => change("restart"));
  if (phase === "podium") go("room-podium");
  // Some portals want a click before the first ride.
  else if (!isOpen || (phase === "lobby" && isHost()) || (ads.wantsPreroll && screenName() === "room-joining"))
    go("room");
  else ride();
  drawFrame();
}

/** @param {{ id: string, content: string, name: string }} track One of the host's own. */
export const pickTrack = ({ id, content, name }) =>
  attempt(() => {
    const track = call("track_code", { id });
    if (track.length > MOST_TRACK_CHARACTERS) warn(t("trackTooLarge"));
    else say({ type: "pick", track, content, name });
  });
