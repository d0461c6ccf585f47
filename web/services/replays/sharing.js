// Turns a code into something to send: a link where there can be one, and otherwise the code itself.
import { ads } from "../game.js";

// Longer addresses are cut off by servers, which see a portal's parameters, though not our own fragment.
const LONGEST_PORTAL_CODE = 4000;

/**
 * The game's own address with a code, or "". Any site that frames the game may serve it from another one tomorrow.
 * @param {string} code
 */
export const ownLink = (code) =>
  !ads.isPortal && window.top === window ? `${location.href.split(/[?#]/)[0]}#${code}` : "";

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
