// The replay library, export and import, and what the player is told about saving, in the real page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { record } from "../support/scripts.mjs";
import { status, waitForStatus } from "./support/harness.mjs";
import { clickButton } from "./support/more.mjs";
import { driveFrames, finishByThrottle } from "./support/riding.mjs";
import {
  drawNothing,
  installFaults,
  overwriteFiles,
  replayTitled,
  storedFiles,
  useStorePages,
} from "./support/storage.mjs";

const game = useStorePages();

function openGame(t, { fault = "" } = {}) {
  const before = async (page) => {
    await page.addInitScript(installFaults, fault);
    await page.addInitScript(drawNothing);
    await driveFrames(page);
  };
  return game.open(t, "?level=01&quality=low", { before });
}

const onScreen = (page, name) => waitForStatus(page, ({ screen }, wanted) => screen === wanted, name);
const saved = (page) => waitForStatus(page, ({ save }) => save === "saved");
const toastSays = (page, pattern) => page.locator(".toast", { hasText: pattern }).waitFor();
const rows = (page) => page.locator(".replay-row");
const press = (scope, name) => scope.getByRole("button", { name }).first().click();

async function openFromPause(page, menuItem) {
  await page.keyboard.press("KeyP");
  await clickButton(page, `#${menuItem}`);
}

async function downloadFrom(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

async function pick(page, buttonId, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(`#${buttonId}`)]);
  const upload = ([name, text]) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await chooser.setFiles(Object.entries(files).map(upload));
}

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], "dropped.json"));
    return transfer;
  }, text);
  await page.dispatchEvent("#canvas", "dragover", { dataTransfer });
  assert.ok(await page.isVisible("#drop-hint"));
  await page.dispatchEvent("#canvas", "drop", { dataTransfer });
}

test("a run can be renamed, pinned, downloaded, watched, raced and deleted", async (t) => {
  const NAME = '<img src=x onerror=alert(1)> "wasd" é';
  const page = await openGame(t);
  await finishByThrottle(page);
  await page.click("#retry");
  await onScreen(page, "play");
  await openFromPause(page, "replays");
  assert.match(await rows(page).innerText(), /best run/i);
  assert.match(await page.innerText("#roll-over"), /the latest 50 are kept/);

  await press(page, "Rename");
  await page.keyboard.type(NAME);
  await page.keyboard.press("Enter");
  await press(page, "Pin");
  await saved(page);
  await page.reload();
  await onScreen(page, "play");
  await openFromPause(page, "replays");
  assert.equal(await page.textContent(".replay-name"), NAME);
  assert.equal(await page.locator("#screen img").count(), 0);
  assert.equal(await page.getAttribute("[id^=pin-]", "aria-pressed"), "true");

  const { name, text } = await downloadFrom(page, () => press(page, "Download"));
  assert.match(name, /^hailrider-01-[\p{L}\d-]+\.json$/u);
  assert.equal((await page.evaluate((replay) => window.hailrider.verify(replay), text)).verdict, "verified");

  await press(page, "Watch");
  await onScreen(page, "replay");
  await page.keyboard.press("Escape");
  await onScreen(page, "library");
  await press(page, "Race");
  await onScreen(page, "play");

  await openFromPause(page, "replays");
  await page.dblclick('[id^="delete-"]');
  await page.click("#undo-delete");
  await rows(page).waitFor();
  await press(page, "Delete");
  await page.click("#bin");
  await page.click("#empty-bin");
  await page.click("#confirm-delete");
  await page.locator(".library-empty").waitFor();
  await saved(page);
  const files = await storedFiles(page);
  assert.ok(!Object.keys(files).some((path) => path.startsWith("replays/")));
  assert.equal(JSON.parse(files["score.json"]).records.length, 1);
});

test("replays come in by drop and by picker, are listed by level, and a bad file is named", async (t) => {
  const page = await openGame(t);
  await drop(page, record("gcc", "02", ["--bot", "casual"]).text);
  await onScreen(page, "library");
  assert.match(await rows(page).innerText(), /imported/i);

  await pick(page, "import", { "a.json": replayTitled("A"), "cut.json": '{"sim": 1,', "b.json": replayTitled("B") });
  await toastSays(page, /^cut\.json:1:11: the file is cut off/);
  assert.equal(await rows(page).count(), 2);
  for (const width of [320, 390, 640]) {
    await page.setViewportSize({ width, height: 700 });
    const margin = await page.evaluate(() => {
      const right = (selector) => document.querySelector(selector).getBoundingClientRect().right;
      return right(".replay-row") - right("[id^=delete-]");
    });
    assert.ok(margin > 4, `the buttons fit at ${width} px`);
  }
  await page.click("#replays-of-02");
  assert.equal(await rows(page).count(), 1);

  await pick(page, "import", { "a.json": replayTitled("A") });
  await toastSays(page, /Nothing new/);
});

test("without storage the game plays, says so, and offers a download that another browser imports", async (t) => {
  const page = await openGame(t, { fault: "denied" });
  await toastSays(page, /does not allow saving/);
  assert.ok(await page.isVisible("#save-tag"));
  await finishByThrottle(page);
  assert.equal((await status(page)).save, "unavailable");
  assert.match(await page.innerText(".save-indicator"), /Not saved/);
  const rescue = await downloadFrom(page, () => page.click("#download-progress"));

  await page.evaluate(() => void (window.fault = ""));
  await page.locator(".save-indicator[data-state=saved]").waitFor();
  assert.equal(JSON.parse((await storedFiles(page))["score.json"]).records.length, 1);
  await page.close();

  const other = await openGame(t);
  await openFromPause(other, "settings");
  await pick(other, "import-progress", { [rescue.name]: rescue.text });
  await toastSays(other, /Progress imported/);
  await saved(other);
  const once = await storedFiles(other);
  await pick(other, "import-progress", { [rescue.name]: rescue.text });
  await toastSays(other, /Nothing new/);
  assert.deepEqual(await storedFiles(other), once);
  const again = await downloadFrom(other, () => other.click("#export-progress"));
  assert.equal(again.text, rescue.text.replace('"pinned":0}', '"pinned":0,"kept":1}'), "what was imported is kept");

  await overwriteFiles(other, { "score.json": "damaged" });
  await other.reload();
  await toastSays(other, /last good copy was restored/);
});
