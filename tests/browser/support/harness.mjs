// What browser tests share: a server, a browser, and pages that fail their test when they report an error.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { inRoot } from "../../../tools/paths.mjs";
import { launchChromium, launchFirefox } from "../../../tools/web/browsers.mjs";
import { folderHandler, startServer } from "../../../tools/web/static-server.mjs";

export { launchChromium };

// Only a hang reaches this, even on a busy machine.
export const TIMEOUT_MS = 120_000;
const SMALL_WINDOW = { width: 640, height: 360 };

/** Serves a folder on a free loopback port, after any handlers. Resolves to {url, port, close}. */
export function serveFolder(folder = inRoot("build/web"), handlers = []) {
  return startServer([...handlers, folderHandler(folder)]);
}

/** Gathers a page's uncaught exceptions and console errors, less those that match a pattern in `allowed`. */
export function collectErrors(page, allowed = []) {
  const errors = [];
  const note = (text) => [/favicon\.ico/, ...allowed].some((pattern) => pattern.test(text)) || errors.push(text);
  page.on("pageerror", (error) => note(error.stack || String(error)));
  page.on("console", (message) => message.type() === "error" && note(`${message.text()} ${message.location().url}`));
  return errors;
}

/** window.hailrider.status() of a page or frame. */
export const status = (page) => page.evaluate(() => window.hailrider.status());

/** A click closes a message. */
export const clearToasts = (page) => page.evaluate(() => document.querySelector(".toast")?.click());

/** Waits until `condition(status, argument)` holds, and resolves to that status. The function runs in the page. */
export async function waitForStatus(page, condition, argument) {
  const poll = `new Promise((resolve) => {
    const deadline = Date.now() + ${TIMEOUT_MS};
    const look = () => {
      const status = window.hailrider?.status();
      const met = Boolean(status && (${condition})(status, ${JSON.stringify(argument)}));
      if (met || Date.now() > deadline) resolve({ met, status });
      else setTimeout(look, 20);
    };
    look();
  })`;
  const { met, status: last } = await page.evaluate(poll);
  assert.ok(met, `waited in vain for ${condition}; the status was ${JSON.stringify(last)}`);
  return last;
}

/** Waits until window.hailrider exists and the later part has come or failed, or fails at once on an uncaught exception. */
async function load(page, url, errors) {
  await page.goto(url);
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await page.evaluate(() => /fetched|failed/.test(window.hailrider?.status().download)))) {
    assert.deepEqual(errors, [], "the page reported errors while loading");
    assert.ok(Date.now() < deadline, "the game never became ready");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/**
 * Gives a test file one server and one Chromium. Call it once, at the top level; it returns {open, url, browser}.
 *
 * `await open(t, "?level=01", options)` resolves to a Playwright page with the game ready. The page closes when test
 * `t` ends, and fails it if it reported an error. Options:
 * - `allowErrors`: patterns of the errors that the test expects
 * - `before(page)`: runs before the page loads, for routes and init scripts
 * - `ready: false`: does not wait for the game
 * - `context`: the `page.context()` of an earlier page, for a second tab on the same storage
 * - any option of Playwright's newContext, such as `viewport` (640x360 by default) or `hasTouch`
 */
export function useChromium({ folder, handlers, flags } = {}) {
  const session = { open, url: "", browser: null };
  let server;
  before(async () => {
    server = await serveFolder(folder, handlers);
    Object.assign(session, { url: server.url, browser: await launchChromium(flags) });
  });
  after(async () => {
    await session.browser?.close();
    await server?.close();
  });

  async function open(t, query = "", { allowErrors, before: prepare, ready = true, context, ...options } = {}) {
    const ownContext = context ? null : await session.browser.newContext({ viewport: SMALL_WINDOW, ...options });
    const page = await (context ?? ownContext).newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    const errors = collectErrors(page, allowErrors);
    t.after(async () => {
      await (ownContext ?? page).close();
      assert.deepEqual(errors, [], "the page reported errors");
    });
    await prepare?.(page);
    const url = new URL(query, session.url).href;
    await (ready ? load(page, url, errors) : page.goto(url));
    return page;
  }
  return session;
}

/** Opens the game in a Firefox of its own, which closes when test `t` ends. Resolves to a Puppeteer page. */
export async function openInFirefox(t, query = "", { folder, allowErrors } = {}) {
  const server = await serveFolder(folder);
  let browser = null;
  let errors = [];
  t.after(async () => {
    await browser?.close();
    await server.close();
    assert.deepEqual(errors, [], "the page reported errors");
  });
  browser = await launchFirefox(server.port);
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.setViewport(SMALL_WINDOW);
  errors = collectErrors(page, allowErrors);
  await load(page, server.url + query, errors);
  return page;
}
