// The owner's requests: removing a run or a player, and exporting and restoring everything.
import * as v from "valibot";
import { MOST_BODY_BYTES } from "../protocol/boards.js";
import { BOARD_NAME, findCode, findRun, removePlayer } from "./board-routes.js";
import { directoryOf, openBoard } from "./directory.js";
import { Refusal, jsonOf } from "./http.js";
import { TAG, bearerOf, digestOf } from "./identity.js";
import { ROSTER_NAMES, rosterOf } from "./roster.js";

/** The version of an export. A server restores its own version and every earlier one. */
const VERSION = 1;
const SHORTEST_SECRET = 16;

const [text, tag] = [v.string(), v.pipe(v.string(), v.regex(TAG))];
const board = v.pipe(text, v.regex(BOARD_NAME));
const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** The tables that an export holds, and their columns. All others follow from these. */
const TABLES = {
  roster: { barred: { tag }, posts: { tag, board }, codes: { short: text, tag, code: text } },
  board: {
    removed: { id: text },
    inputs: { inputs: text, tag },
    entries: { id: text, tag, name: text, merit: whole, ticks: whole, distance: whole, replay: text },
  },
};

const PAGE = v.variant(
  "table",
  Object.entries(TABLES).flatMap(([kind, tables]) =>
    Object.entries(tables).map(([table, columns]) =>
      v.object({
        version: v.literal(VERSION),
        object: kind === "board" ? board : v.picklist(ROSTER_NAMES),
        table: v.literal(table),
        rows: v.array(v.strictObject(columns)),
      }),
    ),
  ),
);

/**
 * @param {import("./http.js").Answer} answer
 * @returns {import("./http.js").Answer}
 */
const ownerOnly =
  (answer) =>
  async (request, env, ...parts) => {
    const secret = env.HAILRIDER_OWNER_SECRET ?? "";
    if (secret.length < SHORTEST_SECRET)
      throw new Refusal(
        403,
        "no-secret",
        `the server needs a HAILRIDER_OWNER_SECRET of ${SHORTEST_SECRET} characters or more`,
      );
    // Comparing digests tells nothing of the secret by the time that it takes.
    if ((await digestOf(bearerOf(request) ?? "", 64)) !== (await digestOf(secret, 64)))
      throw new Refusal(401, "wrong-secret", "that is not the owner's secret");
    return answer(request, env, ...parts);
  };

/** @type {import("./http.js").Answer} */
async function removeRun(_, env, whole) {
  const { board, id, name } = await findRun(env, whole);
  await board.removeRun(id);
  return { name };
}

/** @type {import("./http.js").Answer} The player is named by their tag, one of their runs or one of their short codes. */
async function barPlayer(_, env, who) {
  const find = () => (who.startsWith("hs1.") ? findCode(env, who.slice(4)) : findRun(env, who));
  const tag = TAG.test(who) ? who : (await find()).tag;
  await rosterOf(env, tag).bar(tag);
  return { tag, ...(await removePlayer(env, tag)) };
}

/** @param {string} object */
const isRoster = (object) => ROSTER_NAMES.includes(object);

/**
 * The rosters come first, and then the boards.
 * @param {Env} env
 * @param {string} object
 */
async function objectAfter(env, object) {
  const roster = isRoster(object) && ROSTER_NAMES[ROSTER_NAMES.indexOf(object) + 1];
  return roster || directoryOf(env).after(isRoster(object) ? "" : object);
}

/** @type {import("./http.js").Answer} Some pages of the export. Unless `next` is null, it is where the rest is `from`. */
async function exportSome(request, env) {
  const from = new URL(request.url).searchParams.get("from") ?? `${ROSTER_NAMES[0]}.0.0`;
  const [, object = "", ...numbers] = /^(.+)\.([0-2])\.(\d+)$/.exec(from) ?? [];
  if (!isRoster(object) && !BOARD_NAME.test(object))
    throw new Refusal(400, "unreadable", `"from" is no place in an export`);
  const tables = Object.keys(isRoster(object) ? TABLES.roster : TABLES.board);
  const stored = isRoster(object) ? rosterOf(env, object) : env.BOARD.getByName(object);
  const pages = [];
  for (let [index, start] = numbers.map(Number); index < tables.length; index++, start = 0) {
    const { rows, after } = await stored.dump(tables[index], start);
    if (rows.length > 0) pages.push({ version: VERSION, object, table: tables[index], rows });
    if (after) return { pages, next: `${object}.${index}.${after}` };
  }
  const next = await objectAfter(env, object);
  return { pages, next: next ? `${next}.0.0` : null };
}

/** @type {import("./http.js").Answer} */
async function restorePage(request, env) {
  const page = v.safeParse(PAGE, await jsonOf(request, MOST_BODY_BYTES));
  if (!page.success) {
    const [issue] = page.issues;
    throw new Refusal(400, "unreadable", `it is no page of an export: ${v.getDotPath(issue)}: ${issue.message}`);
  }
  const { object, table, rows } = page.output;
  await (isRoster(object) ? rosterOf(env, object) : await openBoard(env, object)).restore(table, rows);
  return { rows: rows.length };
}

/** @type {import("./http.js").Route[]} */
export const OWNER_ROUTES = [
  ["DELETE", /^\/api\/owner\/runs\/([^/]+)$/, ownerOnly(removeRun)],
  ["DELETE", /^\/api\/owner\/players\/([^/]+)$/, ownerOnly(barPlayer)],
  ["GET", /^\/api\/owner\/export$/, ownerOnly(exportSome)],
  ["POST", /^\/api\/owner\/restore$/, ownerOnly(restorePage)],
];
