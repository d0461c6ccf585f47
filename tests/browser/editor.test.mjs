// The track editor in the page: building with a mouse and a thumb, sharing, and opening what was shared.
import assert from "node:assert/strict";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/paths.mjs";
import { status, useChromium, waitForStatus } from "./support/harness.mjs";
import { pressButton } from "./support/more.mjs";
import { capture, shareWhere } from "./support/pixels.mjs";
import { driveFrames, finishByThrottle, frames, runUntil, settle, tapAlone } from "./support/riding.mjs";
import { drawNothing, storedFiles } from "./support/storage.mjs";

const game = useChromium();
const NAME = `<img src=x onerror=alert(1)><script>alert(2)</script> 道 مسار`;
const PHONE = { width: 390, height: 844 };
const CODE = readFileSync(inRoot("tests/fixtures/tracks/format-1.txt"), "utf8").trim();

/** Without `draws`, the canvas stays blank. */
function open(t, query, { draws, ...options } = {}) {
  const before = async (page) => (await driveFrames(page), draws || page.addInitScript(drawNothing));
  return game.open(t, query, { before, reducedMotion: "reduce", ...options });
}

/** Scrolls an element into view, and resolves to a point that is `share` of the way across it. */
const pointOn = (page, selector, share = 0.5) =>
  page.locator(selector).evaluate((element, share) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + share * width, top + height / 2];
  }, share);

async function click(page, ...selectors) {
  const mouse = async (selector) => page.mouse.click(...(await pointOn(page, selector)));
  for (const selector of selectors) await pressButton(page, selector, mouse);
}

async function drag(page, from, to, button = "left") {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up({ button });
}

async function enter(page, selector, text) {
  await page.locator(selector).fill(text, { force: true });
  await page.keyboard.press("Enter");
}

async function downloaded(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, selector)]);
  return readFileSync(await file.path(), "utf8");
}

const numberIn = async (page, field) => Number(await page.inputValue(`#field-${field}`));
const chips = (page) => page.locator(".strip button").evaluateAll((all) => all.map((chip) => chip.title));
const toTitle = async (page) => (await frames(page)).screen === "title" || click(page, "#pause", "#home");

async function assertNameIsText(page, selector) {
  assert.ok((await page.locator(selector).first().textContent()).includes(NAME), selector);
  assert.equal(await page.locator("#screen :is(img, script), #toasts :is(img, script)").count(), 0);
}

test("a track is built, ridden and shared, and then opened and finished in a clean profile", async (t) => {
  let page = await open(t, "");
  await toTitle(page);
  await click(page, "#editor", "#add-jump", "#add-loop", "#shelf-items", "#add-turret", "#editor-name");
  await enter(page, "#field-name", NAME);
  await assertNameIsText(page, "#editor-name");
  await click(page, "#editor-check");
  assert.match(await page.textContent(".note.good"), /Check passed/);

  await click(page, "#editor-ride");
  await page.keyboard.down("ArrowUp");
  await runUntil(page, (s) => s.screen === "editor");
  await page.keyboard.up("ArrowUp");
  const time = await page.textContent("#medal-author");
  assert.equal(await page.textContent(".toast"), `Author time ${time}. The medals are set.`);

  await click(page, "#editor-share");
  await assertNameIsText(page, ".track-name");
  const link = await page.inputValue("#track-text");
  const file = await downloaded(page, "#track-file");
  const { name, track, medals } = JSON.parse(file);
  assert.equal(name, NAME);
  assert.deepEqual(track.map(({ piece }) => piece).join(" "), "straight ramp gap straight straight loop straight");
  assert.equal(track[6].items[0].item, "turret");

  await t.test("the draft survives a reload, and is in the exported progress", async () => {
    await waitForStatus(page, (s) => s.save === "saved");
    await page.reload();
    await waitForStatus(page, (s) => s.screen !== "loading");
    await toTitle(page);
    await click(page, "#editor");
    await assertNameIsText(page, ".track-name");
    await click(page, "[id^=edit-]");
    assert.equal((await chips(page)).length, track.length);
    await click(page, "#editor-back", "#back", "#settings");
    assert.ok(Object.values(JSON.parse(await downloaded(page, "#export-progress")).files).includes(file));
  });

  page = await open(t, link);
  await waitForStatus(page, (s) => s.screen === "play");
  await assertNameIsText(page, "#screen");
  await click(page, "#pause");
  await assertNameIsText(page, ".pause header");
  await click(page, "#resume");
  assert.equal((await finishByThrottle(page)).tick, medals.author, "the same inputs take the same time");
  await assertNameIsText(page, ".results h1");
  assert.equal(await page.locator(".results .medal.author").count(), 1);
  await settle(page);
  await click(page, "#ghosts");
  assert.match(await page.textContent(".sheet"), /Author/);
  await click(page, "#back", "#challenge");
  await assertNameIsText(page, ".challenge-run");
  await click(page, "#back", "#tracks");
  await assertNameIsText(page, ".track-name");
  assert.equal(await page.textContent(".track-row .muted"), `Shared with you · Best ${time}`);
  await click(page, ".track-row [id^=watch-]");
  await waitForStatus(page, (s) => s.screen === "replay");
  await page.keyboard.press("Escape");
  await click(page, "[id^=edit-]");
  await assertNameIsText(page, "#editor-name");
  await click(page, "#editor-back", "#back", "#replays");
  await assertNameIsText(page, ".level-tabs");
});

test("pieces and items are shaped, dragged and undone, and a test ride comes back to the same view", async (t) => {
  const page = await open(t, "?quality=low", { draws: true });
  await toTitle(page);
  await click(page, "#editor", "#add-hill", "#add-left");
  await drag(page, await pointOn(page, "#piece-2"), await pointOn(page, "#piece-1"));
  assert.deepEqual(await chips(page), ["Straight 1", "Curve 2", "Straight 3"]);
  await drag(page, await pointOn(page, "#field-angle-slider"), await pointOn(page, "#field-angle-slider", 0.7));
  assert.ok((await numberIn(page, "angle")) > 0);
  await page.keyboard.press("Control+z");
  assert.equal(await numberIn(page, "angle"), -45, "a whole drag is one step");
  await enter(page, "#field-radius", "2");
  assert.match(await page.textContent("#editor-refusal"), /over half its width/);
  assert.equal(await numberIn(page, "radius"), 60);
  await enter(page, "#field-width", "16");
  await click(page, "#editor-spread", "#piece-2");
  assert.equal(await numberIn(page, "width"), 16);

  await click(page, "#piece-1");
  await enter(page, "#field-angle", "-330");
  assert.match(await page.textContent(".note.bad"), /overlap: 1, /);
  assert.ok(await page.locator("#piece-0.faulty").count());
  await click(page, "#editor-undo", "#piece-2", "#add-gap", "#add-straight", "#piece-3");
  await enter(page, "#field-length", "200");
  await click(page, "#editor-check");
  assert.match(await page.textContent(".note.bad"), /^From the start, the expert .* on piece [34]\.$/);

  await click(page, "#piece-2", "#shelf-items", "#add-cone");
  await runUntil(page, () => true);
  const middle = await pointOn(page, ".clear");
  const aside = [middle[0] + 50, middle[1] - 20];
  await drag(page, middle, aside);
  const moved = await numberIn(page, "at");
  assert.ok(moved > 35, `the cone was dragged from 30 m to ${moved} m`);
  await drag(page, [260, 120], [160, 120], "right");
  const coneIsAt = async (x, y) => (await page.mouse.move(x, y), (await page.locator(".on-item").count()) > 0);
  const view = async () => [await coneIsAt(...aside), await coneIsAt(aside[0] - 100, aside[1])];
  assert.deepEqual(await view(), [false, true], "the right button pans");

  const isLine = ([red, green, blue]) => Math.abs(red - 0x35) + Math.abs(green - 0xd8) + Math.abs(blue - 0xff) < 60;
  const lineShare = async () => (await frames(page), shareWhere(await capture(page), isLine));
  const before = await lineShare();
  await page.keyboard.press("KeyE");
  await page.keyboard.down("ArrowUp");
  assert.ok((await frames(page, 2)).speed > 10, "the ride starts on the move");
  await runUntil(page, (s) => s.tick > 150);
  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("KeyE");
  assert.ok((await lineShare()) > before + 0.0005, "the ride's line is drawn");
  assert.deepEqual(await view(), [false, true]);
  await click(page, "#editor-undo");
  assert.equal(await numberIn(page, "at"), 30, "the history outlives the ride");
});

test("a structure is added with its motion, on the newest rules, and goes in the track's link", async (t) => {
  let page = await open(t, "");
  await toTitle(page);
  await click(page, "#editor", "#add-straight", "#shelf-structures", "#add-leaf");
  assert.equal((await chips(page)).at(-1), "Structure");
  await enter(page, "#field-rotate-pitch", "15");

  await click(page, "#editor-share");
  const link = await page.inputValue("#track-text");
  const { sim, track } = JSON.parse(await downloaded(page, "#track-file"));
  const { kind, motion, rotate } = track[1].items[0];
  assert.deepEqual([sim, kind, motion, rotate], [3, "leaf", "slide", [0, 0, 15]]);

  page = await open(t, link);
  await waitForStatus(page, (s) => s.screen === "play");
  await page.keyboard.down("ArrowUp");
  await runUntil(page, (s) => s.tick > 60 && !s.grounded);
});

test("a code opens though it was wrapped or padded, and one that is cut off says so", async (t) => {
  const page = await open(t, `#${CODE.slice(0, -20)}`);
  assert.equal(await page.textContent(".toast"), "The track code is cut off; copy all of it");
  await toTitle(page);
  await click(page, "#enter-code");
  await enter(page, "#code-text", `Try this!\n> ${CODE.replace(/.{30}/g, "$&\n> ")}\n\nSent from my phone`);
  assert.equal((await status(page)).title, 'Año 道 "1"');

  await click(page, "#pause", "#tracks", "#open-track");
  const paste = async (text) => {
    await page.locator("#track-code").fill(text, { force: true });
    await click(page, "#track-open");
    return page.textContent(".toast");
  };
  assert.match(await paste(CODE.slice(0, -1)), /cut off/);
  await page.setInputFiles("#track-picker", {
    name: "mine.json",
    mimeType: "",
    buffer: Buffer.from('{\n"format": x}'),
  });
  await page.locator(".toast", { hasText: /^mine\.json:2:/ }).waitFor({ state: "attached" });
  assert.match(await paste(` \u200b\`${CODE.replace(/.{9}/g, "$&\u00ad ")}\`. `), /in your tracks already/);
  await click(page, "#pause", "#tracks");
  assert.equal(await page.locator(".track-row").count(), 1, "the same track is listed once");
});

test("a track on the first rules is updated as a copy, and itself is left alone", async (t) => {
  const page = await open(t, `#${CODE}`);
  await click(page, "#pause", "#tracks", "[id^=edit-]", "#editor-track");
  await click(page, "#editor-update", "#editor-track");
  assert.match(await page.textContent("#editor-name"), /^Año 道 "1".* 2$/);
  assert.equal(await page.locator("#editor-update").count(), 0);
  await waitForStatus(page, (s) => s.save === "saved");
  const files = Object.entries(await storedFiles(page)).filter(([path]) => path.startsWith("levels/"));
  assert.deepEqual(files.map(([, text]) => JSON.parse(text).sim ?? 1).sort(), [1, 1, 3]);
});

/** Runs in the page. Lists what is cut off, other than by a list that scrolls. */
function clipped() {
  const parts = document.querySelectorAll("#screen :is(button, h2, .control, .control > span, .note, .panel)");
  return [...parts].flatMap((part) => {
    const { left, right, bottom } = part.getBoundingClientRect();
    const scrolls = part.closest(".offers, .chips, .fields, .body");
    const isOutside = !scrolls && (left < 0 || right > innerWidth || bottom > innerHeight);
    const overflows = part.id !== "editor-name" && part.scrollWidth > part.clientWidth + 1;
    return isOutside || overflows ? [part.id || part.textContent] : [];
  });
}

test("a thumb builds a track, and every panel fits and is accessible in every language", async (t) => {
  const page = await open(t, "", { hasTouch: true, isMobile: true, viewport: PHONE });
  await page.evaluate(axe.source);
  // A tap's click comes after its touch has ended, and the next tap must not be aimed at the screen before it.
  async function thumb(selector) {
    await page.evaluate(() => {
      window.clicked = false;
      addEventListener("click", () => (window.clicked = true), { capture: true, once: true });
    });
    await tapAlone(page, selector);
    await page.waitForFunction("window.clicked", null, { polling: 10 });
  }
  const tap = async (...selectors) => {
    for (const selector of selectors) await pressButton(page, selector, thumb);
  };
  async function assertFits(name, language) {
    const sizes = [PHONE, { width: 640, height: 360 }];
    // Resizing is slow, so each panel begins at the size at which the last one ended.
    for (const size of page.viewportSize().width === PHONE.width ? sizes : sizes.reverse()) {
      await page.setViewportSize(size);
      assert.deepEqual(await page.evaluate(clipped), [], `${name} in ${language}, ${size.width} wide`);
    }
    if (language !== "en") return;
    const { violations } = await page.evaluate(() => window.axe.run("#screen"));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      name,
    );
  }

  await toTitle(page);
  await tap("#editor", "#add-jump", "#add-loop", "#shelf-items", "#add-turret");
  assert.deepEqual((await chips(page)).slice(-3), ["Loop 6", "Straight 7", "Turret"]);
  await tap("#shelf-structures", "#add-leaf");
  assert.equal((await chips(page)).at(-1), "Structure");
  await assertFits("a structure", "en");
  await page.setViewportSize(PHONE);
  await tap("#editor-back");
  for (const language of ["en", "es", "zh"]) {
    await tap("#back", "#settings", `#language-${language}`, "#back", "#editor");
    await assertFits("the list", language);
    await tap("[id^=edit-]", "#shelf-items", "#add-hazard");
    await assertFits("an item", language);
    await tap("#shelf-pieces", "#editor-track");
    await assertFits("the track's fields", language);
    await tap("#editor-share");
    await assertFits("sharing", language);
    await tap("#back", "#editor-back");
  }

  await tap("#remix", "#remix-40");
  assert.ok((await chips(page)).length > 10, "a locked level opens as a copy");
});
