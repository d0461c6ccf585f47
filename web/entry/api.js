// window.hailrider: what tests and tools outside the page may rely on. docs/playing.md describes it.
import { call, change } from "../bridge/bridge.js";
import { drawFrame, isPaused, runStatus } from "../services/game.js";
import { later } from "../services/later.js";
import { online } from "../services/online/part.js";
import { verifyText } from "../services/replays/verify.js";
import { currentScreen, go, screenName } from "../services/screens.js";
import { isMuted } from "../services/sound.js";
import { saveState } from "../services/store/store.js";

const HIDDEN_PAGE_MS = 1000;

/** Resolves once what was just drawn is on the screen. A hidden page gets no frames, and must not wait for ever. */
const presented = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, HIDDEN_PAGE_MS);
  });

/**
 * @param {object} moment
 * @param {string} [moment.level]
 * @param {string} [moment.replay]
 * @param {number} [moment.tick]
 * @param {boolean} [moment.poster]
 * @param {boolean} [moment.hud]
 * @param {boolean} [moment.scenery]
 * @param {{ yaw: number, pitch: number, distance: number }} [moment.orbit] in radians and metres
 */
async function show({ level, replay, tick = 0, poster = false, hud = !poster, scenery = true, orbit } = {}) {
  if (!Number.isFinite(tick) || tick < 0) throw new RangeError("tick must be a number from 0 up");
  if (later.state.value !== "fetched") await later.get();
  // The camera settles while the run is sought, so it is chosen first.
  const camera = orbit ? "free" : poster ? "poster" : "chase";
  call("set_view", { camera });
  try {
    if (typeof replay === "string") change("show", { tick }, replay);
    else change("show", { tick, level: String(level ?? runStatus().level) });
  } catch (error) {
    call("set_view", { camera: "chase" });
    throw error;
  }
  go("show");
  call("set_view", { hud, camera, bare: !scenery });
  if (orbit) call("viewer_orbit", orbit);
  drawFrame();
  await presented();
}

/**
 * Plays on from what `show` holds, as the director of clips would film it, and draws one frame.
 * @param {number} seconds
 * @param {{ directed?: boolean }} [options] false keeps to the rider's own camera
 */
function film(seconds, { directed = true } = {}) {
  call("set_view", { camera: directed ? "film" : "chase" });
  call("viewer_control", { playing: true });
  drawFrame(seconds);
}

function twoPlayers() {
  const match = call("match");
  return match && { players: match.players };
}

export function publishApi() {
  Object.assign(window, {
    hailrider: {
      status: () => ({
        screen: currentScreen()?.standsFor ?? screenName(),
        ...runStatus(),
        ...twoPlayers(),
        ...online.contents.peek()?.roomStatus(),
        paused: isPaused(),
        muted: isMuted(),
        save: saveState.value,
        download: later.state.value,
      }),
      verify: verifyText,
      show,
      film,
      layout: () => call("hud_layout", { width: innerWidth }),
    },
  });
}
