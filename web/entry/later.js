// The entry of the script that services/later.js fetches: the files that the wasm leaves out, most screens, and some words.
import assets from "#later-assets";
import styles from "#later-styles";
import words from "#later-words";
import { call, noteChange } from "../bridge/bridge.js";
import { Ending } from "../features/campaign/ending.jsx";
import { Levels } from "../features/campaign/levels.jsx";
import { Skip } from "../features/campaign/skip.jsx";
import { Calendar } from "../features/career/calendar.jsx";
import { Missions } from "../features/career/missions.jsx";
import { Outrun } from "../features/career/outrun.jsx";
import { SelfTestReport, SelfTestRide } from "../features/debug/self-test.jsx";
import { Join } from "../features/duo/join.jsx";
import { PairKeys } from "../features/duo/keys.jsx";
import { MatchScreen, Rerun } from "../features/duo/match.jsx";
import { PartyMenu, PartyNames } from "../features/duo/menu.jsx";
import { PartyPause, PartyPodium, PartyResults } from "../features/duo/results.jsx";
import { Turn } from "../features/duo/turn.jsx";
import { EditorScreen } from "../features/editor/editor.jsx";
import { ShareTrack } from "../features/editor/share.jsx";
import { TestRide } from "../features/editor/test-ride.jsx";
import { OpenTrack, Remix, Tracks } from "../features/editor/tracks.jsx";
import { Garage } from "../features/garage/garage.jsx";
import { Bin } from "../features/library/bin.jsx";
import { Library } from "../features/library/library.jsx";
import { More } from "../features/more/more.jsx";
import { Challenge, Checking, EnterCode } from "../features/racing/challenge.jsx";
import { GhostPicker } from "../features/racing/ghost-picker.jsx";
import { Sectors } from "../features/ride/sectors.jsx";
import { Keys } from "../features/settings/keys.jsx";
import { Settings } from "../features/settings/settings.jsx";
import { Title } from "../features/title/title.jsx";
import { RideTools as TuningTools } from "../features/tuning/panel.jsx";
import { watchAssets } from "../features/tuning/reload.jsx";
import { Clip } from "../features/viewer/clip.jsx";
import { Viewer } from "../features/viewer/viewer.jsx";
import { breathe } from "../services/slices.js";
import { addWords } from "../services/text.js";
import { isDev } from "../services/tuning.js";
import { RIDING } from "./screens.js";

export { placePosition } from "../features/campaign/places.js";
export { default as placesUrl } from "../features/campaign/places.avif";
export { Podium } from "../ui/podium.jsx";
export { NextPrize } from "../features/ride/prize.jsx";
export { Suggestion } from "../features/ride/suggestions.jsx";
export { joinTwo } from "../features/duo/party.js";
export { NameField } from "../ui/name.jsx";
export const RideTools = HAILRIDER_TOOLS ? TuningTools : undefined;

export const SCREENS = /** @type {const} */ ({
  title: { View: Title, live: true, camera: "showcase" },
  more: { View: More },
  levels: { View: Levels },
  skip: { View: Skip },
  ending: { View: Ending, live: true, camera: "showcase" },
  outrun: { View: Outrun },
  calendar: { View: Calendar },
  missions: { View: Missions, camera: "showcase" },
  garage: { View: Garage, live: true, camera: "showcase" },
  settings: { View: Settings },
  keys: { View: Keys },
  party: { View: PartyMenu },
  "party-names": { View: PartyNames },
  "party-keys": { View: PairKeys },
  join: { View: Join, live: true, rides: true },
  match: { View: MatchScreen, ...RIDING, standsFor: "play" },
  turn: { View: Turn, ...RIDING, standsFor: "play" },
  rerun: { View: Rerun, live: true, hud: true },
  "party-pause": { View: PartyPause, live: false, leadsHome: true, standsFor: "pause" },
  "party-results": { View: PartyResults, live: true, leadsHome: true, standsFor: "results" },
  "party-podium": { View: PartyPodium },
  sectors: { View: Sectors },
  ghosts: { View: GhostPicker },
  challenge: { View: Challenge, live: false },
  "enter-code": { View: EnterCode },
  checking: { View: Checking, live: false },
  replay: { View: Viewer, live: true, hud: true },
  clip: { View: Clip, live: true },
  library: { View: Library, live: false },
  bin: { View: Bin },
  tracks: { View: Tracks },
  remix: { View: Remix },
  "open-track": { View: OpenTrack },
  "share-track": { View: ShareTrack, live: false },
  editor: { View: EditorScreen, live: true },
  "test-ride": { View: TestRide, ...RIDING },
  "self-test-ride": { View: SelfTestRide, live: true, hud: true, camera: "chase" },
  "self-test": { View: SelfTestReport, live: false },
});

/** A ride may be under way, so it takes a breath on each side of its work. */
export async function install() {
  await breathe();
  for (const [path, text] of Object.entries(assets)) call("bring_asset", { path }, text);
  await breathe();
  addWords(words);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  noteChange();
  if (HAILRIDER_TOOLS && isDev) watchAssets();
}
