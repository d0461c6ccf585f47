// Stands between the game and an adapter, so that nothing an SDK does, or fails to do, can hang the game.

/** @import { Ad, Adapter, Host, Report, Room } from "./adapter.js" */
/** @typedef {"waiting" | "showing" | "abandoned" | "ended"} AdState */

export const START_TIMEOUT_MS = 8_000;
/** For an SDK that let the last request go unanswered. */
export const SHORT_TIMEOUT_MS = 1_000;
export const AD_TIMEOUT_MS = 120_000;
const MOST_UNSENT_REPORTS = 100;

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
 * @param {(state: AdState, before: AdState) => void} onState
 * @param {() => void} [onEarned] It was watched to its end, however late.
 */
function trackAd(onState, onEarned) {
  /** @type {AdState} */
  let state = "abandoned";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {() => void} */
  let settle;
  /** @type {Promise<void>} */
  const over = new Promise((resolve) => (settle = resolve));

  /**
   * @param {AdState} next
   * @param {number} [timeout] ms; without one, the ad lets go of the game.
   */
  function enter(next, timeout) {
    if (state === "ended" || state === next) return;
    const before = state;
    state = next;
    clearTimeout(timer);
    if (timeout) timer = setTimeout(abandon, timeout);
    onState(next, before);
  }

  function abandon() {
    settle();
    enter("abandoned");
  }

  /** @type {Ad} */
  const ad = {
    start: () => enter("showing", AD_TIMEOUT_MS),
    end(earned) {
      const pays = earned === true && state !== "ended";
      settle();
      enter("ended");
      if (pays) onEarned?.();
    },
  };
  return { ad, over, abandon, wait: (/** @type {number} */ ms) => enter("waiting", ms) };
}

export class SdkGuard {
  /** Called when `held` or `showing` may have changed, with whether an ad has just cost the player some time. */
  onChange = (/** @type {boolean} */ _tookTime) => {};

  #adapter;
  #connected = false;
  #loaded = false;
  #playing = false;
  #reported = { loaded: false, playing: false };
  #wasSilent = false;
  /** @type {Map<ReturnType<typeof trackAd>, AdState>} */
  #holders = new Map();
  /** @type {Report[]} */
  #unsent = [];
  /** @type {Room | null} */
  #room = null;
  /** @type {Room | null} */
  #reportedRoom = null;

  /**
   * Starts to connect. An SDK that comes late is told what it missed.
   * @param {Adapter} adapter
   * @param {Omit<Host, "unaskedAd">} services
   */
  constructor(adapter, services) {
    this.#adapter = adapter;
    const host = { ...services, unaskedAd: () => this.#track().ad };
    /** Resolves once the SDK has come or failed. */
    this.settled = attempt(() => adapter.connect?.(host)).then((connected) => {
      this.#connected = connected;
      this.#report();
    });
  }

  /** An ad is on its way or on screen. */
  get held() {
    return this.#holders.size > 0;
  }

  get showing() {
    return [...this.#holders.values()].includes("showing");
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
   * Resolves, whatever the SDK does, once the game may go on.
   * @param {"showBreak" | "showRewarded"} kind
   * @param {() => void} [onEarned]
   */
  show(kind, onEarned) {
    const { ad, over, wait } = this.#track(onEarned);
    wait(this.#wasSilent && kind === "showBreak" ? SHORT_TIMEOUT_MS : START_TIMEOUT_MS);
    attempt(() => this.#adapter[kind]?.(ad)).then((ok) => ok || ad.end());
    return over;
  }

  /** @param {Room | null} room */
  setRoom(room) {
    this.#room = room;
    this.#report();
  }

  /** @param {Report} report */
  measure(report) {
    if (this.#unsent.length < MOST_UNSENT_REPORTS) this.#unsent.push(report);
    this.#report();
  }

  celebrate() {
    if (this.#connected) attempt(() => this.#adapter.celebrate?.());
  }

  /**
   * Resolves to the portal's link for a code, or to "".
   * @param {string} code
   */
  async link(code) {
    let link = "";
    if (this.#connected) await attempt(async () => (link = (await this.#adapter.link?.(code)) ?? ""));
    return link;
  }

  /** Stops waiting for ads that the player says are not there. */
  giveUp() {
    for (const holder of this.#holders.keys()) holder.abandon();
  }

  /** @param {() => void} [onEarned] */
  #track(onEarned) {
    const tracked = trackAd((state, before) => {
      if (state === "waiting" || state === "showing") this.#holders.set(tracked, state);
      else this.#holders.delete(tracked);
      if (state !== "waiting") this.#wasSilent = state === "abandoned" && before === "waiting";
      this.#report();
      this.onChange(before === "showing" || state === "abandoned");
    }, onEarned);
    return tracked;
  }

  #report() {
    if (!this.#connected || !this.#loaded) return;
    const before = this.#reported;
    const playing = this.#playing && !this.held;
    this.#reported = { loaded: true, playing };
    if (!before.loaded) attempt(() => this.#adapter.loaded?.());
    if (before.playing !== playing) attempt(() => this.#adapter.setPlaying?.(playing));
    if (this.#room !== this.#reportedRoom) attempt(() => this.#adapter.setRoom?.(this.#room));
    this.#reportedRoom = this.#room;
    for (const report of this.#unsent.splice(0)) attempt(() => this.#adapter.measure?.(report));
  }
}
