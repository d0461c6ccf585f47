// The size of each package, beside the project's limit and the smallest published empty build of an engine.
import { gzipSync } from "node:zlib";
import { packageSite, zipSite } from "../../tools/package/archive.mjs";
import { PORTALS } from "../../tools/package/portals.mjs";

const TARGET_BYTES = 900_000;
const EMPTY_DEFOLD_BYTES = 1_057_000;
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

for (const name of Object.keys(PORTALS)) {
  const { length } = zipSite(await packageSite(name, "0123456789abcdef"));
  const ratios = `${(length / TARGET_BYTES).toFixed(2)} of the target, ${(length / EMPTY_DEFOLD_BYTES).toFixed(2)} of an empty Defold build`;
  console.log(`${name.padEnd(28)}${kB(length)} zipped: ${ratios}`);
}
for (const [file, contents] of await packageSite("itch")) {
  console.log(`  ${file.padEnd(26)}${kB(gzipSync(contents, { level: 9 }).length)} gzipped`);
}
