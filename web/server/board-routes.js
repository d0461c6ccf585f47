// The requests about runs, boards, short codes and a player's own data.
import { MOST_FRIENDS } from "../protocol/boards.js";
import { existingBoard, openBoard } from "./directory.js";
import { Refusal, bodyOf, jsonOf, replyWithText, valueOf } from "./http.js";
import { TAG, bearerOf, digestOf, fitName, identify, shownName } from "./identity.js";
import { LIMITS, Rate, addressOf } from "./limits.js";
import { rosterOf } from "./roster.js";
import { rules } from "./rules.js";
import { verifyRun } from "./verifier.js";

/** As src/server/boards.h names one. */
export const BOARD_NAME = /^[\w-]{1,48}-v\d{1,6}(-[0-9a-f]{16})?$/;

const playerWrites = new Rate(60, "posts from one player");
const addressWrites = new Rate(1800, "posts from one address");

/**
 * The player who asks to change something. A whole school shares an address, so the key is limited first.
 * @param {Request} request
 */
async function writerOf(request) {
  const player = await identify(bearerOf(request));
  playerWrites.spend(player.tag);
  addressWrites.spend(addressOf(request));
  return player;
}

/**
 * A track's name is no part of its content, so whoever posts a run on it may have called it anything.
 * @param {string} text A replay on a player's track.
 */
function withFitTitle(text) {
  const replay = JSON.parse(text);
  const fit = fitName(replay.title, replay.title.length);
  if (fit === replay.title) return text;
  const title = fit || "Track";
  // The game reads a key in any letter case.
  const rest = Object.entries(replay.level).filter(([key]) => key.toLowerCase() !== "name");
  return JSON.stringify({ ...replay, title, level: { ...Object.fromEntries(rest), name: title } });
}

/** @type {import("./http.js").Answer} */
async function postRun(request, env) {
  const player = await writerOf(request);
  const { tag } = player;
  const run = await verifyRun(env, await bodyOf(request, LIMITS.runBytes), "boards");
  const { merit, ticks } = run;
  if (run.replay.length > LIMITS.runBytes)
    throw new Refusal(413, "too-large", `its replay is over the ${LIMITS.runBytes} bytes allowed`);
  const name = /** @type {string} */ (run.board);
  // The roster comes first, so that no crash leaves an entry that its player cannot remove.
  valueOf(await rosterOf(env, tag).notePost(tag, name));
  const board = await openBoard(env, name);
  const id = await digestOf(`${tag} ${run.inputs}`, 16);
  const distance = run.caught ? run.distance : 0;
  const replay = run.level ? run.replay : withFitTitle(run.replay);
  const posted = { id, tag, name: shownName(run.name, player), merit, ticks, distance, replay };
  const { isFirst, standing } = valueOf(await board.post(name, posted, run.trivial ? null : run.inputs));
  if (isFirst) {
    // The player may have been removed in the meantime.
    const noted = await rosterOf(env, tag).notePost(tag, name);
    if (!("value" in noted)) await board.removePlayer(tag);
    valueOf(noted);
  }
  return standing;
}

/**
 * The run with an id, and where it is kept.
 * @param {Env} env
 * @param {string} whole
 */
export async function findRun(env, whole) {
  const [name, id = ""] = whole.split(".");
  const board = BOARD_NAME.test(name) ? await existingBoard(env, name) : undefined;
  const run = await board?.find(id);
  if (!board || !run) throw new Refusal(404, "no-run", "no run has that id; a player's better run replaces it");
  return { board, id, tag: run.tag, name: run.name, replay: run.replay };
}

/** @type {import("./http.js").Answer} */
async function getRun(_, env, id) {
  const { name, replay } = await findRun(env, id);
  return replyWithText(`${replay.slice(0, replay.lastIndexOf("}"))},"name":${JSON.stringify(name)}}\n`);
}

/**
 * @param {Env} env
 * @param {string} given A level's id, or a board's name.
 */
async function findBoard(env, given) {
  /** @type {string} */
  const name = BOARD_NAME.test(given) ? given : rules.call("board_of_level", { level: given });
  return { name, board: await existingBoard(env, name) };
}

const EMPTY = { of: 0, entries: [] };

/** @type {import("./http.js").Answer} */
async function getBoard(request, env, level) {
  const key = bearerOf(request);
  const asker = key === undefined ? undefined : (await identify(key)).tag;
  const { name, board } = await findBoard(env, level);
  return (await board?.list(name, asker)) ?? EMPTY;
}

/** @type {import("./http.js").Answer} */
async function getStanding(request, env, level) {
  const { tag } = await identify(bearerOf(request));
  const { name, board } = await findBoard(env, level);
  return (await board?.standing(name, tag)) ?? null;
}

/** @type {import("./http.js").Answer} */
async function listFriends(request, env, level) {
  const { tag } = await identify(bearerOf(request));
  const { tags } = await jsonOf(request, LIMITS.smallBodyBytes);
  if (
    !Array.isArray(tags) ||
    tags.length > MOST_FRIENDS ||
    !tags.every((one) => typeof one === "string" && TAG.test(one))
  )
    throw new Refusal(400, "unreadable", `"tags" must list at most ${MOST_FRIENDS} players' tags`);
  const { name, board } = await findBoard(env, level);
  return (await board?.listFriends(name, tag, tags)) ?? EMPTY;
}

/** @type {import("./http.js").Answer} */
async function rename(request, env) {
  const player = await writerOf(request);
  const name = shownName((await jsonOf(request, LIMITS.smallBodyBytes)).name, player);
  const boards = await rosterOf(env, player.tag).boardsOf(player.tag, LIMITS.boardsAtOnce);
  await Promise.all(boards.map((board) => env.BOARD.getByName(board).rename(player.tag, name)));
  return { name };
}

/**
 * Takes a player off some of their boards, and deletes their short codes. It is to be repeated until it is `done`.
 * @param {Env} env
 * @param {string} tag
 */
export async function removePlayer(env, tag) {
  const boards = await rosterOf(env, tag).boardsOf(tag, LIMITS.boardsAtOnce);
  await Promise.all(boards.map((board) => env.BOARD.getByName(board).removePlayer(tag)));
  await rosterOf(env, tag).forget(tag, boards);
  return { boards: boards.length, done: boards.length < LIMITS.boardsAtOnce };
}

/** @type {import("./http.js").Answer} */
async function shorten(request, env) {
  const { tag } = await writerOf(request);
  const code = (await bodyOf(request, LIMITS.codeBytes)).trim();
  rules.call("check_code", {}, code);
  if (!/^h[\w.-]+$/.test(code)) throw new Refusal(400, "unreadable", "it holds more than a code");
  // The same player and code always give the same short one, so a second try adds nothing.
  const digits = BigInt(`0x${await digestOf(`${tag} ${code}`, 16)}`).toString(36);
  const short = tag[0] + digits.padStart(9, "0").slice(-9);
  valueOf(await rosterOf(env, tag).keepCode(tag, short, code));
  return { short: `hs1.${short}` };
}

/**
 * @param {Env} env
 * @param {string} short Without its prefix.
 */
export async function findCode(env, short) {
  const found = /^[0-9a-f]/.test(short) && (await rosterOf(env, short).findCode(short));
  if (!found) throw new Refusal(404, "no-code", "the server has no such short code");
  return { tag: found.tag, code: found.code };
}

/** @type {import("./http.js").Route[]} */
export const BOARD_ROUTES = [
  ["POST", /^\/api\/runs$/, postRun],
  ["GET", /^\/api\/runs\/([^/]+)$/, getRun],
  ["GET", /^\/api\/boards\/([^/]+)$/, getBoard],
  ["GET", /^\/api\/boards\/([^/]+)\/me$/, getStanding],
  ["POST", /^\/api\/boards\/([^/]+)\/friends$/, listFriends],
  ["PUT", /^\/api\/me$/, rename],
  ["DELETE", /^\/api\/me$/, async (request, env) => removePlayer(env, (await writerOf(request)).tag)],
  ["POST", /^\/api\/codes$/, shorten],
  ["GET", /^\/api\/codes\/hs1\.(\w+)$/, async (_, env, short) => ({ code: (await findCode(env, short)).code })],
];
