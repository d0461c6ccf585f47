// The page's longest stall, and its memory, on the levels of tests/support/heavy.mjs. Nothing is drawn.
// Arguments narrow them by name, and "--pairs" adds the pairs of items.
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";
import { watchMemory } from "../browser/support/memory.mjs";
import { driveFrames } from "../browser/support/riding.mjs";
import { drawNothing } from "../browser/support/storage.mjs";
import { heavyLevels } from "../support/heavy.mjs";

const TARGET = { ms: 1000, mb: 300 };
const words = process.argv.slice(2).filter((word) => word !== "--pairs");

/** Runs in the page: drops the level on it, and rides for three seconds. */
async function tryLevel(text) {
  const files = new DataTransfer();
  files.items.add(new File([text], "heavy.json"));
  const toasts = document.getElementById("toasts");
  toasts.replaceChildren();
  let start = performance.now();
  dispatchEvent(new DragEvent("drop", { dataTransfer: files }));
  while (!toasts.firstChild) await new Promise((resolve) => setTimeout(resolve));
  const result = { open: performance.now() - start, frame: 0, refusal: toasts.querySelector(".problem")?.textContent };
  dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp" }));
  for (let i = 0; i < 16 && !result.refusal && result.frame < 200; i++) {
    start = performance.now();
    window.nextFrame(250);
    result.frame = Math.max(result.frame, performance.now() - start);
  }
  dispatchEvent(new KeyboardEvent("keyup", { code: "ArrowUp" }));
  return { ...result, mb: window.wasmMemory.buffer.byteLength / 2 ** 20 };
}

const [server, browser] = [await serveFolder(), await launchChromium()];
async function openPage() {
  const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  await Promise.all([driveFrames(page), watchMemory(page), page.addInitScript(drawNothing)]);
  await page.goto(`${server.url}?quality=low`);
  await waitForStatus(page, (s) => s.screen === "play");
  return page;
}

const results = [];
let page = await openPage();
for (const [name, level] of heavyLevels(process.argv.includes("--pairs"))) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const result = { name, ...(await page.evaluate(tryLevel, JSON.stringify(level))) };
  results.push(result);
  const { open, frame, mb, refusal = "" } = result;
  if (words.length > 0 || Math.max(open, frame) > TARGET.ms / 2 || mb > TARGET.mb / 2)
    console.log(
      `${name}: opens in ${open.toFixed(0)} ms, longest frame ${frame.toFixed(0)} ms, ${mb.toFixed(0)} MB ${refusal}`,
    );
  // Memory only grows.
  if (mb <= TARGET.mb / 2) continue;
  await page.close();
  page = await openPage();
}
await Promise.all([browser.close(), server.close()]);
const worst = (key) => results.reduce((a, b) => (b[key] > a[key] ? b : a));
console.log(`${results.length} levels, of which ${results.filter(({ refusal }) => refusal).length} are refused`);
for (const key of ["open", "frame"])
  console.log(`longest ${key}: ${worst(key)[key].toFixed(0)} ms, ${worst(key).name} (target: under ${TARGET.ms})`);
console.log(`most memory: ${worst("mb").mb.toFixed(0)} MB, ${worst("mb").name} (target: under ${TARGET.mb})`);
