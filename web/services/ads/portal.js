// All that the page knows of ads and portals. The build picks the adapter; src/game/career/ad_pacing.c decides when.
import { batch, signal } from "@preact/signals";
import adapter from "#portal";
import { call } from "../../bridge/bridge.js";
import { SdkGuard } from "./sdk-guard.js";

/** What the portal has asked of the game so far. */
export const portal = {
  /** It forbids outside links and fullscreen buttons. */
  isPortal: adapter.isPortal,
  muted: signal(false),
  paused: signal(false),
  language: signal(""),
  username: signal(""),
  /** The code in the link that the player came by. */
  invitation: signal(""),
  storage: signal(/** @type {import("./adapter.js").Storage | null} */ (null)),
  /** The CSS pixels at the top left that it covers. */
  corner: signal({ width: 0, height: 0 }),
};

// The SDK downloads while the wasm does.
const guard = new SdkGuard(adapter, {
  setMuted: (muted) => (portal.muted.value = muted),
  setPaused: (paused) => (portal.paused.value = paused),
  setLanguage: (language) => (portal.language.value = language ?? ""),
  setUsername: (name) => (portal.username.value = name ?? ""),
  invite: (code) => (portal.invitation.value = code ?? ""),
  useStorage: (storage) => (portal.storage.value = storage),
  reserveCorner: (width, height) => (portal.corner.value = { width, height }),
});

/** Resolves once a portal with accounts has offered its storage, or has failed to. Other portals have none. */
export const storageSettled = adapter.hasAccounts ? guard.settled : undefined;

const seconds = () => performance.now() / 1000;

export const ads = {
  /** An ad has been asked for or is on show, so no tick runs and no input counts. It may come in mid-run. */
  held: signal(false),
  showing: signal(false),
  /** The first play must then follow a click. */
  wantsPreroll: false,

  /** Call once, when the game is ready to play. */
  start() {
    ads.wantsPreroll = call("ads_start", { portal: HAILRIDER_PORTAL });
    guard.onChange = (tookTime) => {
      if (tookTime) call("ads_note", { ad: seconds() });
      batch(() => ([ads.held.value, ads.showing.value] = [guard.held, guard.showing]));
    };
    // An SDK may have begun an ad during loading.
    guard.onChange(false);
    guard.noteLoaded();
  },

  /** @param {string} code */
  link: (code) => guard.link(code),

  /** @param {import("./adapter.js").Report} report */
  measure: (report) => guard.measure(report),

  /** @param {import("./adapter.js").Room | null} room */
  setRoom: (room) => guard.setRoom(room),

  /** The player has stopped waiting for an ad. */
  giveUp: () => guard.giveUp(),

  /** @param {boolean} playing Whether the player is riding. Repeats cost nothing. */
  setPlaying(playing) {
    const isAway = document.hidden || !document.hasFocus();
    if (guard.playing === playing || (!playing && isAway && adapter.watchesFocus)) return;
    guard.playing = playing;
    if (playing) call("ads_note", { ride: true });
  },

  /** @param {boolean} triumph */
  noteFinish(triumph) {
    guard.playing = false;
    call("ads_note", { finish: true });
    if (triumph) guard.celebrate();
  },

  /**
   * Offers the portal a break if its rule asks for one. It never rejects.
   * @param {boolean} chosen The player chose a run from a menu, and is not merely going back to play.
   */
  async atBreak(chosen) {
    if (!guard.canShow("showBreak") || !call("ads_take_break", { chosen, now: seconds() })) return;
    guard.playing = false;
    await guard.show("showBreak");
  },

  /** Whether to offer a rewarded ad now. */
  canReward: () => !ads.held.value && !guard.playing && guard.canShow("showRewarded") && call("ads_offer_reward"),

  /**
   * Resolves once the game may go on.
   * @param {() => void} pay It is called once if the ad is watched to its end, even after that.
   */
  reward: async (pay) => void (ads.canReward() && (await guard.show("showRewarded", pay))),
};
