// The one way from the page to the game's rules, which are in C. web/bridge/calls/ describes each call.
import { wordsOf, placeOf, translateProblem } from "../services/text.js";

const t = wordsOf("bridge");

/** @type {Wasm} It is set before any feature starts. */
export let wasm;

/** @param {Wasm} module */
export function connectBridge(module) {
  wasm = module;
}

/** What the game said when it refused a call. The message is fit to show to a player. */
export class Refusal extends Error {}

/** C's names for text that the player has never seen as a file, so that a place in it would mean nothing. */
const UNSEEN = ["level", "track", "code"];

/** @param {import("./calls/shapes.js").Problem} problem */
export function refusalOf(problem) {
  const { file, line, column } = problem;
  const words = translateProblem(problem);
  const isPlaced = file && !UNSEEN.includes(file) && (file !== "replay" || line > 1 || column > 1);
  return new Refusal(isPlaced ? placeOf(problem) + words : words[0].toUpperCase() + words.slice(1));
}

/**
 * Copies bytes into the wasm heap, with a zero after them.
 * @param {string | Uint8Array} contents
 */
function copyIn(contents) {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  const address = wasm._malloc(bytes.length + 1);
  if (!address) throw new Refusal(t("noMemory"));
  wasm.HEAPU8.set(bytes, address);
  wasm.HEAPU8[address + bytes.length] = 0;
  return { address, size: bytes.length };
}

/**
 * Runs the C function declared as BRIDGE_CALL(name).
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {CallRest<Name>} rest
 * @returns {Reply<Name>}
 * @throws {Refusal} if the function returns false
 */
export function call(name, ...rest) {
  const [values = {}, file = ""] = rest;
  const contents = copyIn(file);
  const json = copyIn(JSON.stringify(values));
  try {
    const reply = JSON.parse(wasm.UTF8ToString(wasm[`_call_${name}`](json.address, contents.address, contents.size)));
    if ("badArgument" in reply) throw new TypeError(`${name}: "${reply.badArgument}" is missing or mistyped`);
    if ("error" in reply) throw refusalOf(reply.error);
    return reply.value;
  } finally {
    wasm._free(json.address);
    wasm._free(contents.address);
  }
}
