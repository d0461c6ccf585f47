// The game on a site of one's own has no ads.

/** @type {import("../adapter.js").Adapter} */
export default { isPortal: false };
