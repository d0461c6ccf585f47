// Everything that the title, the pause menu and the results lead to. More lists all of a menu's rows, and the menu itself
// shows only the few that are up front or pinned. To add a way in, add a row here and its label to the words.
import { call, change, read } from "../bridge/bridge.js";
import { ads } from "../services/ads/portal.js";
import { playLevel, runStatus } from "../services/game.js";
import { restartWithHelp } from "../services/landing-help.js";
import { campaignLevels, career, findLevel, levelBest } from "../services/levels.js";
import { toast, warn } from "../services/messages.js";
import { online, openRoom, serverUrl } from "../services/online/part.js";
import { raceOwnRun } from "../services/replays/ghosts.js";
import { switchPractice } from "../services/replays/practice.js";
import { awaitsReply, standingChallenge, takeUpChallenge } from "../services/replays/rivalry.js";
import { shareRun } from "../services/replays/sharing.js";
import { canMakeClips, clipOwnRun, compareOwnRun, watchOwnRun, watchStored } from "../services/replays/watching.js";
import { back, go, push, whenFetched } from "../services/screens.js";
import { setSetting, storedSettings } from "../services/store/store.js";
import { wordsOf } from "../services/text.js";
import { listTracks, newTrack, remixLevel } from "../services/tracks.js";
import { PROVING_GROUND, isDev, isPanelOpen, isTuned } from "../services/tuning.js";

const t = wordsOf("destinations");

/** @typedef {{ menu: "title" | "pause" | "results", result?: Reply<"record_run"> }} Origin Only the results have a result. */

/**
 * @typedef {object} Destination
 * @property {Parameters<typeof t>[0]} id It is the button's id, and the key of its label.
 * @property {import("./icons.jsx").IconName} icon
 * @property {Origin["menu"][]} menus
 * @property {(origin: Origin) => unknown} open
 * @property {() => Partial<{ label: string, icon: import("./icons.jsx").IconName, badge: string }>} [face] What differs just now.
 * @property {(origin: Origin) => unknown} [isOffered] Left out, it always is.
 * @property {() => unknown} [isUpFront] The title shows it. After one level, six buttons at most may be there in all.
 */

/** @type {Origin["menu"][][]} */
const [TITLE, PAUSE, RESULTS, RIDING, BETWEEN_RIDES, EVERY_MENU] = [
  ["title"],
  ["pause"],
  ["results"],
  ["pause", "results"],
  ["title", "results"],
  ["title", "pause", "results"],
];

/** The daily course is introduced, and joins the title, once this many levels are finished. */
export const DAILY_LEVELS = 5;

export const levelsFinished = () => campaignLevels().filter(({ finished }) => finished).length;

/** Whether the coins would buy something for the vehicle just now in play. */
export const garageHasOffer = () => read("garage_has_offer", { kind: runStatus().vehicle });

/** @param {Origin} origin The garage takes the scene for its preview, so after a run there is no way back. */
function openGarage({ result }) {
  const { vehicle, level } = runStatus();
  (result ? go : push)("garage", {
    vehicle,
    level: result?.next || level || career().suggested,
    afterRun: Boolean(result),
  });
}

function openOutrun() {
  const { unlocked, opener } = read("outrun");
  if (unlocked) push("outrun");
  else warn(t("outrunLocked", { level: opener }));
}

function openEditor() {
  const hasTracks = listTracks({ from: 0, most: 0 }).count > 0 || call("store_library").binned > 0;
  if (hasTracks) push("tracks");
  else void newTrack();
}

function tune() {
  isPanelOpen.value = true;
  back();
}

function raceChallenger() {
  const challenge = standingChallenge();
  if (challenge) void takeUpChallenge(challenge);
}

function latestBestReplay() {
  const level = findLevel(career().latest);
  return (level && levelBest(level.id)?.replay) ?? "";
}

/** @type {WeakSet<object>} The results whose coins have been doubled. */
const doubled = new WeakSet();

/** @param {Origin} origin */
async function doubleCoins({ result }) {
  if (!result) return;
  call("stake_coins");
  await ads.reward(() => {
    doubled.add(result);
    if (change("double_coins")) toast(t("doubled", { coins: result.earned }));
  });
  if (!doubled.has(result)) warn(t("notDoubled"));
}

/** @type {Record<"play" | "thisRun" | "make", Destination[]>} By their headings under More. */
export const DESTINATIONS = {
  play: [
    { id: "home", icon: "home", menus: RIDING, open: () => go("title") },
    { id: "levels", icon: "grid", menus: EVERY_MENU, open: () => push("levels", {}), isUpFront: () => true },
    { id: "two-players", icon: "pair", menus: EVERY_MENU, open: () => push("party"), isUpFront: () => true },
    {
      id: "play-online",
      icon: "globe",
      menus: EVERY_MENU,
      open: () => openRoom(),
      isOffered: () => serverUrl,
      isUpFront: () => true,
    },
    {
      id: "race-challenge",
      icon: "flag",
      menus: TITLE,
      open: raceChallenger,
      isOffered: standingChallenge,
      isUpFront: () => true,
    },
    {
      id: "garage",
      icon: "bike",
      menus: BETWEEN_RIDES,
      open: openGarage,
      face: () => (garageHasOffer() ? { badge: t("fresh") } : {}),
      isUpFront: () => !standingChallenge(),
    },
    {
      id: "outrun",
      icon: "bolt",
      menus: BETWEEN_RIDES,
      open: openOutrun,
      face: () => (read("outrun").unlocked ? {} : { icon: "lock" }),
      isUpFront: () => read("outrun").unlocked,
    },
    {
      id: "daily",
      icon: "sun",
      menus: BETWEEN_RIDES,
      open: () => playLevel(career().daily),
      isUpFront: () => levelsFinished() >= DAILY_LEVELS,
    },
    {
      id: "leaderboard",
      icon: "chart",
      menus: EVERY_MENU,
      open: () => whenFetched(online, () => push("board")),
      isOffered: () => serverUrl,
    },
    { id: "calendar", icon: "calendar", menus: BETWEEN_RIDES, open: () => push("calendar") },
    { id: "missions", icon: "star", menus: BETWEEN_RIDES, open: () => push("missions") },
    { id: "enter-code", icon: "link", menus: TITLE, open: () => push("enter-code") },
    { id: "settings", icon: "sliders", menus: EVERY_MENU, open: () => push("settings", {}) },
  ],
  thisRun: [
    { id: "watch-replay", icon: "film", menus: RESULTS, open: watchOwnRun },
    { id: "race-run", icon: "flag", menus: RESULTS, open: () => raceOwnRun("last", t("lastRun")) },
    {
      id: "challenge",
      icon: "link",
      menus: RESULTS,
      open: () => shareRun({ own: true, mine: true }),
      face: () => (awaitsReply() ? { label: t("reply") } : {}),
    },
    { id: "clip", icon: "scissors", menus: RESULTS, open: clipOwnRun, isOffered: canMakeClips },
    { id: "compare", icon: "chart", menus: RESULTS, open: compareOwnRun },
    {
      id: "sectors",
      icon: "clock",
      menus: RESULTS,
      open: () => push("sectors"),
      isOffered: ({ result }) => result?.finished && !result.distance,
    },
    {
      id: "double-coins",
      icon: "film",
      menus: RESULTS,
      open: doubleCoins,
      isOffered: ({ result }) => result?.canDouble && result.earned > 0 && !doubled.has(result) && ads.canReward(),
    },
    {
      id: "landing-help",
      icon: "restart",
      menus: PAUSE,
      open: restartWithHelp,
      isOffered: () => runStatus().offersLandingHelp,
    },
    {
      id: "skip",
      icon: "next",
      menus: PAUSE,
      open: () => push("skip", { level: runStatus().level }),
      isOffered: () => findLevel(runStatus().level)?.canSkip,
    },
  ],
  make: [
    {
      id: "practice",
      icon: "rewind",
      menus: EVERY_MENU,
      open: switchPractice,
      face: () => (runStatus().practising ? { label: t("endPractice"), icon: "stop" } : {}),
    },
    { id: "ghosts", icon: "ghost", menus: EVERY_MENU, open: () => push("ghosts", {}) },
    { id: "replays", icon: "reel", menus: EVERY_MENU, open: () => push("library", { level: runStatus().level }) },
    {
      id: "watch-best",
      icon: "film",
      menus: TITLE,
      open: () => watchStored(latestBestReplay()),
      isOffered: latestBestReplay,
    },
    {
      id: "editor",
      icon: "pencil",
      menus: BETWEEN_RIDES,
      open: openEditor,
      isOffered: () => runStatus().mode !== "custom",
    },
    {
      id: "tracks",
      icon: "pencil",
      menus: RIDING,
      open: () => push("tracks", {}),
      isOffered: () => runStatus().mode === "custom",
    },
    {
      id: "remix",
      icon: "pencil",
      menus: PAUSE,
      open: () => remixLevel(runStatus().level),
      isOffered: () => runStatus().mode === "campaign",
    },
    {
      id: "proving-ground",
      icon: "flag",
      menus: TITLE,
      open: () => playLevel(PROVING_GROUND),
      isOffered: () => HAILRIDER_TOOLS,
    },
    {
      id: "pause-tune",
      icon: "sliders",
      menus: PAUSE,
      open: tune,
      isOffered: () => HAILRIDER_TOOLS && (isDev || runStatus().level === PROVING_GROUND || isTuned()),
    },
  ],
};

/** @type {(origin: Origin, rows?: Destination[]) => Destination[]} */
export const offeredAt = (origin, rows = Object.values(DESTINATIONS).flat()) =>
  rows.filter(({ menus, isOffered }) => menus.includes(origin.menu) && (!isOffered || isOffered(origin)));

/** @param {Destination} destination */
export const faceOf = ({ id, icon, face }) => ({ label: t(id), icon, badge: "", ...face?.() });

/** @param {Destination} destination */
export const isPinned = ({ id }) => storedSettings.value[`pin.${id}`] === true;

/** @param {Destination} destination */
export const togglePin = (destination) => setSetting(`pin.${destination.id}`, !isPinned(destination));
