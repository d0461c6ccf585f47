// The server as ./build.sh runs it beside the game, and as it is packaged. Every request here goes to 127.0.0.1.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { packageSite } from "../../tools/package/archive.mjs";
import { serverAddress } from "../../tools/package/portals.mjs";
import { inRoot } from "../../tools/paths.mjs";
import { ROOM_PROTOCOL } from "../../web/protocol/rooms.js";
import { SPRINT, heldAfter, playerRun } from "../support/players.mjs";
import { fileOf } from "../support/scripts.mjs";
import { gameServer, newKey } from "../support/server.mjs";
import { temporaryFolder } from "../support/tools.mjs";
import { TIMEOUT_MS, useChromium } from "./support/harness.mjs";
import { buttonsShown } from "./support/more.mjs";
import { press } from "./support/replays.mjs";
import { finishByThrottle } from "./support/riding.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useChromium();

async function until(condition) {
  for (const deadline = Date.now() + TIMEOUT_MS; !(await condition()); await sleep(20))
    assert.ok(Date.now() < deadline, `waited in vain for ${condition}`);
}

/** Resolves to the process, with what it has `said`, its `data` folder, its `url`, and `ask(path, host)`. */
async function serve(t, args = [], env = {}) {
  const data = temporaryFolder();
  const options = { env: { ...process.env, HAILRIDER_PORT: "0", HAILRIDER_SERVER_DATA: data, ...env } };
  const child = Object.assign(spawn(process.execPath, [inRoot("tools/web/serve.mjs"), ...args], options), { said: "" });
  t.after(() => child.kill("SIGKILL"));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (child.said += text));
  await until(() => child.said.includes("Ctrl+C"));
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(child.said);
  async function ask(path, host = `localhost:${port}`) {
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers: { host }, agent: false }), "response");
    return `${response.statusCode} ${(await response.toArray()).join("")}`;
  }
  return Object.assign(child, { data, url, ask });
}

const workerdOf = ({ pid }) => Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));

/** The port on which a process listens. */
function portOf(pid) {
  const files = readdirSync(`/proc/${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`);
  const inodes = files.map((file) => String(statSync(file, { throwIfNoEntry: false })?.ino));
  const rows = readFileSync(`/proc/${pid}/net/tcp`, "utf8").split("\n");
  const LISTENING = "0A";
  const [, address] = rows
    .map((row) => row.trim().split(/ +/))
    .find((row) => row[3] === LISTENING && inodes.includes(row[9]));
  return parseInt(address.split(":")[1], 16);
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("beside the game it answers only its own host name, starts workerd again, and leaves none behind", async (t) => {
  const local = await serve(t);
  assert.match(await local.ask("/"), /^200 .*<meta name="game-server" content="\/">/s);
  for (const path of ["/", "/api"]) assert.match(await local.ask(path, "party.test"), /^403 \{"code":"host"/);
  const post = (body) =>
    fetch(`${local.url}api/runs`, {
      method: "POST",
      headers: { Authorization: `Bearer ${newKey()}` },
      body,
      duplex: "half",
    });
  const { id } = await (await post(JSON.stringify(playerRun(fileOf(SPRINT), heldAfter(0))))).json();
  assert.ok(readdirSync(local.data).includes("board"));
  for (const bytes of [3e6, 2e7].map((size) => Buffer.alloc(size))) {
    for (const body of [bytes, Readable.from([bytes])])
      assert.equal((await (await post(body)).json()).code, "too-large");
  }

  const first = workerdOf(local);
  process.kill(first, "SIGKILL");
  await until(async () => !isRunning(first) && (await local.ask(`/api/runs/${id}`)).startsWith("200"));
  const second = workerdOf(local);
  local.kill("SIGKILL");
  await until(() => !isRunning(second));
});

test("another site's page can use neither its requests nor its rooms, nor go round it to workerd", async (t) => {
  const local = await serve(t);
  const statusFrom = async (origin, method) => (await fetch(`${local.url}api`, { method, headers: { origin } })).status;
  async function joinsFrom(origin) {
    const socket = new WebSocket(`ws${local.url.slice(4)}api/rooms/ABCDEF`, [ROOM_PROTOCOL, newKey()], { origin });
    t.after(() => socket.terminate());
    return once(socket, "message").then(Boolean, () => false);
  }
  const tryFrom = (origin) =>
    Promise.all([statusFrom(origin, "GET"), statusFrom(origin, "OPTIONS"), joinsFrom(origin)]);
  for (const origin of ["https://party.test", "http://localhost.party.test", "null"])
    assert.deepEqual(await tryFrom(origin), [403, 403, false], origin);
  for (const origin of [local.url.slice(0, -1), "http://localhost:1"])
    assert.deepEqual(await tryFrom(origin), [200, 204, true], origin);
  assert.equal((await fetch(`http://127.0.0.1:${portOf(workerdOf(local))}/api`)).status, 403);
});

test("with --lan it answers any host name, and says where others can join", async (t) => {
  const local = await serve(t, ["--lan"]);
  assert.match(await local.ask("/api", "party.test"), /^200 /);
  assert.match(local.said, /Others (on this network can join at http:\/\/\d|cannot join yet)/);
});

test("if workerd cannot run, the terminal says why, and the game is served with nothing online", async (t) => {
  const local = await serve(t, [], { HAILRIDER_WORKERD: join(temporaryFolder(), "no-workerd") });
  await until(() => /workerd cannot run: .*no-workerd/.test(local.said));
  assert.match(await local.ask("/api"), /^503 \{"code":"down"/);
  const page = await local.ask("/");
  assert.ok(page.startsWith("200 ") && !page.includes('<meta name="game-server"'));
});

test("the packaged server runs on workerd, and only a package with --server knows of one", async (t) => {
  const out = temporaryFolder();
  execFileSync(process.execPath, [inRoot("tools/package/package.mjs"), "server", "--out", out]);
  const folder = join(out, "hailrider-server");
  const server = await gameServer({ folder }).start();
  t.after(server.kill);
  assert.deepEqual((await server.ask("GET", "/api/boards/01")).json, { of: 0, entries: [] });
  const { main, durable_objects, migrations } = JSON.parse(readFileSync(join(folder, "wrangler.json"), "utf8"));
  const classes = durable_objects.bindings.map((binding) => binding.class_name);
  assert.deepEqual(
    migrations.flatMap((step) => step.new_sqlite_classes),
    classes,
  );
  for (const name of classes) assert.match(readFileSync(join(folder, main), "utf8"), new RegExp(`^  ${name},$`, "m"));

  const addressIn = async (options) =>
    /name="game-server" content="(.*?)"/.exec(
      Buffer.from((await packageSite("itch", "", options)).get("index.html")),
    )?.[1];
  assert.equal(await addressIn({ server: serverAddress("https://game.test/hail") }), "https://game.test/hail/");
  assert.equal(await addressIn({}), undefined);
});

test("build/web shows nothing online, and fetches none of it", async (t) => {
  const requests = [];
  const before = (page) => (page.on("request", (request) => requests.push(request.url())), driveBlind(page));
  const page = await game.open(t, "", { before });
  for (const next of ["#retry", "#more"]) {
    await finishByThrottle(page);
    assert.equal(await page.locator("#post-times, #standing").count(), 0);
    await press(page, next);
  }
  assert.deepEqual(
    (await buttonsShown(page)).filter((id) => /leaderboard|online/.test(id)),
    [],
  );
  assert.deepEqual(
    requests.filter((url) => /online|\/api/.test(url) || !url.startsWith(game.url)),
    [],
  );
});
