// Reaching a button that the title, the pause menu or the results may have tucked away under More.
import { readFileSync } from "node:fs";
import { inRoot } from "../../../tools/paths.mjs";

const table = readFileSync(inRoot("web/ui/destinations.js"), "utf8");
const TUCKED = [...table.matchAll(/\bid: "([\w-]+)"/g)].map((match) => `#${match[1]}`);

/**
 * Presses a button of a page or a frame, opening More first if that is where it is. `hand(selector)` makes each press,
 * which is otherwise a click event: Playwright's own click waits for frames, which a driven page never gets by itself.
 */
export async function pressButton(page, selector, hand = (one) => page.locator(one).first().dispatchEvent("click")) {
  if (TUCKED.includes(selector)) {
    await page.locator(`${selector}, #more`).first().waitFor({ state: "attached" });
    if ((await page.locator(selector).count()) === 0) await hand("#more");
  }
  await hand(selector);
}

/** The same with the mouse. */
export const clickButton = (page, selector) => pressButton(page, selector, (one) => page.click(one));

/** The ids of all the buttons on show, with any in a message. */
export const buttonsShown = (page) =>
  page.$$eval("button, [role=button], a[href]", (all) =>
    all.filter((one) => one.checkVisibility()).map(({ id }) => id),
  );
