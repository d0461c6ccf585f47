// What each portal asks of an upload. Its adapter is the file of the same name in web/ads/portals/.

const MB = 1_000_000;

/**
 * @typedef {object} Portal
 * @property {string} title
 * @property {string} [idSource] Where to find the game's id, if the SDK needs one.
 * @property {number} maxBytes Unpacked. The whole game downloads before play, so this is the limit on that.
 * @property {number} maxFiles
 * @property {string[]} thumbnails Each as WIDTHxHEIGHT.
 * @property {boolean} [installable] Packaged as a PWA.
 */

// Where a portal publishes no limit, the strictest that any of them asks for.
const COMMON = { maxBytes: 8 * MB, maxFiles: 1000 };

/** @type {Record<string, Portal>} */
export const PORTALS = {
  gamemonetize: {
    ...COMMON,
    title: "GameMonetize",
    idSource: "the game's page under Game Management, My games",
    thumbnails: ["512x384", "512x512", "512x340"],
  },
  gamedistribution: {
    ...COMMON,
    title: "GameDistribution",
    idSource: "the game's page in the developer dashboard",
    thumbnails: ["512x384", "512x512", "512x340", "200x120", "1280x720", "1280x550"],
  },
  poki: { ...COMMON, title: "Poki", thumbnails: ["628x628"] },
  crazygames: {
    title: "CrazyGames",
    maxBytes: 20 * MB,
    maxFiles: 1500,
    thumbnails: ["1920x1080", "800x1200", "800x800"],
  },
  itch: { title: "itch.io", maxBytes: 500 * MB, maxFiles: 1000, thumbnails: ["630x500"] },
  web: { ...COMMON, title: "your own site", installable: true, thumbnails: ["1200x630"] },
};

/** A mistake that the user can put right; it is shown without a stack trace. */
export class PackageError extends Error {}

/**
 * Throws unless there is such a portal and the id suits it.
 * @param {string | undefined} name
 * @param {string | undefined} gameId
 */
export function checkRequest(name, gameId) {
  if (!name || !Object.hasOwn(PORTALS, name)) {
    const problem = name ? `there is no portal '${name}'` : "name a portal";
    throw new PackageError(`${problem}; choose from ${Object.keys(PORTALS).join(", ")}`);
  }
  const { title, idSource } = PORTALS[name];
  if (idSource && !gameId) throw new PackageError(`${title} needs --game-id ID; copy the id from ${idSource}`);
  if (idSource && !/^[\w-]{1,128}$/.test(gameId ?? "")) {
    throw new PackageError(`'${gameId}' is not a game id: it may hold only letters, digits, - and _`);
  }
}

/**
 * Throws if a site passes one of a portal's limits.
 * @param {Portal} portal
 * @param {import("../web/bundle.mjs").Site} site
 */
export function checkLimits({ title, maxBytes, maxFiles }, site) {
  const bytes = [...site.values()].reduce((sum, contents) => sum + contents.length, 0);
  if (bytes > maxBytes) throw new PackageError(`the game is ${bytes} bytes, and the limit for ${title} is ${maxBytes}`);
  if (site.size > maxFiles) {
    throw new PackageError(`the game has ${site.size} files, and the limit for ${title} is ${maxFiles}`);
  }
}
