// All that the page knows of ads and portals. The build picks the adapter; src/game/career/ad_pacing.c decides when.
import adapter from "#portal";
import { wasm } from "../bridge.js";
import { SdkGuard } from "./sdk-guard.js";
import { createShield } from "./shield.js";

// The SDK downloads while the wasm does.
const guard = new SdkGuard(adapter);
const shield = createShield(() => guard.giveUp());

const seconds = () => performance.now() / 1000;

/**
 * Call once, when the game is ready to play.
 * @param {object} game
 * @param {(held: boolean) => void} game.onHold While held: no tick, no sound and no input. It may come in mid-run.
 * @param {(muted: boolean) => void} [game.onMute] The portal's own mute button, which outranks the game's.
 */
export function createAds({ onHold, onMute }) {
  let held = false;
  let muted = false;
  guard.onChange = () => {
    if (muted !== guard.muted) onMute?.((muted = guard.muted));
    if (held === guard.held) return;
    held = guard.held;
    if (!held) wasm._ads_note_ad(seconds());
    shield(held);
    onHold(held);
  };
  // An SDK may have begun an ad during loading; the caller hears of it once it is set up.
  queueMicrotask(guard.onChange);
  guard.noteLoaded();

  /** @param {"showBreak" | "showRewarded"} kind */
  const isDue = (kind) => guard.canShow(kind) && Boolean(wasm._ads_allowed(guard.playing, seconds()));

  return {
    /** The portal forbids outside links and fullscreen buttons. */
    isPortal: adapter.isPortal,

    /** @param {boolean} playing Whether the player is riding. Repeats cost nothing. */
    setPlaying(playing) {
      if (guard.playing !== playing) guard.playing = playing;
    },

    /** The player has finished a run. */
    noteFinish() {
      guard.playing = false;
      wasm._ads_note_finish();
    },

    /** Await this at a break that the player chose. It shows an ad if one is due, and never rejects. */
    async atBreak() {
      if (isDue("showBreak")) await guard.show("showBreak");
    },

    /** Whether to offer a rewarded ad now. */
    canReward: () => isDue("showRewarded"),

    /** Shows a rewarded ad. Resolves to true only if it was watched to its end. */
    reward: async () => isDue("showRewarded") && guard.show("showRewarded"),
  };
}
