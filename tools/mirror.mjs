import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Makes a folder hold exactly these files, and leaves alone those that are already right.
 * @param {string} folder
 * @param {import("./web/bundle.mjs").Site} site
 */
export function mirror(folder, site) {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of site) {
    const path = join(folder, name);
    if (!existsSync(path) || !readFileSync(path).equals(contents)) writeFileSync(path, contents);
  }
  for (const name of readdirSync(folder)) {
    if (!site.has(name)) rmSync(join(folder, name), { recursive: true });
  }
}
