// What each portal asks of an upload. Its adapter is the file of the same name in web/services/ads/portals/.

const MB = 1_000_000;

/**
 * @typedef {object} Portal
 * @property {string} title
 * @property {string} [idSource] Where to find the game's id, if the SDK needs one.
 * @property {number} maxBytes Unpacked. The whole game downloads before play, so this is the limit on that.
 * @property {number} maxFiles
 * @property {string[]} thumbnails Each as WIDTHxHEIGHT.
 * @property {boolean} [untitled] Its covers may bear no text.
 * @property {import("./videos.mjs").Video[]} [videos]
 * @property {string[]} steps What is left to do by hand.
 * @property {boolean} [forbidsTools] The tuning panel, `?debug` and `?bench` are left out.
 * @property {boolean} [installable] Packaged as a PWA.
 */

// Where a portal publishes no limit, the strictest that any of them asks for.
const COMMON = { maxBytes: 8 * MB, maxFiles: 1000 };

const PREVIEW = { fps: 30, seconds: 16, scenes: 4 };
const NO_LIVE_SDK = "No live SDK was reached in testing: play the upload in the portal's own preview, on a phone too.";

/** @type {Record<string, Portal>} */
export const PORTALS = {
  gamemonetize: {
    ...COMMON,
    title: "GameMonetize",
    idSource: "the game's page under Game Management, My games",
    thumbnails: ["512x384", "512x512", "512x340"],
    steps: [
      "Upload the zip and the three covers. Their sizes are known only second-hand, so compare them with the form.",
      NO_LIVE_SDK,
      "Choose Verify Game, which waits for an ad: finish level 01 (holding Up is enough) and choose Next.",
      "Request activation.",
    ],
  },
  gamedistribution: {
    ...COMMON,
    title: "GameDistribution",
    idSource: "the game's page in the developer dashboard",
    thumbnails: ["512x384", "512x512", "512x340", "200x120", "1280x720", "1280x550"],
    steps: [
      "Upload the zip and the covers, and turn on rewarded ads for the game.",
      NO_LIVE_SDK,
      "There, choose Play and watch the preroll to its end, so that the SDK counts as integrated.",
      "Ask for publication.",
    ],
  },
  poki: {
    ...COMMON,
    title: "Poki",
    thumbnails: ["628x628"],
    untitled: true,
    forbidsTools: true,
    videos: [{ size: "1080x1080", fps: 50, seconds: 5, scenes: 2 }],
    steps: [
      "Poki's usual deal is exclusive on the web for five years: read it before you upload anywhere else.",
      "Poki asks how AI was used, and may refuse a game that relies on it. A model wrote this one: say so, and have people try it first.",
      "Upload the zip, the thumbnail and the animated thumbnail in Poki for Developers.",
      NO_LIVE_SDK,
      "In Poki's inspector, check the order of events, and that the pill covers nothing.",
      "Poki's cloud save stops for a player past 1 MB gzipped, some 300 replays. Their local save and export go on.",
    ],
  },
  crazygames: {
    title: "CrazyGames",
    maxBytes: 20 * MB,
    maxFiles: 1500,
    thumbnails: ["1920x1080", "800x1200", "800x800"],
    videos: [
      { size: "1920x1080", ...PREVIEW },
      { size: "1080x1620", ...PREVIEW },
    ],
    steps: [
      "Submit the zip's files, the three covers and the two videos as an HTML5 game.",
      "In the form, say that progress is saved with the SDK's data module, or the SDK refuses it.",
      NO_LIVE_SDK,
      "In the QA tool, sign in and out, and check that progress follows.",
    ],
  },
  yandex: {
    ...COMMON,
    title: "Yandex Games",
    thumbnails: ["512x512", "800x470"],
    steps: [
      "In the console's draft, upload the zip, and the covers as its icon and cover. Compare their sizes and format with the form.",
      "Say there that the game uses cloud saves, and runs in any orientation.",
      NO_LIVE_SDK,
    ],
  },
  itch: {
    title: "itch.io",
    maxBytes: 500 * MB,
    maxFiles: 1000,
    thumbnails: ["630x500"],
    steps: [
      "Make a project of the HTML kind, upload the zip, and mark it as played in the browser.",
      "Set the frame to 960x540, and turn on the mobile and fullscreen options.",
    ],
  },
  web: {
    ...COMMON,
    title: "your own site",
    installable: true,
    thumbnails: ["1200x630"],
    steps: ["Unzip it into any folder of an HTTPS site. To update, upload the new files over the old."],
  },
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
 * The address given to --server, as the page wants it. It throws unless a page could call that.
 * @param {string} given
 */
export function serverAddress(given) {
  const url = /^https?:\/\//i.test(given) && URL.canParse(given) && new URL(given);
  if (!url || url.username || url.password || url.search || url.hash)
    throw new PackageError(`'${given}' is not a server's address; give one such as https://hailrider.example.com`);
  return url.origin + url.pathname.replace(/\/?$/, "/");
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

/**
 * Throws if a site breaks a rule that every portal has. Returns what it checked.
 * @param {Portal} portal
 * @param {import("../web/bundle.mjs").Site} site
 */
export function checkSite(portal, site) {
  checkLimits(portal, site);
  const page = new TextDecoder().decode(site.get("index.html"));
  const addresses = [...page.matchAll(/(?:src=|href=|url\()"?(?!"?data:)([^")]+)/g)].map((match) => match[1]);
  const stray = addresses.find((address) => !site.has(address.replace(/^\.\//, "")));
  if (stray) throw new PackageError(`index.html names ${stray}, which is no file of the package`);
  const layer = Math.max(...[...page.matchAll(/z-index: ?(\d+)/g)].map((match) => Number(match[1])));
  if (layer >= 100)
    throw new PackageError(`the page has a z-index of ${layer}, which could cover an ad; keep it under 100`);
  const bytes = [...site.values()].reduce((sum, contents) => sum + contents.length, 0);
  return [
    `${(bytes / MB).toFixed(1)} MB of ${portal.maxBytes / MB}, in ${site.size} files of ${portal.maxFiles}`,
    "index.html is at the root, and names only the package's own files, by relative URLs",
    "nothing of the page's can lie over an ad",
  ];
}
