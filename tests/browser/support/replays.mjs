// Getting replays into the page, and working its menus under a driven clock.
import { runTool } from "../../support/tools.mjs";
import { pressButton } from "./more.mjs";
import { frames } from "./riding.mjs";

export const codeOf = (path) => runTool("gcc", ["link", path]).stdout.trim();

/** Presses each button in turn, under More if need be, with a frame after each. */
export async function press(page, ...selectors) {
  let status;
  for (const selector of selectors) {
    await pressButton(page, selector, (one) => page.locator(`${one}:enabled`).dispatchEvent("click"));
    status = await frames(page);
  }
  return status;
}

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return frames(page);
}

/** Runs frames that take no time until the viewer has got to the tick that it is seeking. */
export async function arrive(page) {
  let status;
  do status = await frames(page, 1, 0.001);
  while (await page.locator(".viewer.seeking").count());
  return status;
}

export const textsOf = (page, selector) => page.locator(selector).allTextContents();
