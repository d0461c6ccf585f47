import { globals, loadScript } from "../adapter.js";

let blocked = false;

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  async connect() {
    await loadScript("https://game-cdn.poki.com/scripts/v2/poki-sdk.js", "poki-sdk");
    // This rejects under an ad blocker, and Poki still wants to hear of the play.
    await globals.PokiSDK.init().catch(() => (blocked = true));
  },
  loaded: () => globals.PokiSDK.gameLoadingFinished(),
  setPlaying: (playing) => (playing ? globals.PokiSDK.gameplayStart() : globals.PokiSDK.gameplayStop()),
  showBreak: (ad) => globals.PokiSDK.commercialBreak(ad.start).then(() => ad.end()),
  hasRewarded: () => !blocked,
  showRewarded: (ad) => globals.PokiSDK.rewardedBreak(ad.start).then(ad.end),
};
