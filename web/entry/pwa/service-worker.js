// Keeps one whole release in a cache, and serves the game from it. It never touches IndexedDB, where the saves are.
/* global RELEASE */

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
// Other games, and other copies of this one, may share the origin and so its caches.
const PREFIX = `hailrider ${scope} `;
const CURRENT = PREFIX + RELEASE.version;
const PAGE = scope;

/**
 * @param {string} url
 * @param {string} [integrity]
 */
async function download(url, integrity) {
  const response = await fetch(url, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  return response;
}

/** A host may add to a page, so this one is known by its version and not by a hash. */
async function downloadPage() {
  const html = await (await download(`${scope}index.html`)).text();
  if (!html.includes(RELEASE.version)) throw new Error("index.html belongs to another release");
  // A fresh response, because a navigation refuses one that came through a redirect.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Stores nothing unless every file is this release's, so a half-finished upload leaves the old one in use. */
async function store() {
  const files = Object.entries(RELEASE.integrity).map(async ([name, integrity]) => {
    return { url: scope + name, response: await download(scope + name, integrity) };
  });
  const downloads = await Promise.all([...files, downloadPage().then((response) => ({ url: PAGE, response }))]);
  const cache = await caches.open(CURRENT);
  await Promise.all(downloads.map(({ url, response }) => cache.put(url, response)));
}

/** Another app on the origin may have cleared its caches, and a browser may have evicted them. */
async function storeIfMissing() {
  const stored = await (await caches.open(CURRENT)).keys();
  if (stored.length <= Object.keys(RELEASE.integrity).length) await store();
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The release before this one stays, for a page of it that is still loading. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // A name with a digest means the same in any release; the page must be this one's.
  const names = url === PAGE ? [CURRENT] : [CURRENT, ...(await ownCaches())];
  for (const cacheName of names) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store().then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
  // Offline, or once the host has a later release, this fails and waits for the next visit or for that release.
  if (event.request.mode === "navigate") event.waitUntil(storeIfMissing().catch(() => {}));
};
