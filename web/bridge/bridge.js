// The one way from the page to the game's rules, which are in C. calls/ describes each call.
import { signal } from "@preact/signals";

/** @type {Wasm} It is set before any service starts. */
export let wasm;

/** @param {Wasm} module */
export function connectBridge(module) {
  wasm = module;
}

/** Something that the game would not do. It has either C's account of why, or a message that is fit for a player. */
export class Refusal extends Error {
  /** @param {import("./calls/shapes.js").Problem | string} reason */
  constructor(reason) {
    super(typeof reason === "string" ? reason : reason.message);
    this.problem = typeof reason === "string" ? undefined : reason;
  }
}

export class OutOfMemory extends Refusal {}

/**
 * Copies bytes into the wasm heap, with a zero after them.
 * @param {string | Uint8Array} contents
 */
function copyIn(contents) {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  const address = wasm._malloc(bytes.length + 1);
  if (!address) throw new OutOfMemory(`There is no room for ${bytes.length} bytes`);
  wasm.HEAPU8.set(bytes, address);
  wasm.HEAPU8[address + bytes.length] = 0;
  return { address, size: bytes.length };
}

/** @typedef {<Name extends keyof Calls>(name: Name, ...rest: CallRest<Name>) => Reply<Name>} Caller */

/**
 * Runs the C function declared as BRIDGE_CALL(name), and throws a Refusal if that returns false.
 * @type {Caller}
 */
export function call(name, ...rest) {
  const [values = {}, file = ""] = rest;
  const contents = copyIn(file);
  const json = copyIn(JSON.stringify(values));
  try {
    const reply = JSON.parse(wasm.UTF8ToString(wasm[`_call_${name}`](json.address, contents.address, contents.size)));
    if ("badArgument" in reply) throw new TypeError(`${name}: "${reply.badArgument}" is missing or mistyped`);
    if ("error" in reply) throw new Refusal(reply.error);
    return reply.value;
  } finally {
    wasm._free(json.address);
    wasm._free(contents.address);
  }
}

const revision = signal(0);

/** Has every reader ask again. The store, the frame loop and the date each call this for what they see change. */
export const noteChange = () => void (revision.value = revision.peek() + 1);

/**
 * A call that only asks. The component, effect or computed value that makes it follows the answer from then on.
 * @type {Caller}
 */
export function read(name, ...rest) {
  void revision.value;
  return call(name, ...rest);
}

/**
 * A call that alters what `read` would answer.
 * @type {Caller}
 */
export function change(name, ...rest) {
  const reply = call(name, ...rest);
  noteChange();
  return reply;
}
