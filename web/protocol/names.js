// Made-up names, such as "Brisk Otter". The page and the server both make the same one from a player's key.

const QUALITIES = [
  "Bold Brave Breezy Bright Brisk Bouncy Calm Cheery Clever Cosmic Daring Dizzy Eager Fancy Fleet Frosty",
  "Gentle Giddy Happy Hasty Jolly Keen Lively Lucky Merry Mighty Nimble Plucky Quick Snappy Sunny Zippy",
].flatMap((line) => line.split(" "));

const ANIMALS = [
  "Badger Bison Camel Cheetah Crane Dingo Dolphin Eagle Falcon Ferret Finch Fox Gecko Hare Heron Ibex",
  "Jaguar Koala Lemur Llama Lynx Marmot Moose Newt Otter Panda Puffin Raven Seal Tiger Walrus Zebra",
].flatMap((line) => line.split(" "));

export const MOST_NAME_CHARACTERS = 24;

/** A player's key is 32 hex digits. */
export const KEY = /^[0-9a-f]{32}$/;

/**
 * It gives away ten of the key's 128 bits.
 * @param {string} key
 */
export function madeUpName(key) {
  const pick = (/** @type {string[]} */ words, /** @type {number} */ at) =>
    words[parseInt(key.slice(at, at + 2), 16) % words.length];
  return `${pick(QUALITIES, 28)} ${pick(ANIMALS, 30)}`;
}
