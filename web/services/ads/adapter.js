// What a portal's adapter is, and the helper that loads its SDK. Each file in portals/ exports one by default.
// An adapter need not be careful: its methods may throw, reject or never answer, and it may repeat itself.

/**
 * One ad, through which an adapter reports what its SDK does.
 * @typedef {object} Ad
 * @property {() => void} start It is on screen.
 * @property {(completed?: boolean) => void} end It is over, or will not come. `completed` earns a reward.
 */

/**
 * What an adapter can tell the game at any time.
 * @typedef {object} Host
 * @property {() => Ad} unaskedAd For an ad that the SDK starts by itself.
 * @property {(muted: boolean) => void} setMuted For a portal's own mute button.
 * @property {(paused: boolean) => void} setPaused For a portal that stops the game itself.
 * @property {(tag: string | undefined) => void} setLanguage The portal's, such as "es-MX".
 * @property {(code: string | null | undefined) => void} invite The code in the link that the player came by.
 * @property {(name: string | undefined) => void} setUsername The player's, if they are signed in there.
 * @property {(width: number, height: number) => void} reserveCorner CSS px at the top left that the portal covers.
 * @property {(storage: Storage) => void} useStorage Progress is mirrored there. Call it again when the account changes.
 */

/**
 * One text that follows the player's account.
 * @typedef {object} Storage
 * @property {() => string | Promise<string>} account Whose it is just now, or "" for the guest's.
 * @property {number} bytes The most that it holds, as UTF-8 after JSON escaping.
 * @property {number} [gapMs] The least time between two exchanges with it, if the portal limits them.
 * @property {() => string | null | Promise<string | null>} read
 * @property {(text: string) => unknown} write
 */

/**
 * One step of a visit, as docs/publishing.md describes it.
 * @typedef {object} Report
 * @property {"loaded" | "input" | "hint" | "followed" | "flip" | "minute" | "start" | "fault" | "finish" | "quit"} type
 * @property {string} level
 * @property {string} mode
 * @property {number} distance
 * @property {string} [hint]
 * @property {string} [cause]
 * @property {number} [minute]
 */

/** @typedef {{ id: string, invitation: string, isJoinable: boolean }} Room `invitation` is the code that leads to it. */

/**
 * @typedef {object} Adapter
 * @property {boolean} isPortal The portal forbids outside links and fullscreen buttons.
 * @property {boolean} [hasAccounts] `connect` calls `useStorage`, and the game waits to learn whose save to open.
 * @property {boolean} [watchesFocus] The portal sees for itself that the game has lost the focus, and is told nothing.
 * @property {(host: Host) => Promise<void>} [connect] No other method is called until this resolves.
 * @property {() => unknown} [loaded] The game is ready to play.
 * @property {(playing: boolean) => unknown} [setPlaying] Alternates, starting with true.
 * @property {(ad: Ad) => unknown} [showBreak]
 * @property {(ad: Ad) => unknown} [showRewarded]
 * @property {() => boolean} [hasRewarded] False unless one can be expected to come.
 * @property {() => unknown} [celebrate] The player has had a rare triumph.
 * @property {(report: Report) => unknown} [measure] For a portal that measures where players leave.
 * @property {(room: Room | null) => unknown} [setRoom] The player is in this room, or has left it.
 * @property {(code: string) => string | Promise<string>} [link] An address that hands this code to `invite`.
 */

/** An invitation to a room is this and the room's code. With no code, it asks for a new room. */
export const ROOM_INVITATION = "room.";

/** The page's globals, which SDKs add to. */
export const globals = /** @type {Record<string, any>} */ (globalThis);

/**
 * Loads a script without holding up the page.
 * @param {string} url
 * @param {string} id Some SDKs find their own tag by this.
 */
export function loadScript(url, id) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { id, src: url, onload, onerror }));
  });
}
