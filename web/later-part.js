// The script that later.js fetches.
import assets from "#later-assets";
import { call } from "./bridge.js";
import "./career/calendar.js";
import { start as startEditor } from "./editor/index.js";
import "./garage/screen.js";
import "./replay/ghost-picker.js";
import { breathe } from "./replay/slices.js";
import "./screens/keys.js";
import "./screens/levels.js";
import "./screens/settings.js";
import { start as startSelfTest } from "./self-test.js";
import { start as startTuning } from "./tuning/index.js";

export { offerTrack } from "./editor/opening.js";
export { openLibrary, showInLibrary } from "./library/screen.js";

/** A ride may be under way, so it takes a breath between steps. */
export async function start() {
  await breathe();
  for (const [path, text] of Object.entries(assets)) call("bring_asset", { path }, text);
  await breathe();
  startTuning();
  startEditor();
  startSelfTest();
}
