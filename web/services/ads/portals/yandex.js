import { globals, loadScript } from "../adapter.js";

const SAVE_BYTES = 199_000; // of 200 kB, which the key shares
const SAVE_GAP_MS = 5000; // It allows 100 reads and 100 writes in five minutes.

/** @type {any} */
let sdk;
// Yandex has no call that tells of an ad blocker, so a reward is offered only once an ad has been shown.
let adsAreOn = false;

/** @param {import("../adapter.js").Ad} ad */
function callbacksOf(ad) {
  let isEarned = false;
  return {
    onOpen() {
      adsAreOn = true;
      ad.start();
    },
    onRewarded: () => (isEarned = true),
    onClose: () => ad.end(isEarned),
    onError: () => ad.end(false),
  };
}

/** @param {import("../adapter.js").Host} host */
async function followAccount(host) {
  const player = await sdk.getPlayer();
  host.useStorage({
    account: () => (player.isAuthorized() ? player.getUniqueID() : ""),
    bytes: SAVE_BYTES,
    gapMs: SAVE_GAP_MS,
    read: async () => (await player.getData(["progress"])).progress ?? null,
    write: (progress) => player.setData({ progress }, true),
  });
}

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  hasAccounts: true,
  async connect(host) {
    await loadScript("/sdk.js", "yandex-sdk");
    sdk = await globals.YaGames.init();
    host.setLanguage(sdk.environment.i18n.lang);
    sdk.on("game_api_pause", () => host.setPaused(true));
    sdk.on("game_api_resume", () => host.setPaused(false));
    // Without a player there is no account's copy, and the ads still work.
    await followAccount(host).catch(() => {});
  },
  loaded: () => sdk.features.LoadingAPI.ready(),
  setPlaying: (playing) => (playing ? sdk.features.GameplayAPI.start() : sdk.features.GameplayAPI.stop()),
  showBreak: (ad) => sdk.adv.showFullscreenAdv({ callbacks: callbacksOf(ad) }),
  hasRewarded: () => adsAreOn,
  showRewarded: (ad) => sdk.adv.showRewardedVideo({ callbacks: callbacksOf(ad) }),
};
