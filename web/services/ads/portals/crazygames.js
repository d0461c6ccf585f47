import { ROOM_INVITATION, globals, loadScript } from "../adapter.js";

// After one of these no ad will come, and CrazyGames rejects a game that goes on offering them.
const LASTING_ERRORS = ["adblock", "adsDisabledBasicLaunch"];

const sdk = () => globals.CrazyGames.SDK;
const SAVE_KEY = "progress";
const SAVE_BYTES = 1_040_000; // of 1,048,576, which the key shares

// Nothing tells a basic launch from a full one but the answer to a request.
let adsAreOn = false;
let isBlocked = true;

/**
 * @param {"midgame" | "rewarded"} kind
 * @param {import("../adapter.js").Ad} ad
 */
function requestAd(kind, ad) {
  return sdk().ad.requestAd(kind, {
    adStarted() {
      adsAreOn = true;
      ad.start();
    },
    adFinished: () => ad.end(true),
    /** @param {{ code?: string } | undefined} error */
    adError(error) {
      adsAreOn = !LASTING_ERRORS.includes(error?.code ?? "");
      ad.end(false);
    },
  });
}

/** @type {import("../adapter.js").Adapter} */
export default {
  isPortal: true,
  hasAccounts: true,
  watchesFocus: true,
  async connect(host) {
    await loadScript("https://sdk.crazygames.com/crazygames-sdk-v3.js", "crazygames-sdk");
    await sdk().init();
    if (sdk().environment === "disabled") throw new Error("The CrazyGames SDK is off on this site");
    const { ad, data, game, user } = sdk();
    /** @param {{ muteAudio?: boolean } | undefined} settings */
    const followSettings = (settings) => host.setMuted(Boolean(settings?.muteAudio));
    followSettings(game.settings);
    game.addSettingsChangeListener?.(followSettings);
    game.loadingStart();
    host.setLanguage(user.systemInfo?.locale);
    // A party's leader comes with no invitation, and is to land in a new room.
    host.invite(game.getInviteParam("code") ?? (game.isInstantMultiplayer ? ROOM_INVITATION : null));
    game.addJoinRoomListener?.((/** @type {{ code?: string } | null} */ values) => host.invite(values?.code));
    const useStorage = () =>
      host.useStorage({
        async account() {
          const player = user.isUserAccountAvailable && (await user.getUser());
          // A player can change their name. The id is unsafe only as proof to a server.
          return player ? (player.__dangerousUserId ?? player.username) : "";
        },
        bytes: SAVE_BYTES,
        read: () => data.getItem(SAVE_KEY),
        write: (text) => data.setItem(SAVE_KEY, text),
      });
    useStorage();
    const useName = (/** @type {{ username?: string } | null} */ account) => host.setUsername(account?.username);
    if (user.isUserAccountAvailable) {
      user.addAuthListener((/** @type {{ username?: string } | null} */ account) => (useStorage(), useName(account)));
      user.getUser?.().then(useName, () => {});
    }
    ad.hasAdblock().then(
      (/** @type {boolean} */ blocked) => (isBlocked = blocked),
      () => {},
    );
  },
  loaded: () => sdk().game.loadingStop(),
  setPlaying: (playing) => (playing ? sdk().game.gameplayStart() : sdk().game.gameplayStop()),
  showBreak: (ad) => requestAd("midgame", ad),
  hasRewarded: () => adsAreOn && !isBlocked,
  showRewarded: (ad) => requestAd("rewarded", ad),
  celebrate: () => sdk().game.happytime(),
  setRoom: (room) =>
    room
      ? sdk().game.updateRoom({ roomId: room.id, isJoinable: room.isJoinable, inviteParams: { code: room.invitation } })
      : sdk().game.leftRoom(),
  link: (code) => sdk().game.inviteLink({ code }),
};
