// The player as the server knows them: a random key, kept in the save, and a name.
import { KEY, madeUpName } from "../../protocol/names.js";
import { portal } from "../ads/portal.js";
import { settings } from "../settings.js";
import { setSetting, storedSettings } from "../store/store.js";

/** The key, if the player has ever needed one. */
export function existingKey() {
  const key = storedSettings.value.onlineKey;
  return typeof key === "string" && KEY.test(key) ? key : undefined;
}

/** The key, which is made the first time that it is needed. It goes to the server and nowhere else. */
export function playerKey() {
  let key = existingKey();
  if (!key) {
    key = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
    setSetting("onlineKey", key);
  }
  return key;
}

/** The name that the player goes by online. The server may still put the made-up one in its place. */
export const playerName = () => portal.username.value || settings.value.name || madeUpName(playerKey());
