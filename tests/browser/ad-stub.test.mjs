// The stand-in SDK of shell.html, in each of its modes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { START_TIMEOUT_MS } from "../../web/services/ads/sdk-guard.js";
import { finish, retry, ridesOn, wait } from "./portal/player.mjs";
import { installFastClock } from "./support/fast-clock.mjs";
import { useChromium } from "./support/harness.mjs";

const { open } = useChromium();

/** Notes in `window.asked` how the game stood just after each request, before any timer could change it. */
function watchRequests() {
  const { showBanner } = window.sdk;
  window.asked = [];
  window.sdk.showBanner = () => {
    queueMicrotask(() => {
      const { paused } = window.hailrider.status();
      window.asked.push({ held: paused, shown: Boolean(document.getElementById("ad-placeholder")) });
    });
    showBanner();
  };
}

for (const [mode, behaviour, expected, lasts] of [
  ["", "answers at once and shows nothing", { held: false, shown: false }, 0],
  ["demo", "holds the game behind a placeholder for 3 s", { held: true, shown: true }, 3000],
  ["error", "fails", { shown: false }, 0],
  ["silent", "holds the game until it gives up", { held: true, shown: false }, START_TIMEOUT_MS],
  ["twice", "repeats its events", { held: false, shown: false }, 0],
]) {
  test(`${mode ? `with ad=${mode}` : "by default"} the stub ${behaviour}, and the next run starts`, async (t) => {
    const page = await open(t, `?quality=low&ad=${mode}`, { before: (one) => one.addInitScript(installFastClock) });
    const game = { page, frame: page };
    await page.evaluate(watchRequests);
    await finish(game);
    await retry(game);
    const asked = await page.evaluate(() => window.asked);
    assert.deepEqual(asked, [{ ...asked[0], ...expected }]);
    await wait(game, lasts);
    await ridesOn(game);
    assert.equal(await page.locator("#ad-placeholder").count(), 0);
  });
}
