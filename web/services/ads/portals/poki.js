import { globals, loadScript } from "../adapter.js";

// On phones and tablets, Poki lays a pill of this size over the game's left edge.
const PILL = { phone: [46, 62], tablet: [92, 64] };
const TABLET_SIDE = 600; // px

let blocked = false;

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  async connect(host) {
    await loadScript("https://game-cdn.poki.com/scripts/v2/poki-sdk.js", "poki-sdk");
    // This rejects under an ad blocker, and Poki still wants to hear of the play.
    await globals.PokiSDK.init().catch(() => (blocked = true));
    const sdk = globals.PokiSDK;
    host.setLanguage(sdk.getLanguage?.());
    host.invite(sdk.getURLParam?.("code"));
    if (!matchMedia("(pointer: coarse)").matches) return;
    const [width, height] = Math.min(innerWidth, innerHeight) < TABLET_SIDE ? PILL.phone : PILL.tablet;
    sdk.movePill?.(0, 0);
    host.reserveCorner(width, height);
  },
  loaded: () => globals.PokiSDK.gameLoadingFinished(),
  setPlaying: (playing) => (playing ? globals.PokiSDK.gameplayStart() : globals.PokiSDK.gameplayStop()),
  showBreak: (ad) => globals.PokiSDK.commercialBreak(ad.start).then(() => ad.end()),
  hasRewarded: () => !blocked && !globals.PokiSDK.isAdBlocked?.(),
  showRewarded: (ad) => globals.PokiSDK.rewardedBreak(ad.start).then(ad.end),
  celebrate: () => globals.PokiSDK.happyTime?.(1),
  link: (code) => globals.PokiSDK.shareableURL({ code }),
};
