// Each of a portal's accounts, and its guest, has a database of its own on the device. The one that the mount is named
// for goes to whoever opens the game first, since it may hold what was played before.
import { MOUNT } from "./idbfs.js";
import { within } from "./patience.js";

const [OWNERS, STORE] = ["hailrider-accounts", "owners"];
const LIMIT_MS = 2000;

/**
 * Resolves to the owner of the first database, after giving it to `claimant` if it has none.
 * @param {string | undefined} claimant
 * @returns {Promise<string | undefined>}
 */
const settleOwner = (claimant) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(OWNERS);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const owner = transaction.objectStore(STORE).get(MOUNT);
      owner.onsuccess = () => {
        if (owner.result === undefined && claimant !== undefined) transaction.objectStore(STORE).put(claimant, MOUNT);
      };
      transaction.oncomplete = () => resolve(owner.result ?? claimant);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });

/** @type {string | null | undefined} It is null where it cannot be found out, and then nobody has that database. */
let owner;

/** @param {string} [account] It is "" for the guest. While the portal has not said, the guest's is used. */
export async function databaseOf(account) {
  if (owner === undefined) owner = await within(LIMIT_MS, settleOwner(account)).catch(() => null);
  return owner === undefined || owner === (account ?? "") ? MOUNT : `${MOUNT}@${account ?? ""}`;
}
