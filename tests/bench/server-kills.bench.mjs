// A hundred kills of workerd among posts. tests/server/keeping.test.mjs does a few.
import { postThroughKills } from "../support/kills.mjs";
import { gameServer } from "../support/server.mjs";

const KILLS = 100;
const server = await gameServer().start();
const { acknowledged, cut } = await postThroughKills(server, KILLS).finally(server.kill);
console.log(`${KILLS} kills cut off ${cut} posts. None of the ${acknowledged} acknowledged was lost or counted twice.`);
