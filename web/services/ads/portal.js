// All that the page knows of ads and portals. The build picks the adapter; src/game/career/ad_pacing.c decides when.
import adapter from "#portal";
import { call } from "../../bridge/bridge.js";
import { emit } from "../events.js";
import { SdkGuard } from "./sdk-guard.js";
import { createShield } from "../../ui/shield.js";

/** What the portal has said so far. The "portal" event follows each change. */
export const said = {
  muted: false,
  paused: false,
  language: "",
  invitation: "",
  /** @type {import("./adapter.js").Storage | null} */
  storage: null,
};

/** @param {Partial<typeof said>} news */
function hear(news) {
  Object.assign(said, news);
  emit("portal", news);
}

// The SDK downloads while the wasm does.
const guard = new SdkGuard(adapter, {
  setMuted: (muted) => hear({ muted }),
  setPaused: (paused) => hear({ paused }),
  setLanguage: (language) => hear({ language: language ?? "" }),
  invite: (invitation) => hear({ invitation: invitation ?? "" }),
  useStorage: (storage) => hear({ storage }),
  reserveCorner(width, height) {
    document.documentElement.style.setProperty("--corner-width", `${width}px`);
    document.documentElement.style.setProperty("--corner-height", `${height}px`);
    hear({});
  },
});
const shield = createShield(() => guard.giveUp());

const seconds = () => performance.now() / 1000;

/**
 * Call once, when the game is ready to play.
 * @param {(held: boolean) => void} onHold While held: no tick and no input. It may come in mid-run.
 */
export function createAds(onHold) {
  const wantsPreroll = call("ads_start", { portal: HAILRIDER_PORTAL });
  let held = false;
  guard.onChange = (tookTime) => {
    if (tookTime) call("ads_note", { ad: seconds() });
    if (held !== guard.held) shield((held = guard.held));
    onHold(held);
  };
  // An SDK may have begun an ad during loading; the caller hears of it once it is set up.
  queueMicrotask(() => guard.held && guard.onChange(false));
  guard.noteLoaded();

  const canReward = () => !guard.playing && guard.canShow("showRewarded");
  return {
    /** The portal forbids outside links and fullscreen buttons. */
    isPortal: adapter.isPortal,
    /** The first play must then follow a click. */
    wantsPreroll,
    isShowing: () => guard.showing,
    link: (/** @type {string} */ code) => guard.link(code),

    /** @param {boolean} playing Whether the player is riding. Repeats cost nothing. */
    setPlaying(playing) {
      if (guard.playing === playing) return;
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
    canReward,

    /** @param {() => void} pay Called once if the ad is watched to its end, even after the game has gone on. */
    reward: (pay) => void (canReward() && guard.show("showRewarded", pay)),
  };
}
