// Opens the challenge, the track or the room in the page's address, in a portal's invitation or in a pasted text.
import { signal } from "@preact/signals";
import { Refusal, call } from "../bridge/bridge.js";
import { SHORT_CODE } from "../protocol/boards.js";
import { ROOM_INVITATION } from "./ads/adapter.js";
import { ads, portal } from "./ads/portal.js";
import { on } from "./events.js";
import { ride, runStatus } from "./game.js";
import { attemptJob, toast, warn } from "./messages.js";
import { online, openRoom, serverUrl } from "./online/part.js";
import { openChallenge, standingChallenge } from "./replays/rivalry.js";
import { verifyText } from "./replays/verify.js";
import { watchReplay } from "./replays/watching.js";
import { back, push, screenName, withLater } from "./screens.js";
import { translateProblem, wordsOf } from "./text.js";
import { offerTrack, receiveTrack } from "./tracks.js";

const t = wordsOf("challenge");

const QUIET_CHECK_MS = 1000;

/** @param {string} text */
const holdsChallenge = (text) => call("challenge_recognise", {}, text);

/** The share of a challenge that has been verified. */
export const checkProgress = signal(0);
/** @type {AbortController | undefined} */
let checking;

export const cancelCheck = () => checking?.abort();

/** Takes the link out of the address, so that a reload does not bring it back. */
function forgetLink() {
  try {
    history.replaceState(history.state, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

/** @param {string} level The link stays until another level opens, or a ride begins or ends with no challenge left. */
function forgetLinkAfter(level) {
  const check = () => {
    if (runStatus().level === level && standingChallenge()) return;
    stops.forEach((stop) => stop());
    forgetLink();
  };
  const stops = [on("open", check), on("finish", check)];
}

/** @type {(outcome: import("./replays/verify.js").Verdict, watches: boolean) => void} */
function openVerified({ verdict, ranked }, watches) {
  const { error, unranked } = call("verify_explain");
  if (verdict === "mismatch") throw new Refusal(t("mismatch"));
  if (verdict === "unreadable") throw new Refusal(error);
  const run = call("keep_verified", { keep: !watches });
  if (watches) {
    // The viewer opens over whatever was in hand.
    if (["loading", "checking"].includes(screenName())) back();
    watchReplay(run.text);
  } else {
    openChallenge(run);
    ride();
  }
  if (holdsChallenge(location.hash) || SHORT_CODE.test(location.hash)) forgetLinkAfter(runStatus().level);
  const reason = unranked ? translateProblem(unranked) : "";
  toast(t(verdict !== "verified" ? "otherVersion" : ranked ? "verified" : "unranked", { reason }));
}

/**
 * Verifies the code in a text and races its run. A long check opens a screen with its progress, and leaving that
 * screen cancels it. Resolves once the race is on or that screen is open, and to false if neither came about.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
function acceptChallenge(text, watches = false) {
  cancelCheck();
  const { signal } = (checking = new AbortController());
  const onProgress = (/** @type {number} */ share) => (checkProgress.value = share);
  onProgress(0);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      if (screenName() !== "checking") push("checking");
      resolve(true);
    }, QUIET_CHECK_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    const finish = (/** @type {boolean} */ raced) => {
      clearTimeout(timer);
      if (!raced && !signal.aborted && screenName() === "checking") back();
      resolve(raced);
    };
    const job = () => verifyText(text, { use: (verdict) => openVerified(verdict, watches), onProgress, signal });
    attemptJob(job).then(finish, reject);
  });
}

/** @param {string} text A room's code, its link or a portal's invitation. Without a server, none is one. */
function roomIn(text) {
  const code = /(?:^|^room\.|[?&]room=)([a-z]{6})(?:$|[&#\s])/i.exec(text.trim())?.[1].toUpperCase();
  return serverUrl && (code || text === ROOM_INVITATION) ? { code } : undefined;
}

/** @param {string} text */
async function offerRoom(text) {
  const room = roomIn(text);
  // Behind the loading screen there is nothing yet to wait in front of.
  if (room && screenName() === "loading") await online.get();
  if (room) await openRoom(room.code);
  return Boolean(room);
}

/**
 * The long code behind a short one, and any other text as it is. It is "" once the player has been told why not.
 * @param {string} text
 */
async function inFull(text) {
  if (!SHORT_CODE.test(text)) return text;
  let long = "";
  if (serverUrl) await attemptJob(async () => (long = await (await online.get()).lengthen(text)));
  else warn(t("shortOffline"));
  return long;
}

/** @param {string} pasted */
export async function openPasted(pasted) {
  const text = await inFull(pasted);
  if (pasted && !text) return;
  if (offerTrack(text) || (await offerRoom(text))) return;
  if (!holdsChallenge(text)) return warn(t("noCode"));
  await ads.atBreak(true);
  await acceptChallenge(text);
}

async function openAddress() {
  const [hash, search] = [await inFull(location.hash), location.search];
  if (holdsChallenge(hash)) return acceptChallenge(hash, new URLSearchParams(search).has("watch"));
  const isOpen = call("track_recognise", {}, hash) && receiveTrack(hash);
  if (isOpen) forgetLink();
  return isOpen;
}

async function openInvitation() {
  const code = await inFull(portal.invitation.value);
  if (code.startsWith(ROOM_INVITATION)) return offerRoom(code);
  return Boolean(code) && (offerTrack(code) || acceptChallenge(code));
}

export const hasLink = () => Boolean(location.hash || portal.invitation.value || roomIn(location.search));

/** Opens the link that the player came by, and resolves to whether it has opened a screen. */
export async function startLinks() {
  let first = portal.invitation.value;
  portal.invitation.subscribe((code) => {
    if (code && code !== first && screenName() !== "loading") void withLater(openInvitation);
    first = code;
  });
  addEventListener("hashchange", () => withLater(openAddress));
  return (await openAddress()) || (await offerRoom(location.search)) || openInvitation();
}
