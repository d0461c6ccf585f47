// What every route shares: refusals, replies and bodies.
import { MOST_BODY_BYTES } from "../protocol/boards.js";

/** @typedef {(request: Request, env: Env, ...parts: string[]) => unknown} Answer What is no Response is sent as JSON. */
/** @typedef {[method: string, path: RegExp, answer: Answer]} Route The path's groups become the answer's `parts`. */

/** A request that the server will not carry out. It becomes a reply of `{code, error}`. */
export class Refusal extends Error {
  /**
   * @param {number} status From 400 to 499.
   * @param {string} code
   * @param {string} error
   */
  constructor(status, code, error) {
    super(error);
    this.status = status;
    this.code = code;
  }
}

/**
 * @template Value
 * @typedef {{ value: Value } | { status: number, code: string, error: string }} Outcome
 */

/**
 * An exception loses its class on the way out of an object, so an object's method returns this in its place.
 * @template Value
 * @param {() => Value | Promise<Value>} action
 * @returns {Promise<Outcome<Value>>}
 */
export async function outcomeOf(action) {
  try {
    return { value: await action() };
  } catch (error) {
    if (error instanceof Refusal) return { status: error.status, code: error.code, error: error.message };
    throw error;
  }
}

/**
 * The value of an outcome, or else its refusal, thrown.
 * @template Value
 * @param {Outcome<Value>} outcome
 */
export function valueOf(outcome) {
  if ("value" in outcome) return outcome.value;
  throw new Refusal(outcome.status, outcome.code, outcome.error);
}

// A portal serves the game from an origin of its own. No cookie is ever read, so any origin may ask.
const HEADERS = {
  "Content-Type": "application/json; charset=utf-8",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
  "Access-Control-Allow-Origin": "*",
};

/**
 * @param {string} json
 * @param {number} [status]
 */
export const replyWithText = (json, status = 200) => new Response(json, { status, headers: HEADERS });

/**
 * @param {unknown} value
 * @param {number} [status]
 */
export const reply = (value, status) => replyWithText(JSON.stringify(value), status);

export const preflight = () =>
  new Response(null, {
    status: 204,
    headers: {
      ...HEADERS,
      "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
      "Access-Control-Allow-Headers": "Authorization, Content-Type",
      "Access-Control-Max-Age": "86400",
    },
  });

/**
 * Hands on each part of a request's body, and resolves to whether it kept within the limit. It reads no further.
 * @param {Request} request
 * @param {number} mostBytes
 * @param {(chunk: Uint8Array) => void} take
 */
async function readBody(request, mostBytes, take) {
  let size = 0;
  if (Number(request.headers.get("Content-Length")) > mostBytes) return false;
  const reader = request.body?.getReader();
  for (let chunk; (chunk = (await reader?.read())?.value) && (size += chunk.byteLength) <= mostBytes;) take(chunk);
  reader?.releaseLock();
  return size <= mostBytes;
}

/**
 * A request's text.
 * @param {Request} request
 * @param {number} mostBytes
 */
export async function bodyOf(request, mostBytes) {
  const decoder = new TextDecoder();
  let text = "";
  if (await readBody(request, mostBytes, (chunk) => (text += decoder.decode(chunk, { stream: true }))))
    return text + decoder.decode();
  throw new Refusal(413, "too-large", `the body is over the ${mostBytes} bytes allowed`);
}

/**
 * Workerd hangs up on a body that is left unread, and its sender may then never hear why it was refused.
 * @param {Request} request
 */
export const discardBody = (request) => readBody(request, MOST_BODY_BYTES, () => {}).catch(() => {});

/**
 * A request's JSON object.
 * @param {Request} request
 * @param {number} mostBytes
 * @returns {Promise<Record<string, unknown>>}
 */
export async function jsonOf(request, mostBytes) {
  const text = await bodyOf(request, mostBytes);
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Refusal(400, "unreadable", "the body is not JSON");
  }
}
