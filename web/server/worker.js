// The server's entry. Each class that it exports is a kind of Durable Object, which tools/server/bundle.mjs binds under
// its name in capitals.
import { BOARD_ROUTES } from "./board-routes.js";
import { Refusal, discardBody, preflight, reply } from "./http.js";
import { Rate, addressOf } from "./limits.js";
import { OWNER_ROUTES } from "./owner-routes.js";
import { ROOM_ROUTES } from "./room-door.js";

export { Board } from "./board.js";
export { Directory } from "./directory.js";
export { Room } from "./room.js";
export { Roster } from "./roster.js";
export { Verifier } from "./verifier.js";

/** @type {import("./http.js").Route[]} */
const ROUTES = [
  ["GET", /^\/api$/, () => ({ game: "hailrider", api: 1 })],
  ...BOARD_ROUTES,
  ...ROOM_ROUTES,
  ...OWNER_ROUTES,
];

// A whole school may share one address.
const requests = new Rate(12_000, "requests from one address");

/**
 * @param {Request} request
 * @param {Env} env
 */
async function route(request, env) {
  if (env.HAILRIDER_PASS && request.headers.get("Hailrider-Pass") !== env.HAILRIDER_PASS)
    throw new Refusal(403, "host", "this port is only for the server that ./build.sh runs in front of it");
  requests.spend(addressOf(request));
  if (request.method === "OPTIONS") return preflight();
  const { pathname } = new URL(request.url);
  const onPath = ROUTES.filter(([, path]) => path.test(pathname));
  if (onPath.length === 0) throw new Refusal(404, "not-found", "the server has nothing at that path");
  const found = onPath.find(([method]) => method === request.method);
  if (!found) throw new Refusal(405, "method", `that path takes ${onPath.map(([method]) => method).join(" or ")}`);
  const [, path, answer] = found;
  const value = await answer(request, env, ...(path.exec(pathname)?.slice(1) ?? []));
  return value instanceof Response ? value : reply(value);
}

/** @type {ExportedHandler<Env>} */
export default {
  fetch: (request, env) =>
    route(request, env).catch(async (error) => {
      await discardBody(request);
      if (error instanceof Refusal) return reply({ code: error.code, error: error.message }, error.status);
      console.error(error);
      return reply({ code: "failed", error: "the server failed; try again later" }, 500);
    }),
};
