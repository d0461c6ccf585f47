import { globals, loadScript } from "../adapter.js";

// On phones and tablets, Poki lays a pill of this size over the game's left edge.
const PILL = { phone: [46, 62], tablet: [92, 64] };
const TABLET_SIDE = 600; // px

const STRETCH = 50; // m of track that count as one place

let blocked = false;

/**
 * A report as Poki's events, each a category, a thing and an action. Poki pairs a `start` with a `complete` or a `fail`,
 * and drops an event that holds more than two numbers, as a daily course's id would.
 * @param {import("../adapter.js").Report} report
 */
function eventsOf({ type, level, mode, distance, hint, cause, minute }) {
  const course = mode === "campaign" ? level : mode;
  const place = `${course}-at-${Math.floor(Math.max(distance, 0) / STRETCH) * STRETCH}m`;
  return {
    loaded: [["visit", "loaded", "complete"]],
    input: [["visit", "first-input", "complete"]],
    flip: [["visit", "first-flip", "complete"]],
    minute: [["visit", `minute-${minute}`, "complete"]],
    hint: [["hint", hint, "start"]],
    followed: [["hint", hint, "complete"]],
    start: [["level", course, "start"]],
    finish: [["level", course, "complete"]],
    fault: [[`fault-${cause}`, place, "complete"]],
    quit: [
      ["level", course, "fail"],
      ["quit", place, "complete"],
    ],
  }[type];
}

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
  hasRewarded: () => !blocked,
  showRewarded: (ad) => globals.PokiSDK.rewardedBreak(ad.start).then(ad.end),
  measure: (report) => eventsOf(report).forEach((event) => globals.PokiSDK.measure(...event)),
  link: (code) => globals.PokiSDK.shareableURL({ code }),
};
