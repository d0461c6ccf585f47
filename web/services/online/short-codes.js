// Short codes, which stand for a challenge's or a track's long one on the server.
import { SHORT_CODE } from "../../protocol/boards.js";
import { playerKey } from "./player.js";
import { ServerRefusal, ask } from "./requests.js";

/**
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function shorten(code) {
  const short = (await ask("POST", "codes", { key: playerKey(), body: code }))?.short;
  if (!SHORT_CODE.test(short)) throw new ServerRefusal("other-version");
  return short;
}

/**
 * @param {string} text It holds a short code.
 * @returns {Promise<string>}
 */
export const lengthen = async (text) =>
  String((await ask("GET", `codes/hs1.${SHORT_CODE.exec(text)?.[1].toLowerCase()}`))?.code);
