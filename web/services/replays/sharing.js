// Turns a code into something to send: a link where there can be one, and otherwise the code itself.
import { call } from "../../bridge/bridge.js";
import { ads, portal } from "../ads/portal.js";
import { attempt } from "../messages.js";
import { push, withLater } from "../screens.js";

// Longer addresses are cut off by servers, which see a portal's parameters, though not our own fragment.
const LONGEST_PORTAL_CODE = 4000;

/**
 * The game's own address with a code, or "". Any site that frames the game may serve it from another one tomorrow.
 * @param {string} code
 */
export const ownLink = (code) =>
  !portal.isPortal && window.top === window ? `${location.href.split(/[?#]/)[0]}#${code}` : "";

/**
 * Resolves to the portal's link for a code, or to "".
 * @param {string} code
 */
export const portalLink = async (code) => (code.length <= LONGEST_PORTAL_CODE ? ads.link(code) : "");

/** A frame may forbid the system's dialog even where there is one. */
export const canSend = () => Boolean(navigator.canShare?.({ text: "code" }));

/**
 * The player may close the dialog, which rejects.
 * @param {ShareData} data
 */
export const send = (data) => navigator.share(data).catch(() => {});

/** @typedef {{ own: boolean, mine: boolean, replay?: string }} SharedRun Only a run that is `mine` takes the name. */

/** @param {SharedRun} run It refuses one that is too large. */
export const encodeChallenge = ({ own, mine, replay }) => call("challenge_code", { own, mine }, replay);

/** @param {SharedRun} run */
export const shareRun = (run) =>
  withLater(() => attempt(() => push("challenge", { run, first: encodeChallenge(run) })));
