// Holds the page to each release: what a player stored or shared opens whole, and window.hailrider answers as it did.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asFormat3 } from "../support/migration.mjs";
import {
  RELEASED_RUNS,
  assertKeysKept,
  assertVerifiesAsReleased,
  inRelease2,
  released,
  released2,
  releasedText,
  withoutNewKeys,
} from "../support/release.mjs";
import { status, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { frames } from "./support/riding.mjs";
import { storedFiles, useStorePages } from "./support/storage.mjs";
import { driveBlind } from "./support/tour.mjs";

const game = useStorePages();
const [PAGE, DATABASE, EXPORT] = ["page.json", "indexeddb.json", "export.json"].map(released);

const open = (t, query, before) =>
  game.open(t, query, { reducedMotion: "reduce", before: (page) => driveBlind(page).then(() => before?.(page)) });
const verify = async (page, text) =>
  JSON.parse(await page.evaluate(async (text) => JSON.stringify(await window.hailrider.verify(text)), text));

/** Runs in a page without the game: makes the database as a release left it. */
function restoreDatabase({ name, version, store, indexes, rows }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore(store);
    for (const index of indexes) files.createIndex(index, index);
    for (const { key, timestamp, mode, type, contents } of rows) {
      const file = type && { contents: new window[type](new TextEncoder().encode(contents)) };
      files.put({ timestamp: new Date(timestamp), mode, ...file }, key);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

async function exportFromTitle(page) {
  await pressButton(page, "#settings");
  const click = () => page.locator("#export-progress").dispatchEvent("click");
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return JSON.parse(readFileSync(await file.path(), "utf8"));
}

test("a released profile opens with its settings and keys, and loses nothing when it is next written", async (t) => {
  const page = await open(t, "", async (blank) => {
    await blank.goto(`${game.url}store/blank.html`);
    await blank.evaluate(restoreDatabase, DATABASE);
  });
  const { muted, quality } = await waitForStatus(page, (s) => s.screen === "title" && s.save === "saved");
  assert.deepEqual([muted, quality, await page.getAttribute("html", "lang")], [true, "medium", "es"]);
  assert.deepEqual(withoutNewKeys(await exportFromTitle(page), asFormat3(EXPORT)), asFormat3(EXPORT));

  await page.locator("#hints").dispatchEvent("click");
  await waitForStatus(page, (s) => s.save === "saved");
  const stored = await storedFiles(page);
  for (const [path, text] of Object.entries(EXPORT.files)) assert.equal(stored[path], text, path);
  const { settings, ...tables } = JSON.parse(DATABASE.rows.find(({ key }) => key.endsWith("/score.json")).contents);
  const now = JSON.parse(stored["score.json"]);
  assert.deepEqual(
    now.settings.map(({ key, value }) => [key, value]),
    settings.map(({ key, value }) => [key, key === "hints" ? "true" : value]),
  );
  const kept = { ...asFormat3(tables), receipts: now.receipts };
  assert.deepEqual(withoutNewKeys(now, kept), kept);

  await page.goto(game.url);
  await pressButton(page, "#levels");
  await page.locator("#level-01", { hasText: /versión anterior.*26[.,]75/ }).waitFor({ state: "attached" });

  // Level 03 was opened by a skip, and the throttle was moved to the left Shift key.
  await page.goto(`${game.url}?level=03`);
  assert.equal((await waitForStatus(page, (s) => s.screen === "play")).level, "03");
  await page.keyboard.down("ShiftLeft");
  assert.ok((await frames(page, 4, 250)).speed > 3);
});

test("release 2's database opens, and keeps its files when it is next written", async (t) => {
  const database = released2("career/indexeddb.json");
  const page = await open(t, "", async (blank) => {
    await blank.goto(`${game.url}store/blank.html`);
    await blank.evaluate(restoreDatabase, database);
  });
  await waitForStatus(page, (s) => s.screen === "title" && s.save === "saved");
  assert.deepEqual((await exportFromTitle(page)).files, released2("career/export.json").files);
  await page.locator("#hints").dispatchEvent("click");
  await waitForStatus(page, (s) => s.save === "saved");
  const stored = await storedFiles(page);
  for (const { key, contents } of database.rows.filter((row) => /\/(replays|levels)\//.test(row.key))) {
    assert.equal(stored[key.slice(database.name.length + 1)], contents, key);
  }
});

test("released links open: a challenge, and a track with its ghost", async (t) => {
  for (const [link, title] of [
    [releasedText("codes/page-link.txt"), "Harbour Hop"],
    [releasedText("tracks/link-with-ghost.txt"), released("tracks/level.json").name],
    [readFileSync(inRelease2("codes/page-link.txt"), "utf8"), "Harbour Hop"],
    [readFileSync(inRelease2("tracks/link-with-ghost.txt"), "utf8"), released2("tracks/level.json").name],
  ]) {
    const page = await open(t, new URL(link).hash);
    assert.equal((await waitForStatus(page, (s) => s.screen === "play" && s.ghosts === 1)).title, title);
  }
});

test("window.hailrider keeps its names and answers, and verifies every released run", async (t) => {
  const page = await open(t, "?level=01");
  for (const name of PAGE.api) assert.equal(await page.evaluate((n) => typeof window.hailrider[n], name), "function");
  assertKeysKept(await status(page), PAGE.status, "status()");
  for (const { text, answer } of PAGE.verify) {
    // New types of event may come between the old ones, which the runs below are checked for.
    const { events, ...then } = answer;
    assert.deepEqual(withoutNewKeys(await verify(page, text), then), then);
  }
  for (const path of RELEASED_RUNS) assertVerifiesAsReleased(path, await verify(page, releasedText(path)));
  const answers = released2("verified.json");
  for (const path of Object.keys(answers.runs)) {
    assertVerifiesAsReleased(path, await verify(page, readFileSync(inRelease2(path), "utf8")), answers);
  }
});
