// Writes build/web/.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../paths.mjs";
import { bundleSite } from "./bundle.mjs";

/**
 * Makes a folder hold exactly these files, and leaves alone those that are already right.
 * @param {string} folder
 * @param {import("./bundle.mjs").Site} site
 */
function mirror(folder, site) {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of site) {
    const path = join(folder, name);
    if (!existsSync(path) || !readFileSync(path).equals(contents)) writeFileSync(path, contents);
  }
  for (const name of readdirSync(folder)) {
    if (!site.has(name)) rmSync(join(folder, name), { recursive: true });
  }
}

mirror(inRoot("build/web"), await bundleSite());
