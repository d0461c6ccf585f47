import { globals, loadScript } from "../adapter.js";
import { followPauseEvents } from "../pause-events.js";

// The reward has an event of its own, which may trail the one that ends the ad.
const REWARD_GRACE_MS = 250;

/** @type {ReturnType<typeof followPauseEvents>} */
let events;
let preloaded = false;
let watched = false;
// A preload succeeds under an ad blocker too, so only an ad that has played shows that a reward can work.
let adsAreOn = false;

async function preloadRewarded() {
  try {
    await globals.gdsdk.preloadAd("rewarded");
    preloaded = true;
  } catch {
    preloaded = false;
  }
}

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  async connect(host) {
    events = followPauseEvents(host);
    globals.GD_OPTIONS = {
      gameId: HAILRIDER_GAME_ID,
      /** @param {{ name?: string } | undefined} event */
      onEvent(event) {
        if (event?.name === "SDK_REWARDED_WATCH_COMPLETE") watched = true;
        if (event?.name === "STARTED") adsAreOn = true;
        events.onEvent(event);
      },
    };
    await loadScript("https://html5.api.gamedistribution.com/main.min.js", "gamedistribution-jssdk");
  },
  // Loading during a run has the ad ready by its results.
  setPlaying: (playing) => playing && !preloaded && preloadRewarded(),
  showBreak: (ad) => events.show(ad, () => globals.gdsdk.showAd()),
  hasRewarded: () => preloaded && adsAreOn,
  showRewarded(ad) {
    preloaded = watched = false;
    // A player whose ad did not come may try again at once.
    const settle = () => (watched ? ad.end(true) : preloadRewarded().then(() => ad.end(watched)));
    const end = () => (watched ? settle() : setTimeout(settle, REWARD_GRACE_MS));
    return events.show({ start: ad.start, end }, () => globals.gdsdk.showAd("rewarded"));
  },
};
