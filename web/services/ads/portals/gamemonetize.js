import { globals, loadScript } from "../adapter.js";
import { followPauseEvents } from "../pause-events.js";

/** @type {ReturnType<typeof followPauseEvents>} */
let events;

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  async connect(host) {
    events = followPauseEvents(host);
    globals.SDK_OPTIONS = { gameId: HAILRIDER_GAME_ID, onEvent: events.onEvent };
    await loadScript("https://api.gamemonetize.com/sdk.js", "gamemonetize-sdk");
  },
  // Despite its name, this shows a video.
  showBreak: (ad) => events.show(ad, () => void globals.sdk.showBanner()),
};
