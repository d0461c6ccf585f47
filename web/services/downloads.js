// Fetches what the first ride can do without. Each file has a state that a screen can show, and no failure lasts.
import { signal } from "@preact/signals";

/**
 * The addresses of those files, which tools/web/bundle.mjs writes into the page. Each holds a digest, so it can only
 * be this version's.
 * @type {{ later: string, online: string, clip: string, languages: Record<string, { name: string, tag: string, url?: string }> }}
 */
export const FILES = JSON.parse(document.getElementById("files")?.textContent ?? "");

const SECOND_TRY_MS = 500;
// Whoever asks for a file that has been this long on its way starts another request beside the first.
const PATIENCE_MS = 8000;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class DownloadFailure extends Error {}

/** @template Contents */
export class Download {
  /** @type {import("@preact/signals").Signal<"unasked" | "fetching" | "failed" | "fetched">} */
  state = signal("unasked");
  /** @type {import("@preact/signals").Signal<Contents | undefined>} */
  contents = signal();

  #url;
  #request;
  #install;
  #requests = 0;
  #rounds = 0;
  #askedAt = 0;
  /** @type {Promise<unknown> | undefined} */
  #installing;

  /**
   * @param {string} url
   * @param {(url: string) => Promise<Contents>} request It rejects unless the answer really is the file.
   * @param {(contents: Contents) => Promise<unknown>} [install] It runs once, before the file counts as fetched.
   */
  constructor(url, request, install) {
    this.#url = url;
    this.#request = request;
    this.#install = install;
  }

  /**
   * Resolves once the file is here. It rejects with a DownloadFailure after two tries, and can then be called again.
   * @returns {Promise<Contents>}
   */
  get() {
    const state = this.state.peek();
    const isOnItsWay = state === "fetching" && performance.now() - this.#askedAt < PATIENCE_MS;
    if (state !== "fetched" && !isOnItsWay) void this.tryAgain();
    return new Promise((resolve, reject) => {
      const stop = this.state.subscribe((now) => {
        if (now === "fetching") return;
        queueMicrotask(() => stop());
        if (now === "fetched") resolve(/** @type {Contents} */ (this.contents.peek()));
        else reject(new DownloadFailure(`${this.#url} could not be fetched`));
      });
    });
  }

  /** An earlier request is left to run, since it may only be slow. */
  async tryAgain() {
    const round = ++this.#rounds;
    this.#askedAt = performance.now();
    this.state.value = "fetching";
    const contents = await this.#requestOnce()
      .catch(() => sleep(SECOND_TRY_MS).then(() => this.#requestOnce()))
      .catch(() => undefined);
    if (contents === undefined) {
      if (round === this.#rounds && !this.#installing) this.state.value = "failed";
      return;
    }
    try {
      await (this.#installing ??= Promise.resolve(this.#install?.(contents)));
    } catch (error) {
      this.#installing = undefined;
      this.state.value = "failed";
      throw error;
    }
    this.contents.value ??= contents;
    this.state.value = "fetched";
  }

  /** A browser remembers a module that failed, and a cache a wrong answer, so each new try has an address of its own. */
  #requestOnce() {
    const query = this.#requests++ > 0 ? `?try=${Math.random().toString(36).slice(2)}` : "";
    return this.#request(`./${this.#url}${query}`);
  }
}

/**
 * Makes a request that counts as failed unless what comes has this member, as a host's own page or message would not.
 * @param {string} member
 * @param {(url: string) => Promise<any>} request
 */
const expecting = (member, request) => async (/** @type {string} */ url) => {
  const contents = await request(url);
  if (!contents?.[member]) throw new Error(`${url} has no ${member}`);
  return contents;
};

/** @param {string} name of one of its exports */
export const requestModule = (name) => expecting(name, (url) => import(url));

/** @param {string} key one that it has at its top */
export const requestJson = (key) => expecting(key, async (url) => (await fetch(url)).json());
