// What the page and the server agree on about boards and short codes. docs/online.md has the requests.

/**
 * @typedef {object} Entry
 * @property {number} rank Equal runs share one.
 * @property {string} name
 * @property {number} ticks
 * @property {number} [distance] In metres, for a run that a storm front caught.
 * @property {string} id
 * @property {boolean} [you] It is the asker's.
 */

/** @typedef {Omit<Entry, "name"> & { of: number, ahead: Entry | null }} Standing A player's best run on a board. */
/** @typedef {{ of: number, entries: Entry[], around?: Entry[] }} Listing `around` has the asker and their neighbours. */

/** No request may be larger. Only a page of an export comes near it. */
export const MOST_BODY_BYTES = 4 * 1024 * 1024;

export const MOST_FRIENDS = 32;

/** It finds a short code in a link or a message. Its group is what the server knows the code by. */
export const SHORT_CODE = /(?:^|[^\w.-])hs1\.([0-9a-f][0-9a-z]{9})(?![0-9a-z])/i;
