// Checks that nothing on a screen is cut off, covered, moved by a message, too small for a thumb or to read, left
// without a label, or left in English.
import assert from "node:assert/strict";
import { settle } from "./riding.mjs";

export const PORTAL_SIZES = ["640x360", "800x450", "821x462", "836x470", "1031x580", "1920x1080", "390x844"];
export const PHONE_SIZES = ["320x568", "360x560", "375x553", "390x664", "568x320", "667x331", "750x342"];

/** Runs in the page. */
function misfits({ withHud }) {
  const ROOTS = "#screen, #toasts";
  const isVisible = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && getComputedStyle(element).fontSize !== "0px";
  const [boxes, problems] = [[], []];

  /** What a list has scrolled away, or an ellipsis has taken, is neither cut off nor in the way. */
  function add(name, parent, { left, top, right, bottom }) {
    const box = { left, top, right, bottom };
    for (let frame = parent; !frame.matches(ROOTS); frame = frame.parentElement) {
      const [style, edges] = [getComputedStyle(frame), frame.getBoundingClientRect()];
      const mayScroll = !frame.matches(".side > .body") || !parent.closest(".primary");
      if (style.overflowY === "auto" && mayScroll)
        [box.top, box.bottom] = [Math.max(box.top, edges.top), Math.min(box.bottom, edges.bottom)];
      if (style.overflowX === "auto" || style.textOverflow === "ellipsis")
        [box.left, box.right] = [Math.max(box.left, edges.left), Math.min(box.right, edges.right)];
      if (frame.matches("button, h1, .body") && style.overflowX !== "auto" && box.right > edges.right + 1)
        problems.push(`"${name}" overflows`);
    }
    if (box.right > box.left && box.bottom > box.top) boxes.push({ name, parent, box });
  }

  for (const root of document.querySelectorAll(ROOTS)) {
    const words = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = words.nextNode(); node; node = words.nextNode()) {
      if (!isVisible(node.parentElement) || !node.data.trim() || node.parentElement.closest("select, textarea"))
        continue;
      const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
      if (size < 12) problems.push(`"${node.data}" is only ${size.toFixed(1)} px tall`);
      const range = document.createRange();
      range.selectNode(node);
      for (const box of range.getClientRects()) add(node.data, node.parentElement, box);
    }
  }
  const CONTROLS = "button, input, select, textarea, a, .touch-button";
  for (const element of document.querySelectorAll(
    `:is(${ROOTS}) :is(${CONTROLS}, .hint, .toast, #tuning, #telemetry)`,
  )) {
    if (!isVisible(element)) continue;
    const name = element.id || element.ariaLabel || element.textContent;
    add(name, element, element.getBoundingClientRect());
    const isBare = element.matches("button:has(.icon):not(:has(kbd))") && !element.innerText.trim();
    // A paint's button is its colour, a rider's their portrait, and a key's its cap.
    if (isBare && !element.closest(".workbench, .ride, .paints, .heroes"))
      problems.push(`"${name}" has no label on show`);
    const { width, height } = (
      element.matches("[role=switch]") ? element.closest("label") : element
    ).getBoundingClientRect();
    if (document.body.dataset.device === "touch" && element.matches(CONTROLS) && Math.min(width, height) < 43.5)
      problems.push(`"${name}" is only ${width.toFixed()}x${height.toFixed()}`);
  }
  if (withHud) {
    const { hud, rider } = window.hailrider.layout();
    const parent = document.getElementById("canvas");
    boxes.push(...hud.map((box) => ({ name: `HUD ${box.text}`, box, parent })));
    boxes.push({ name: "the rider", box: rider, parent: document.head });
  }

  // A line's box is taller than its letters.
  const slack = ({ box }) => Math.min((box.bottom - box.top) / 4, 12);
  const overlap = (a, b) =>
    Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left) > 1 &&
    Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top) > Math.min(slack(a), slack(b)) + 1;
  // The boxes round slanting words overlap where the words do not, and a menu's toast is meant to lie over its list.
  const slants = (one) => one.parent.closest(".title header");
  const floats = (a, b) => a.parent.closest("#toasts") && b.parent.closest(".sheet .body");
  const related = (a, b) =>
    a.parent.contains(b.parent) ||
    b.parent.contains(a.parent) ||
    (slants(a) && slants(b)) ||
    floats(a, b) ||
    floats(b, a);
  boxes.forEach((one, i) => {
    const { left, right, top, bottom } = one.box;
    if (left < -1 || right > innerWidth + 1 || top < -1 || bottom > innerHeight + 1)
      problems.push(`"${one.name}" is cut off`);
    for (const other of boxes.slice(0, i))
      if (!related(one, other) && overlap(one, other)) problems.push(`"${one.name}" lies over "${other.name}"`);
  });
  return [...new Set(problems)];
}

/**
 * Lays a driven page out at each size, and resolves to what does not fit. Its window stays as it is, since painting a
 * large one without a GPU is slow.
 */
export async function misfitsAt(page, name, sizes) {
  const session = await page.context().newCDPSession(page);
  const resize = (size) =>
    session.send("Emulation.setDeviceMetricsOverride", {
      ...size,
      deviceScaleFactor: 1,
      mobile: false,
      dontSetVisibleSize: true,
    });
  await settle(page);
  const withHud = await page.evaluate(() => Boolean(document.querySelector(".play, .viewer")));
  const problems = [];
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await resize({ width, height });
    // Observers of the size place the HUD. The next frame draws the HUD there.
    if (withHud)
      await page.evaluate(
        () => new Promise((done) => new ResizeObserver(() => setTimeout(done)).observe(document.body)),
      );
    if (withHud) await page.evaluate(() => window.nextFrame(0, true));
    assert.deepEqual(await page.evaluate(() => [innerWidth, innerHeight]), [width, height]);
    const found = [...(await page.evaluate(misfits, { withHud })), ...(await page.evaluate(movedByMessage))];
    problems.push(...found.map((problem) => `${name} at ${size}: ${problem}`));
  }
  await resize(page.viewportSize());
  return problems;
}

/** Runs in the page. Names the controls that lie elsewhere without the message than with it. */
function movedByMessage() {
  const message = document.querySelector(".toast");
  if (!message) return [];
  const controls = [...document.querySelectorAll("#screen :is(button, input, select, textarea, a, .touch-button)")];
  const places = () => controls.map((control) => JSON.stringify(control.getBoundingClientRect()));
  const [parent, before] = [message.parentElement, places()];
  message.remove();
  const after = places();
  parent.append(message);
  message.getAnimations().forEach((entrance) => entrance.finish());
  return controls
    .filter((_, i) => before[i] !== after[i])
    .map((one) => `the message moves "${one.id || one.ariaLabel}"`);
}

/** Runs in the page. In a language that has no Latin letters, any such word has been left untranslated. */
export function latinWords() {
  const SAME_EVERYWHERE = /hail|rider|english|español|km\/h|\b(h[rt]1|esc|shift|home|end|kw|kg|hz)\b/gi;
  const texts = [...document.querySelectorAll("body *:not(script, noscript, textarea, #loading *)")].flatMap(
    (element) => [
      ...[...element.childNodes].map((node) => node.data ?? ""),
      ...["aria-label", "title", "placeholder", "label"].map((name) => element.getAttribute(name) ?? ""),
    ],
  );
  return [...texts, ...window.hailrider.layout().hud.map(({ text }) => text)].filter((text) =>
    /[a-z]{3}/i.test(text.replace(SAME_EVERYWHERE, "")),
  );
}
