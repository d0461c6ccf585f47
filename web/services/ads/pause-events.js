/** @import { Ad, Host } from "./adapter.js" */

/**
 * Follows an SDK that speaks in SDK_GAME_PAUSE and SDK_GAME_START. Those name no request and do not come in pairs.
 * @param {Host} host
 */
export function followPauseEvents(host) {
  /** @type {Ad | null} */
  let current = null;
  let paused = false;

  function end() {
    const ad = current;
    current = null;
    paused = false;
    ad?.end();
  }

  return {
    /** @param {{ name?: string } | undefined} event */
    onEvent(event) {
      if (event?.name === "SDK_GAME_START") end();
      if (event?.name !== "SDK_GAME_PAUSE") return;
      paused = true;
      current ??= host.unaskedAd();
      current.start();
    },

    /**
     * Gives the next events to this ad, and asks the SDK for it.
     * @param {Ad} ad
     * @param {() => unknown} request Returns a promise if the SDK says that way too when it is done.
     */
    async show(ad, request) {
      current = ad;
      paused = false;
      try {
        const answer = request();
        // Once paused, only the start event says that the ad has left the screen.
        if (answer instanceof Promise) await answer.then(() => current === ad && !paused && end());
      } catch {
        if (current === ad) end();
      }
    },
  };
}
