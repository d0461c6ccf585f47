// Progress follows a portal's account, and stays apart from that of others who use the device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { record } from "../support/scripts.mjs";
import { useMockPortal } from "./portal/mock-portal.mjs";
import { finish, storedFiles, wait } from "./portal/player.mjs";
import { status, waitForStatus } from "./support/harness.mjs";
import { progressFile } from "./support/storage.mjs";

const visit = useMockPortal(["crazygames", "yandex"]);
const until = ({ frame }, condition, value) => frame.waitForFunction(condition, value, { polling: 20 });
const having = (level) => ({ progress: progressFile({ finishes: [{ level, medal: 1, scoreGoal: 0, coinGoal: 0 }] }) });

/** The levels that an account has finished, once its copy has had time to follow the game. */
async function levelsOf(game, user) {
  await waitForStatus(game.frame, (s) => s.save === "saved");
  await wait(game, 8000);
  const { progress } = await game.frame.evaluate((user) => window.mock.data(user), user);
  return JSON.parse(progress ?? "{}").finishes?.map(({ level }) => level) ?? [];
}

async function signIn(game, user) {
  await game.frame.evaluate((user) => ((window.isStale = true), window.mock.signIn(user)), user);
  await until(game, () => !window.isStale && window.hailrider);
}

test("on a shared computer, each account and the guest keep their own progress", async (t) => {
  const accounts = { ann: having("05"), bo: having("07") };
  const game = await visit(t, "crazygames", { mock: { accounts } });
  await finish(game);
  assert.deepEqual(await levelsOf(game, ""), ["01"]);
  for (const [user, levels] of [
    ["ann", ["05"]],
    ["bo", ["07"]],
    ["new", ["01"]],
    ["ann", ["05"]],
    ["", ["01"]],
  ]) {
    await signIn(game, user);
    assert.equal((await status(game.frame)).screen, "title");
    assert.deepEqual(await levelsOf(game, user), levels, user);
  }
  const { finishes } = JSON.parse((await storedFiles(game))["/idbfs/hailrider/score.json"]);
  assert.equal(finishes.length, 1, "the first database went to the guest, who came first");
});

test("an account that becomes known late gains nothing of the guest's, and then has its own save", async (t) => {
  let gate = Promise.resolve();
  const sdkRoute = (route, serve) => gate.then(() => serve(route));
  const game = await visit(t, "crazygames", { mock: { accounts: { ann: having("05") } }, sdkRoute });
  await finish(game);
  await levelsOf(game, "");
  let deliver;
  gate = new Promise((resolve) => (deliver = resolve));
  await signIn(game, "ann");
  await game.frame.evaluate(() => (window.isStale = true));
  deliver();
  await until(game, () => !window.isStale && window.hailrider);
  assert.deepEqual(await levelsOf(game, "ann"), ["05"]);
});

test("a copy from a later version is left as it is, and the player is told", async (t) => {
  const later = { progress: '{"format": 99, "kind": "progress"}' };
  const game = await visit(t, "crazygames", { mock: { user: "ann", accounts: { ann: later } } });
  assert.match(await game.frame.locator(".toast").innerText(), /account/);
  await finish(game);
  await wait(game, 8000);
  assert.deepEqual(await game.frame.evaluate(() => window.mock.data()), later);
});

for (const [name, limit] of [
  ["crazygames", 2 ** 20],
  ["yandex", 200_000],
]) {
  test(`${name}: a veteran is no newcomer on a new device, and a full copy goes on being saved`, async (t) => {
    const mock = { user: "ann", accounts: { ann: having("05") } };
    const game = await visit(t, name, { mock, landed: true });
    assert.equal((await status(game.frame)).screen, "title");
    const run = JSON.parse(record("gcc", "01", ["--bot", "casual"]).text);
    const count = Math.ceil((1.2 * limit) / JSON.stringify(run).length);
    const texts = Array.from({ length: count }, (_, i) => JSON.stringify({ ...run, title: `"Run" ${i}` }));
    await game.frame.evaluate((texts) => {
      const files = new DataTransfer();
      for (const text of texts) files.items.add(new File([text], "run.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer: files }));
    }, texts);
    await waitForStatus(game.frame, (s) => s.screen === "library");
    assert.deepEqual(await levelsOf(game, "ann"), ["05"]);
    const size = await game.frame.evaluate(() => JSON.stringify(window.mock.data()).length);
    assert.ok(size > 0.9 * limit && size <= limit, `the copy is ${size} bytes`);
  });
}
