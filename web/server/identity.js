// Who a player is, and what others may read of their name.
import { RegExpMatcher, englishDataset, englishRecommendedTransformers } from "obscenity";
import { KEY, MOST_NAME_CHARACTERS, madeUpName } from "../protocol/names.js";
import { Refusal } from "./http.js";

/** @param {string | ArrayBuffer} data */
const sha256 = (data) =>
  crypto.subtle.digest("SHA-256", typeof data === "string" ? new TextEncoder().encode(data) : data);

/**
 * The first hex digits of a text's SHA-256.
 * @param {string | ArrayBuffer} data
 * @param {number} digits
 */
export async function digestOf(data, digits) {
  const bytes = new Uint8Array(await sha256(data), 0, digits / 2);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What stands for a player wherever the server keeps or passes on anything of theirs. */
export const TAG = /^[0-9a-f]{24}$/;

/**
 * A player's tag is a hash of their key's hash. It opens nothing, so those who meet them in a room may have it, in
 * order to follow them.
 * @param {unknown} given Their key.
 * @returns {Promise<{ tag: string, madeUpName: string }>}
 */
export async function identify(given) {
  const key = typeof given === "string" ? given.toLowerCase() : "";
  if (!KEY.test(key)) throw new Refusal(401, "no-key", "this needs a player's key of 32 hex digits");
  return { tag: await digestOf(await sha256(key), 24), madeUpName: madeUpName(key) };
}

/** @param {Request} request */
export const bearerOf = (request) => /^Bearer +(.+)$/i.exec(request.headers.get("Authorization") ?? "")?.[1];

/** @type {RegExpMatcher | undefined} */
let matcher;

// Control characters and marks that turn the writing, blanks that pass for letters, and towers of accents.
const UNSEEN = /[\p{C}\u115f\u1160\u2800\u3164\uffa0]|(?<=\p{M}{2})\p{M}/gu;
// Many players are children, so a name is no place for an address or a telephone number.
const CONTACT = /:\/\/|www\.|@.+\.|\w\.(com|net|org|io|gg|me|tv|ly)\b|(\d[ .-]?){7}/i;

/**
 * A typed name, tidied, if it passes the filter, and otherwise "".
 * @param {unknown} typed
 * @param {number} mostCharacters
 */
export function fitName(typed, mostCharacters) {
  const text = typeof typed === "string" ? typed.slice(0, 8 * mostCharacters) : "";
  const tidy = text.replace(/\s+/g, " ").replace(UNSEEN, "").trim();
  const name = [...tidy].slice(0, mostCharacters).join("").trim();
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const plain = name.normalize("NFKC");
  // The second spelling joins up letters that were typed one by one.
  const spellings = [plain, plain.replace(/(?<=(?:^|[ ._*-])\p{L})[ ._*-]+(?=\p{L}(?!\p{L}))/gu, "")];
  const isFit = !CONTACT.test(plain) && !spellings.some((spelling) => matcher?.hasMatch(spelling));
  return isFit ? name : "";
}

/**
 * The name of a player that strangers see.
 * @param {unknown} typed
 * @param {{ madeUpName: string }} player
 */
export const shownName = (typed, player) => fitName(typed, MOST_NAME_CHARACTERS) || player.madeUpName;
