// Writes a portal's zip, thumbnails and listing text into build/dist/.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../paths.mjs";
import { PORTALS, PackageError, checkRequest } from "./portals.mjs";

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        "game-id": { type: "string" },
        out: { type: "string", default: "build/dist" },
        // build.sh checks the request before it installs or builds anything.
        "check-arguments": { type: "boolean" },
      },
    });
  } catch (error) {
    throw new PackageError(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} name
 * @param {string | undefined} gameId
 * @param {string} folder
 */
async function writePackage(name, gameId, folder) {
  const { packageSite, zipSite } = await import("./archive.mjs");
  const { listingText } = await import("./listing.mjs");
  const { renderThumbnails } = await import("./thumbnails.mjs");
  /** @type {(suffix: string, contents: Uint8Array) => void} */
  const write = (suffix, contents) => {
    const path = join(folder, `hailrider-${name}${suffix}`);
    writeFileSync(path, contents);
    console.log(`${relative(ROOT, path)} (${Math.ceil(contents.length / 1000)} kB)`);
  };
  mkdirSync(folder, { recursive: true });
  write(".zip", zipSite(await packageSite(name, gameId)));
  write("-listing.txt", Buffer.from(listingText()));
  for (const [size, picture] of await renderThumbnails(PORTALS[name].thumbnails)) write(`-${size}.jpg`, picture);
  console.log(`docs/publishing.md has the steps for ${PORTALS[name].title}.`);
}

try {
  const { values, positionals } = readArguments();
  if (positionals.length > 1) throw new PackageError(`one portal at a time, not ${positionals.join(" and ")}`);
  checkRequest(positionals[0], values["game-id"]);
  if (!values["check-arguments"]) await writePackage(positionals[0], values["game-id"], resolve(ROOT, values.out));
} catch (error) {
  if (!(error instanceof PackageError)) throw error;
  console.error(`build.sh package: ${error.message}`);
  process.exitCode = 2;
}
