// Joins the track editor to the page.

/** Runs once, when the game is ready and before its first screen opens. */
export function start() {}
