// The players whom this one follows. They are met in rooms, and the list is kept in the save alone.
import { computed } from "@preact/signals";
import { MOST_FRIENDS } from "../../protocol/boards.js";
import { setSetting, storedSettings } from "../store/store.js";

/** @typedef {{ tag: string, name: string }} Friend Their tag is the one that the server gives them. */

/** @type {import("@preact/signals").ReadonlySignal<Friend[]>} */
export const friends = computed(() => {
  const stored = storedSettings.value.friends;
  const list = Array.isArray(stored) ? stored : [];
  return list.filter((one) => typeof one?.tag === "string" && typeof one.name === "string").slice(-MOST_FRIENDS);
});

/** @param {string} tag */
export const isFollowed = (tag) => friends.value.some((friend) => friend.tag === tag);

/** @param {string} tag */
const allBut = (tag) => friends.value.filter((friend) => friend.tag !== tag);

/** @param {Friend} friend If the list is full, the one followed longest ago makes room. */
export const follow = ({ tag, name }) => setSetting("friends", [...allBut(tag), { tag, name }].slice(-MOST_FRIENDS));

/** @param {string} tag */
export const unfollow = (tag) => setSetting("friends", allBut(tag));
