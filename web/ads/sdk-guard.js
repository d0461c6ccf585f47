// Stands between the game and an adapter, so that nothing an SDK does, or fails to do, can hang the game.

/** @import { Ad, Adapter } from "./adapter.js" */
/** @typedef {"waiting" | "showing" | "abandoned" | "ended"} AdState */

export const START_TIMEOUT_MS = 8_000;
export const AD_TIMEOUT_MS = 120_000;

/**
 * Calls into an SDK. Resolves to false if it throws or rejects.
 * @param {() => unknown} call
 */
async function attempt(call) {
  try {
    await call();
    return true;
  } catch (error) {
    console.warn("The ad SDK failed; the game goes on without it.", error);
    return false;
  }
}

/**
 * An ad's life. It holds the game from the request until it ends or runs out of time.
 * One that ran out of time and then starts after all holds the game again; one that ended stays ended.
 * @param {(holding: boolean) => void} onHolding
 */
function trackAd(onHolding) {
  /** @type {AdState} */
  let state = "abandoned";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {(completed: boolean) => void} */
  let settle;
  /** @type {Promise<boolean>} */
  const completed = new Promise((resolve) => (settle = resolve));

  /**
   * @param {AdState} next
   * @param {number} [timeout] ms; without one, the ad lets go of the game.
   */
  function enter(next, timeout) {
    if (state === "ended" || state === next) return;
    state = next;
    clearTimeout(timer);
    if (timeout) timer = setTimeout(abandon, timeout);
    onHolding(Boolean(timeout));
  }

  function abandon() {
    settle(false);
    enter("abandoned");
  }

  /** @type {Ad} */
  const ad = {
    start: () => enter("showing", AD_TIMEOUT_MS),
    end(earned) {
      settle(earned === true);
      enter("ended");
    },
  };
  return { ad, completed, abandon, wait: () => enter("waiting", START_TIMEOUT_MS) };
}

export class SdkGuard {
  /** The portal's own mute button is on. */
  muted = false;
  /** Called when `held` or `muted` may have changed. */
  onChange = () => {};

  #adapter;
  #connected = false;
  #loaded = false;
  #playing = false;
  #reported = { loaded: false, playing: false };
  /** @type {Set<ReturnType<typeof trackAd>>} */
  #holders = new Set();

  /**
   * Starts to connect. The game never waits for that: an SDK that comes late is told what it missed.
   * @param {Adapter} adapter
   */
  constructor(adapter) {
    this.#adapter = adapter;
    const host = {
      unaskedAd: () => this.#track().ad,
      /** @param {boolean} muted */
      setMuted: (muted) => {
        this.muted = muted;
        this.onChange();
      },
    };
    attempt(() => adapter.connect?.(host)).then((connected) => {
      this.#connected = connected;
      this.#report();
    });
  }

  /** An ad is on its way or on screen. */
  get held() {
    return this.#holders.size > 0;
  }

  get playing() {
    return this.#playing;
  }

  set playing(playing) {
    this.#playing = playing;
    this.#report();
  }

  noteLoaded() {
    this.#loaded = true;
    this.#report();
  }

  /** @param {"showBreak" | "showRewarded"} kind */
  canShow(kind) {
    if (!this.#connected || this.held || !this.#adapter[kind]) return false;
    return kind === "showBreak" || (this.#adapter.hasRewarded?.() ?? true);
  }

  /**
   * Resolves, whatever the SDK does, to whether the ad was watched to its end.
   * @param {"showBreak" | "showRewarded"} kind
   */
  show(kind) {
    const { ad, completed, wait } = this.#track();
    wait();
    attempt(() => this.#adapter[kind]?.(ad)).then((ok) => ok || ad.end());
    return completed;
  }

  /** Stops waiting for ads that the player says are not there. */
  giveUp() {
    for (const holder of this.#holders) holder.abandon();
  }

  #track() {
    const tracked = trackAd((holding) => {
      if (holding) this.#holders.add(tracked);
      else this.#holders.delete(tracked);
      this.#report();
      this.onChange();
    });
    return tracked;
  }

  #report() {
    if (!this.#connected || !this.#loaded) return;
    const before = this.#reported;
    const playing = this.#playing && !this.held;
    this.#reported = { loaded: true, playing };
    if (!before.loaded) attempt(() => this.#adapter.loaded?.());
    if (before.playing !== playing) attempt(() => this.#adapter.setPlaying?.(playing));
  }
}
