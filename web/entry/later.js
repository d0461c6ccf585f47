// The script that later.js fetches.
import assets from "#later-assets";
import { call } from "../bridge/bridge.js";
import "../features/career/calendar.js";
import { start as startEditor } from "../features/editor/index.js";
import "../features/garage/screen.js";
import "../features/racing/ghost-picker.js";
import { breathe } from "../services/slices.js";
import "../features/settings/keys.js";
import "../features/campaign/levels.js";
import "../features/settings/settings.js";
import { start as startSelfTest } from "../features/debug/self-test.js";
import { start as startTuning } from "../features/tuning/index.js";

export { offerTrack } from "../services/tracks.js";
export { openLibrary, showInLibrary } from "../features/library/screen.js";

/** A ride may be under way, so it takes a breath between steps. */
export async function start() {
  await breathe();
  for (const [path, text] of Object.entries(assets)) call("bring_asset", { path }, text);
  await breathe();
  startTuning();
  startEditor();
  startSelfTest();
}
