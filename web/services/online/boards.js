// Reading boards, and where the player stands on each.
import { signal } from "@preact/signals";
import { read } from "../../bridge/bridge.js";
import { runStatus } from "../game.js";
import { race } from "../replays/ghosts.js";
import { friends } from "./friends.js";
import { existingKey, playerKey } from "./player.js";
import { ServerRefusal, ask } from "./requests.js";

/** @import { Listing, Standing } from "../../protocol/boards.js" */

/** What the server calls the board of the level on show, or "" if it has none. */
export function boardOnShow() {
  const { level, mode } = runStatus();
  if (mode === "custom") return `track-v${race().sim}-${race().content}`;
  return mode === "outrun" && level !== read("outrun").today ? "" : level;
}

/**
 * By board. It is null where the player has no entry, and a refusal where their last run got one.
 * @type {import("@preact/signals").Signal<Record<string, Standing | ServerRefusal | null | undefined>>}
 */
export const standings = signal({});

/** @type {(board: string, standing: (typeof standings.value)[string]) => void} */
export const noteStanding = (board, standing) => void (standings.value = { ...standings.peek(), [board]: standing });

/** @param {any} entry A server of another version may send anything. */
export const isEntry = (entry) => typeof entry?.id === "string" && Number.isFinite(entry.rank + entry.ticks);

/**
 * Asks where the player stands. If the server does not say, what was known stays.
 * @param {string} board
 */
export async function refreshStanding(board) {
  const before = standings.peek()[board];
  const standing = await ask("GET", `boards/${board}/me`, { key: playerKey() }).catch(() => undefined);
  // A run that was posted in the meantime has the later word.
  if ((standing === null || isEntry(standing)) && standings.peek()[board] === before) noteStanding(board, standing);
}

/**
 * @param {string} board
 * @param {boolean} ofFriends
 * @returns {Promise<Listing>}
 */
export async function fetchListing(board, ofFriends) {
  const body = { tags: friends.peek().map(({ tag }) => tag) };
  const listing = await (ofFriends
    ? ask("POST", `boards/${board}/friends`, { key: playerKey(), body })
    : ask("GET", `boards/${board}`, { key: existingKey() }));
  const isList = (/** @type {unknown} */ list) => Array.isArray(list) && list.every(isEntry);
  if (!isList(listing?.entries) || !isList(listing.around ?? [])) throw new ServerRefusal("other-version");
  return listing;
}

/** @param {Pick<Standing, "rank" | "of">} standing The share of a board, in percent, down to and with this rank. */
export const topShare = ({ rank, of }) => Math.ceil((100 * rank) / of);
