// itch.io has no SDK and no ads, and allows links and fullscreen buttons.

/** @type {import("../adapter.js").Adapter} */
export default { isPortal: false };
