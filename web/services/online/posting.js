// Posts the player's best runs, once they have said yes. A run waits in the save until the server has answered for it.
import { computed } from "@preact/signals";
import { call, read } from "../../bridge/bridge.js";
import { on } from "../events.js";
import { runStatus } from "../game.js";
import { career } from "../levels.js";
import { race } from "../replays/ghosts.js";
import { listReplays } from "../store/replays.js";
import { setSetting, storedSettings } from "../store/store.js";
import { findTrack, listTracks } from "../tracks.js";
import { boardOnShow, isEntry, noteStanding, refreshStanding, standings } from "./boards.js";
import { existingKey, playerKey, playerName } from "./player.js";
import { ServerRefusal, ask } from "./requests.js";

/** @typedef {import("../store/replays.js").ReplayEntry} ReplayEntry */

// A setting holds this many ids.
const MOST_LISTED = 200;
const RETRY_MS = { first: 5000, longest: 300_000 };
const TYPING_MS = 2000;

/** Whether the player posts their times. It is undefined until they have been asked. */
export const postsTimes = computed(() => {
  const answer = storedSettings.value.postsTimes;
  return typeof answer === "boolean" ? answer : undefined;
});

/** @param {"outbox" | "sharedTracks"} key The ids of the replays that wait, or the contents of tracks. */
function storedIds(key) {
  const list = storedSettings.value[key];
  return /** @type {string[]} */ (Array.isArray(list) ? list.filter((id) => /^[0-9a-f]{16}$/.test(id)) : []);
}

/** @type {(key: Parameters<typeof storedIds>[0], ids: string[]) => void} */
const addIds = (key, ids) => setSetting(key, [...new Set([...storedIds(key), ...ids])].slice(-MOST_LISTED));

/** @type {Map<string, string>} The board of each replay that was put up on this visit. */
const boardsOfRuns = new Map();
/** Replays that this server could not take. They wait for the next visit. */
const setAside = new Set();

/** A run carries its track, so one of the player's own stays on their device until they have shared it. */
function isPrivateTrack() {
  const { content } = race();
  const isOwn = listTracks().rows.some((track) => track.own && track.content === content);
  return runStatus().mode === "custom" && isOwn && !storedIds("sharedTracks").includes(content);
}

/** @param {Pick<ReplayEntry, "mode" | "level">} run */
const isOpenToday = ({ mode, level }) =>
  mode === "daily" ? level === career().daily : mode !== "outrun" || level === read("outrun").today;

/** Whether the level on show has a board that takes runs just now. */
export const takesRuns = () => isOpenToday(runStatus()) && !isPrivateTrack();

/** @param {ReplayEntry} entry */
const isStarterBest = (entry) =>
  entry.own && entry.bestTime && entry.loadout.length === 0 && !entry.outdated && !entry.unranked;

/** The id of the player's best replay on starter vehicles on the level on show, if its board would take it. */
export function bestOnShow() {
  const { level, mode } = runStatus();
  const content = mode === "custom" ? race().content : undefined;
  return takesRuns() ? listReplays({ level, content, most: 8 }).rows.find(isStarterBest)?.id : undefined;
}

/** @param {string} id */
async function post(id) {
  const text = call("store_replay_text", { id });
  const board = text && (boardsOfRuns.get(id) ?? call("store_replay", { id })?.level);
  /** @type {Parameters<typeof noteStanding>[1]} */
  let outcome = null;
  try {
    const body = text && { ...JSON.parse(text), name: playerName() };
    if (body) outcome = await ask("POST", "runs", { key: playerKey(), body });
    if (body && !isEntry(outcome)) throw new ServerRefusal("other-version");
  } catch (error) {
    if (!(error instanceof ServerRefusal)) throw error;
    outcome = error;
  }
  if (board) noteStanding(board, outcome);
  if (!(outcome instanceof ServerRefusal && outcome.mayPass))
    return setSetting(
      "outbox",
      storedIds("outbox").filter((other) => other !== id),
    );
  if (["down", "too-often", "busy"].includes(outcome.code)) throw outcome;
  setAside.add(id);
}

async function sendName() {
  const name = playerName();
  if (storedSettings.value.postedName === name) return;
  await ask("PUT", "me", { key: playerKey(), body: { name } });
  setSetting("postedName", name);
}

/** The latest goes first, since the player may be looking at its results. */
const nextToPost = () => postsTimes.value && storedIds("outbox").findLast((id) => !setAside.has(id));

let sending = Promise.resolve();
let retryMs = RETRY_MS.first;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Sends all that waits, one thing at a time. If the server is down, it tries again after a longer and longer time. */
function sendSoon(delayMs = 0) {
  async function send() {
    try {
      for (let id; (id = nextToPost());) await post(id);
      if (postsTimes.value) await sendName();
      retryMs = RETRY_MS.first;
    } catch (error) {
      if (!(error instanceof ServerRefusal)) return reportError(error);
      for (const id of storedIds("outbox")) if (boardsOfRuns.has(id)) noteStanding(boardsOfRuns.get(id) ?? "", error);
      sendSoon(retryMs);
      retryMs = Math.min(2 * retryMs, RETRY_MS.longest);
    }
  }
  clearTimeout(timer);
  timer = setTimeout(() => (sending = sending.then(send)), delayMs);
}

function postAfterFinish() {
  const [id, board] = [postsTimes.value && bestOnShow(), boardOnShow()];
  if (!id) return;
  if (boardsOfRuns.has(id) && !storedIds("outbox").includes(id)) return void refreshStanding(board);
  boardsOfRuns.set(id, board);
  noteStanding(board, undefined);
  addIds("outbox", [id]);
  sendSoon();
}

/** Says yes, and posts the records that the player has already. */
export function startPosting() {
  const isWanted = (/** @type {ReplayEntry} */ run) => isStarterBest(run) && run.mode !== "custom" && isOpenToday(run);
  const records = listReplays({ most: 2 * MOST_LISTED }).rows.filter(isWanted);
  const last = bestOnShow();
  for (const { id, level } of records) boardsOfRuns.set(id, level);
  if (last) boardsOfRuns.set(last, boardOnShow());
  setSetting("outbox", []);
  addIds("outbox", [...records.map(({ id }) => id).filter((id) => id !== last), ...(last ? [last] : [])]);
  playerKey();
  setSetting("postsTimes", true);
  sendSoon();
}

export function stopPosting() {
  setSetting("postsTimes", false);
  setSetting("outbox", []);
}

/** Stops posting, and removes all of the player's runs and short codes from the server. */
export async function removeAllMine() {
  stopPosting();
  // A run that is on its way would otherwise arrive afterwards.
  await sending;
  const key = existingKey();
  while (key && (await ask("DELETE", "me", { key }))?.done === false);
  boardsOfRuns.clear();
  standings.value = {};
}

export function startOutbox() {
  on("finish", postAfterFinish);
  on("screen", ({ name, props }) => {
    const track = name === "share-track" && findTrack(/** @type {{ id: string }} */ (props).id);
    if (track) addIds("sharedTracks", [track.content]);
  });
  addEventListener("online", () => sendSoon());
  const name = computed(() => postsTimes.value && existingKey() && playerName());
  name.subscribe(() => sendSoon(TYPING_MS));
  sendSoon();
}
