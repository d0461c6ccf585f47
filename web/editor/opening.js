// Opens a track that arrives as a link, a code or a file.

/**
 * Opens the track in a pasted text or a level file.
 * @param {string | Uint8Array} _contents
 * @returns {boolean} false if it holds none
 */
export const offerTrack = (_contents) => false;
