// Requests to the game's server.
import { Refusal } from "../../bridge/bridge.js";
import { wordsOf } from "../text.js";
import { serverUrl } from "./part.js";

const t = wordsOf("serverCodes");

// A costly run may wait its turn to be verified.
const PATIENCE_MS = { GET: 10_000, POST: 30_000, PUT: 10_000, DELETE: 30_000 };
/** The server may be busy or of another version, and so may yet take the same request. */
const PASSING = ["down", "too-often", "busy", "other-version", "unreadable", "not-found", "method"];

/** The server said no, or with the code "down" said nothing that could be understood. */
export class ServerRefusal extends Refusal {
  /** @param {string} code */
  constructor(code) {
    const key = /** @type {Parameters<typeof t>[0]} */ (code);
    super(t(key) === key ? t("other") : t(key));
    this.code = code;
    this.mayPass = PASSING.includes(code);
  }
}

/**
 * Resolves to the text of a reply that is JSON, and otherwise rejects with a ServerRefusal.
 * @param {keyof typeof PATIENCE_MS} method
 * @param {string} path Under api/.
 * @param {{ key?: string, body?: string | object }} [options]
 */
export async function askForText(method, path, { key, body } = {}) {
  let response, text, reply;
  try {
    response = await fetch(`${serverUrl}api/${path}`, {
      method,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: AbortSignal.timeout(PATIENCE_MS[method]),
    });
    text = await response.text();
    reply = JSON.parse(text);
  } catch {
    throw new ServerRefusal("down");
  }
  if (response.ok) return text;
  throw new ServerRefusal(response.status < 500 && typeof reply?.code === "string" ? reply.code : "down");
}

/** @type {(...request: Parameters<typeof askForText>) => Promise<any>} */
export const ask = async (...request) => JSON.parse(await askForText(...request));
