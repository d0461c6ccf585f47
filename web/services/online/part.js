// Whether the game has a server. This is all that the first download knows of playing online: entry/online.js has the
// rest, and is fetched only if there is one.
import { Download, FILES, requestModule } from "../downloads.js";
import { whenFetched } from "../screens.js";

const address = document.querySelector("meta[name=game-server]")?.getAttribute("content");

/** The server's address, or "" if there is none. */
export const serverUrl = address ? new URL(address, location.href).href : "";

/** @type {Download<OnlinePart>} */
export const online = new Download(FILES.online, requestModule("install"), (part) => part.install());

/** @param {string} [code] Without one, it makes a new room. */
export const openRoom = (code) => whenFetched(online, (part) => part.enterRoom(code));
