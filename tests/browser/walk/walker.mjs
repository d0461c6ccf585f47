// A player's browser, for a random walk: the real page in one or two tabs, with nothing drawn. Beside them is the light
// page of the store's tests, which says what is really stored.
import { collectErrors, status, waitForStatus } from "../support/harness.mjs";
import { drawNothing } from "../support/storage.mjs";
import { driveBlind } from "../support/tour.mjs";

const FIRST_DAY = Date.parse("2027-03-14T12:00Z");
// These leave the game, or take a minute.
const AVOIDED = "#fullscreen, #self-test, #clip, #clip-make";

/** Runs in the page. */
function setClock(shift) {
  window.realNow ??= Date.now;
  Date.now = () => window.realNow() + shift;
}

/** Runs in the page: a route must go the same way when it is tried again. */
function seedRandom() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Runs in the light page. */
async function readStore() {
  const { game } = window;
  await game.sync();
  const [all, live, binned] = [{ most: 1000 }, { binned: false }, { binned: true }];
  const ids = (which) => ["tracks", "store_replays"].flatMap((name) => game.call(name, { ...all, ...which }).rows);
  window.content ??= game.call("level_details", { level: "01" }).content;
  const best = game.call("level_best", { level: "01", content: window.content });
  const { digest, coins } = game.call("store_summary");
  const owned = ["bike", "car", "kart"].map((kind) => [
    kind,
    game.call("garage", { kind }).wares.filter((one) => one.owned),
  ]);
  return {
    ...{ digest, coins, best },
    live: ids(live),
    binned: ids(binned),
    owned: Object.fromEntries(owned),
    speed: game.storedSettings.value.speed ?? 1,
    farthest: game.call("outrun").best,
  };
}

/** Runs in the page: what it says, by the ids and classes of the things that say it. */
function readPage() {
  const text = (selector) => document.querySelector(selector)?.textContent;
  return {
    wallet: document.querySelector(".wallet")?.ariaLabel.replace(/\D/g, ""),
    bestOf01: text("#level-01 .best :nth-child(2)"),
    time: text("#result-time"),
    coins: text("#result-coins"),
    isUnranked: Boolean(document.querySelector("#result-unranked, .verdict > .bad:first-child:not(.gap)")),
    isNewBest: Boolean(document.querySelector(".verdict > .badge:not([id])")),
    isUnpaid: Boolean(document.querySelector("#result-unpaid")),
    medal: document.querySelector(".time .medal")?.classList[1] ?? "",
    gap: text(".verdict > .gap"),
    toBeat: text("#to-beat"),
    outcome: document.querySelector("#challenge-outcome")?.className,
    gaps: text(".finish-gaps"),
    isPinning: Boolean(document.querySelector("#pinning[aria-pressed=true]")),
    isVehicleInUse: Boolean(document.querySelector(".carousel .icon-check")),
  };
}

/** Runs in the page. Controls of a kind, such as the forty levels, are together as likely as any other. */
function listControls(avoided) {
  const all = [...document.querySelectorAll(":is(#screen, #toasts) :is(button, [role=switch])[id]")];
  const kinds = new Map();
  for (const { id } of all.filter((one) => one.checkVisibility() && !one.matches(avoided))) {
    const kind = id.replace(/-([0-9a-f]{16}|[\d-]+)$|(?<=^(key|add|remix))-.*/, "");
    kinds.set(kind, [...(kinds.get(kind) ?? []), id]);
  }
  return [...kinds.values()];
}

export class Walker {
  /** @param browser from useStorePages */
  static async start(browser) {
    const context = await browser.browser.newContext({
      viewport: { width: 640, height: 360 },
      reducedMotion: "reduce",
    });
    const walker = Object.assign(new Walker(), { context, url: browser.url, tabs: [], errors: [], days: 0 });
    await walker.moveClock(0);
    await walker.switchTab();
    walker.witness = await context.newPage();
    await walker.witness.addInitScript(drawNothing);
    // It must sync only when it is asked to, or it could answer from the middle of an earlier sync.
    await walker.witness.addInitScript(() => delete window.BroadcastChannel);
    await walker.witness.goto(`${browser.url}store/index.html`);
    await walker.witness.evaluate(() => window.ready.then(() => window.game.call("start")));
    return walker;
  }

  get page() {
    return this.tabs[0];
  }

  /** Goes to the other tab, which it opens the first time. */
  async switchTab() {
    if (this.tabs.length === 2) return void this.tabs.reverse();
    const page = await this.context.newPage();
    page.on("dialog", (dialog) => dialog.accept());
    this.errors.push(collectErrors(page));
    await Promise.all([driveBlind(page), page.addInitScript(seedRandom)]);
    this.tabs.unshift(page);
    await this.visit("");
  }

  /** Loads the page afresh, at this address or else at the one that it has. */
  async visit(address) {
    if (address === undefined) await this.page.reload();
    else await this.page.goto("about:blank").then(() => this.page.goto(this.url + address));
    await waitForStatus(this.page, (s) => s.download === "fetched" && s.screen !== "checking");
  }

  async moveClock(days) {
    const shift = FIRST_DAY + (this.days += days) * 86_400_000 - Date.now();
    await this.context.addInitScript(setClock, shift);
    for (const page of this.context.pages()) await page.evaluate(setClock, shift);
  }

  controls = () => this.page.evaluate(listControls, AVOIDED);

  /** A button that cannot be undone takes a moment to arm. Any other that is disabled stays so. */
  async click(id) {
    if (id.startsWith("confirm-")) await this.page.locator(`#${id}:enabled`).waitFor();
    await this.page.evaluate((id) => document.getElementById(id)?.click(), id);
  }

  /** Lets work that goes in slices end, and the store sync, with no tick played. */
  async settle() {
    await this.page.evaluate(async () => {
      window.nextFrame(0, false);
      for (let quiet = 0; quiet < 3; quiet = window.hailrider.status().save === "saving" ? 0 : quiet + 1) {
        await new Promise((next) => setTimeout(next, 2));
        window.nextFrame(0, false);
      }
    });
  }

  async look() {
    const [run, page, store] = [status(this.page), this.page.evaluate(readPage), this.witness.evaluate(readStore)];
    return { run: await run, page: await page, store: await store };
  }

  replayFile = (id) => this.witness.evaluate((id) => JSON.parse(window.game.replayText(id)), id);

  backUp = () => this.witness.evaluate(() => window.game.call("store_export").text);
}
