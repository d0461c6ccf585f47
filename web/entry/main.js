// The page's entry: load the game, start each part, and open the first screen.
import "../ui/ui.css";
import "./page.css";
import { said } from "../services/ads/portal.js";
import { publishApi } from "./api.js";
import { call, connectBridge } from "../bridge/bridge.js";
import { start as startCareer } from "../features/career/index.js";
import "../features/editor/editor.css";
import { ads, drawFrame, openLevel, ride, startGame } from "../services/game.js";
import { launchers } from "../services/events.js";
import "../services/hud-words.js";
import { startDevices } from "../services/input/device.js";
import { startKeyboard } from "../services/input/keyboard.js";
import { startPads } from "../services/input/pad.js";
import { startPointer } from "../services/input/pointer.js";
import { fetchLater, withLater } from "../services/later.js";
import { career, findLevel, isOutrun } from "../services/levels.js";
import { start as startLibrary } from "../features/library/index.js";
import { hideLoading, loadGame, showFailure } from "./loading.js";
import { start as startReplays } from "../features/racing/index.js";
import { startReports } from "../services/reports.js";
import "../features/ride/index.js";
import { startSettings } from "../services/settings.js";
import { findSpeaker, startSound } from "../services/sound.js";
import { startMirror } from "../services/mirror.js";
import { openStore } from "../services/store/store.js";
import { wordsOf } from "../services/text.js";
import "../features/tuning/tuning.css";
import { toast } from "../ui/dom.js";
import { go } from "../services/screens.js";
import { start as startWorkshop } from "../features/viewer/index.js";

const t = wordsOf("main");

const query = new URLSearchParams(location.search);
const FIRST_LEVEL = "01"; // the only one that the wasm holds
const DEFAULT_BENCH_BULLETS = 20000;

/** The level that the address asks for, if the player may ride it. */
function requestedLevel() {
  const id = query.get("level");
  if (id === null) return undefined;
  if (isOutrun(id) && call("outrun").unlocked) return id;
  const level = findLevel(id);
  if (level?.unlocked) return level.id;
  toast(t(level || isOutrun(id) ? "locked" : "unknown", { level: id }), { problem: true });
  return undefined;
}

async function openFirstScreen() {
  const isAsked = location.hash || query.has("level") || query.has("bench") || said.invitation;
  if (isAsked || career().suggested !== FIRST_LEVEL || career().latest || ads.wantsPreroll) await fetchLater();
  openLevel(requestedLevel() ?? career().suggested);
  if (query.get("bench") === "bullets") {
    const count = Number(query.get("count") ?? DEFAULT_BENCH_BULLETS) || 1;
    call("bench_bullets", { count, fight: query.get("sizes") === "boss" });
    return go("bench");
  }
  for (const launch of launchers) if (await launch()) return;
  const isNewcomer = !career().latest;
  return (isNewcomer || query.has("level")) && !ads.wantsPreroll ? ride() : go("title");
}

async function main() {
  const loading = loadGame();
  findSpeaker();
  connectBridge(await loading);
  call("start");
  await openStore();
  startDevices();
  await startSettings(query);
  startPads(); // before the game's loop, so that each frame sees the pad as it is now
  startGame();
  startKeyboard();
  startPointer();
  startSound();
  startReports();
  startMirror();
  // Of two messages at a finish, the later stays, and a warning about saves matters more than a mission.
  for (const start of [startCareer, startLibrary, startReplays, startWorkshop]) await start();
  await openFirstScreen();
  drawFrame();
  hideLoading();
  await withLater(() => {});
  publishApi();
}

main().catch(showFailure);
