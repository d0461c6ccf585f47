// Writes a portal's zip, pictures, videos and listings into build/dist/, or else the server, and prints its checklist.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../paths.mjs";
import { PORTALS, PackageError, checkRequest, checkSite, serverAddress } from "./portals.mjs";

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        "game-id": { type: "string" },
        server: { type: "string" },
        out: { type: "string", default: "build/dist" },
        // build.sh checks the request before it installs or builds anything, and is told what it asks for.
        "check-arguments": { type: "boolean" },
      },
    });
  } catch (error) {
    throw new PackageError(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} name
 * @param {{ gameId?: string, server?: string }} options
 * @param {string} folder
 */
async function writePackage(name, { gameId, server }, folder) {
  const { packageSite, zipSite } = await import("./archive.mjs");
  const { LIMITS, LISTINGS, listingText } = await import("./listing.mjs");
  const { SCREENSHOT_COUNT, cover, screenshot } = await import("./covers.mjs");
  const { createStudio } = await import("./studio.mjs");
  const { video } = await import("./videos.mjs");
  const portal = PORTALS[name];
  /** @type {(suffix: string, contents: Uint8Array) => void} */
  const write = (suffix, contents) => {
    const path = join(folder, `hailrider-${name}${suffix}`);
    writeFileSync(path, contents);
    console.log(`${relative(ROOT, path)} (${Math.ceil(contents.length / 1000)} kB)`);
  };
  mkdirSync(folder, { recursive: true });
  const site = await packageSite(name, gameId, { server });
  const checked = checkSite(portal, site);
  checked.push(
    server ? `its rooms and boards are at ${server}` : "it has no rooms or boards, and calls no server of ours",
  );
  write(".zip", zipSite(site));

  for (const language of /** @type {(keyof typeof LISTINGS)[]} */ (Object.keys(LISTINGS))) {
    for (const field of /** @type {(keyof typeof LIMITS)[]} */ (Object.keys(LIMITS))) {
      if (LISTINGS[language][field].length > LIMITS[field])
        throw new PackageError(`the listing's ${field} in ${language} is over ${LIMITS[field]} characters`);
    }
    write(language === "en" ? "-listing.txt" : `-listing-${language}.txt`, Buffer.from(listingText(language)));
  }
  checked.push(
    `the listings are short enough: ${Object.entries(LIMITS)
      .map((limit) => limit.join(" "))
      .join(", ")}`,
  );

  const studio = createStudio();
  try {
    for (const size of portal.thumbnails)
      write(`-${size}.jpg`, readFileSync(await cover(studio, size, !portal.untitled)));
    for (let i = 0; i < SCREENSHOT_COUNT; i++)
      write(`-screenshot-${i + 1}.jpg`, readFileSync(await screenshot(studio, i)));
    for (const one of portal.videos ?? []) write(`-${one.size}.mp4`, readFileSync(await video(studio, one)));
  } finally {
    await studio.close();
  }
  console.log(
    [
      `\nChecklist for ${portal.title}`,
      ...checked.map((line) => `[x] ${line}`),
      ...portal.steps.map((line) => `[ ] ${line}`),
    ].join("\n"),
  );
}

try {
  const { values, positionals } = readArguments();
  if (positionals.length > 1) throw new PackageError(`one portal at a time, not ${positionals.join(" and ")}`);
  const [[name], gameId, folder] = [positionals, values["game-id"], resolve(ROOT, values.out)];
  if (name !== "server") checkRequest(name, gameId);
  else if (gameId !== undefined || values.server !== undefined) throw new PackageError("the server takes only --out");
  const server = values.server === undefined ? undefined : serverAddress(values.server);
  if (values["check-arguments"]) console.log(name);
  else if (name === "server") await (await import("./server.mjs")).writeServer(folder);
  else await writePackage(name, { gameId, server }, folder);
} catch (error) {
  if (!(error instanceof PackageError)) throw error;
  console.error(`build.sh package: ${error.message}`);
  process.exitCode = 2;
}
