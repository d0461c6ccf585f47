// The default: the stand-in for GameMonetize's SDK that shell.html holds.
import { globals } from "../adapter.js";
import { followPauseEvents } from "../pause-events.js";

/** @type {ReturnType<typeof followPauseEvents>} */
let events;

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: false,
  async connect(host) {
    events = followPauseEvents(host);
    globals.SDK_OPTIONS.onEvent = events.onEvent;
  },
  showBreak: (ad) => events.show(ad, () => globals.sdk.showBanner()),
};
