import { globals, loadScript } from "../adapter.js";

// After one of these no ad will come, and CrazyGames rejects a game that goes on offering them.
const LASTING_ERRORS = ["adblock", "adsDisabledBasicLaunch"];

const sdk = () => globals.CrazyGames.SDK;
let adsAreOff = false;

/**
 * @param {"midgame" | "rewarded"} kind
 * @param {import("../adapter.js").Ad} ad
 */
function requestAd(kind, ad) {
  return sdk().ad.requestAd(kind, {
    adStarted: () => ad.start(),
    adFinished: () => ad.end(true),
    /** @param {{ code?: string } | undefined} error */
    adError(error) {
      adsAreOff ||= LASTING_ERRORS.includes(error?.code ?? "");
      ad.end(false);
    },
  });
}

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  async connect(host) {
    await loadScript("https://sdk.crazygames.com/crazygames-sdk-v3.js", "crazygames-sdk");
    await sdk().init();
    if (sdk().environment === "disabled") throw new Error("The CrazyGames SDK is off on this site");
    const { game } = sdk();
    /** @param {{ muteAudio?: boolean } | undefined} settings */
    const followSettings = (settings) => host.setMuted(Boolean(settings?.muteAudio));
    followSettings(game.settings);
    game.addSettingsChangeListener?.(followSettings);
    game.loadingStart();
  },
  loaded: () => sdk().game.loadingStop(),
  setPlaying: (playing) => (playing ? sdk().game.gameplayStart() : sdk().game.gameplayStop()),
  showBreak: (ad) => requestAd("midgame", ad),
  hasRewarded: () => !adsAreOff,
  showRewarded: (ad) => requestAd("rewarded", ad),
};
