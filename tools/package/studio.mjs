// Where a package's pictures are taken: the game as last built, in a browser, showing the author's runs.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestOf } from "../check/cache.mjs";
import { inRoot } from "../paths.mjs";
import { launchChromium } from "../web/browsers.mjs";
import { openForPictures } from "../web/pictures.mjs";
import { folderHandler, startServer } from "../web/static-server.mjs";

/** @typedef {{ width: number, height: number }} Size */

/** @param {string} text as in "640x360" */
export function sizeOf(text) {
  const [width, height] = text.split("x").map(Number);
  return { width, height };
}

/**
 * The path of a file that is made once for each build of the game, version of these tools and description.
 * @param {string} description its last word is the file's ending
 * @param {(path: string) => Promise<unknown>} make
 */
export async function madeOnce(description, make) {
  const tools = readdirSync(inRoot("tools/package")).map((name) => `tools/package/${name}`);
  const key = digestOf(
    description,
    ...["build/wasm/game.wasm", "branding.json", ...tools].map((path) => readFileSync(inRoot(path))),
  );
  const ending = description.split(" ").pop();
  const path = join(process.env.HAILRIDER_CACHE ?? inRoot("build"), "results", `${key}.${ending}`);
  if (existsSync(path)) return path;
  mkdirSync(dirname(path), { recursive: true });
  const unfinished = `${path}.${process.pid}.${ending}`;
  await make(unfinished);
  renameSync(unfinished, path);
  return path;
}

/**
 * The author's replay, and the ticks at which it lands from a jump.
 * @param {string} level
 */
export async function authorRun(level) {
  const path = await madeOnce(`run ${level} json`, async (out) =>
    execFileSync(process.execPath, [inRoot("build/wasm/hailrider.js"), "run", level, "--bot", "author", "--out", out]),
  );
  const replay = readFileSync(path, "utf8");
  /** @type {{ tick: number, name: string }[]} */
  const tricks = JSON.parse(replay).tricks;
  return { replay, landings: [...new Set(tricks.filter(({ name }) => name.endsWith("flip")).map(({ tick }) => tick))] };
}

/** Nothing starts until a page is asked for, since all may be in the cache. */
export function createStudio() {
  /** @type {Promise<[Awaited<ReturnType<typeof startServer>>, import("playwright-core").Browser]> | undefined} */
  let started;
  const start = () => (started ??= Promise.all([startServer([folderHandler(inRoot("build/web"))]), launchChromium()]));
  return {
    /**
     * @template Result
     * @param {Size} size
     * @param {string} quality
     * @param {(game: import("playwright-core").Page) => Promise<Result>} use
     */
    async withGame(size, quality, use) {
      const [server, browser] = await start();
      const game = await openForPictures(browser, `${server.url}?quality=${quality}`, size);
      return use(game).finally(() => game.close());
    },
    close: async () => started && Promise.all((await started).map((part) => part.close())),
  };
}

/** @typedef {ReturnType<typeof createStudio>} Studio */
