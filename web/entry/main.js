// The page's entry: load the game, start each service, and open the first screen.
import "./styles.css";
import { call, connectBridge } from "../bridge/bridge.js";
import { ads } from "../services/ads/portal.js";
import { startDate } from "../services/date.js";
import { sleep } from "../services/downloads.js";
import { drawFrame, failure, openLevel, ride, startGame } from "../services/game.js";
import { startHudWords } from "../services/hud-words.js";
import { startKeyboard } from "../services/input/keyboard.js";
import { startPads } from "../services/input/pad.js";
import { startPointer } from "../services/input/pointer.js";
import { later } from "../services/later.js";
import { career } from "../services/levels.js";
import { hasLink, startLinks } from "../services/links.js";
import { warn } from "../services/messages.js";
import { openAccountsStore, startMirror } from "../services/mirror.js";
import { startMissions } from "../services/missions.js";
import { online, serverUrl } from "../services/online/part.js";
import { startGhosts } from "../services/replays/ghosts.js";
import { startRivalry } from "../services/replays/rivalry.js";
import { startReports } from "../services/reports.js";
import { addScreens, go } from "../services/screens.js";
import { followLanguage, isBench, startSettings } from "../services/settings.js";
import { findSpeaker, startSound } from "../services/sound.js";
import { wordsOf } from "../services/text.js";
import { startTracks } from "../services/tracks.js";
import { startPage } from "../ui/page.jsx";
import { startSaveWarnings } from "../ui/save-state.jsx";
import { publishApi } from "./api.js";
import { hideLoading, loadGame } from "./loading.js";
import { SCREENS } from "./screens.js";

const t = wordsOf("main");

const query = new URLSearchParams(location.search);
const wantsTwo = query.get("players") === "2";
const DEFAULT_BENCH_BULLETS = 20000;
// After this long the game starts in English if its language has not come, and window.hailrider is published even if
// the later part has not.
const LONGEST_WAIT_MS = 3000;

/** @param {Promise<unknown>} download */
const waitBriefly = (download) => Promise.race([download.catch(() => {}), sleep(LONGEST_WAIT_MS)]);

/** The level that the address asks for, if the player may ride it. */
function requestedLevel() {
  const level = query.get("level");
  if (level === null) return undefined;
  const access = call("level_access", { level });
  if (access?.unlocked) return access.id;
  warn(t(access ? "locked" : "unknown", { level }));
  return undefined;
}

/** Only a newcomer's first ride can do without the later part. */
const needsLater = () =>
  !career().isNewcomer || hasLink() || query.has("level") || isBench || wantsTwo || ads.wantsPreroll;

async function openFirstScreen() {
  openLevel(requestedLevel() ?? career().suggested);
  if (isBench) {
    const count = Number(query.get("count") ?? DEFAULT_BENCH_BULLETS) || 1;
    call("bench_bullets", { count, fight: query.get("sizes") === "boss" });
    return go("bench");
  }
  if (await startLinks()) return;
  if (wantsTwo) return later.contents.value?.joinTwo("race", true);
  return (career().isNewcomer || query.has("level")) && !ads.wantsPreroll ? ride() : go("title");
}

/** Listeners hear of an event in the order in which they are started here. */
function startServices() {
  addScreens(SCREENS);
  startSettings();
  startHudWords();
  startPads(); // before the game's loop, so that each frame sees the pad as it is now
  startGame();
  startKeyboard(); // before the page, since it lets go of the controls that a new screen then takes
  startPage();
  startPointer();
  startSound();
  startDate();
  startReports();
  startMissions();
  startSaveWarnings();
  startTracks();
  startRivalry(); // before ghosts, so that the challenger's name is there to be lettered
  startGhosts();
}

async function main() {
  const loading = loadGame();
  findSpeaker();
  connectBridge(await loading);
  call("start");
  await openAccountsStore();
  startServices();
  await waitBriefly(startMirror());
  await Promise.all([waitBriefly(followLanguage()), needsLater() && later.get()]);
  // A save that was slow to load may have come in the meantime.
  if (needsLater()) await later.get();
  await openFirstScreen();
  drawFrame();
  hideLoading();
  await waitBriefly((serverUrl ? online : later).get());
  publishApi();
}

main().catch((error) => (failure.value = error));
