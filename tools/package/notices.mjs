// The licences of what the game links, read from the very copies that it was built with.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gameName } from "../../web/services/branding.js";
import { inRoot } from "../paths.mjs";
import { PackageError } from "./portals.mjs";

/**
 * @param {string} path
 * @param {RegExp} [part]
 */
function read(path, part = /.+/s) {
  const text = existsSync(path) && part.exec(readFileSync(path, "utf8"))?.[0];
  if (!text) throw new PackageError(`${path}: the licence that the package must carry is not there`);
  return text.replace(/^ \* ?/gm, "").trim();
}

/** Where the wasm build found Emscripten and SDL. */
export function toolchainFolders() {
  const cache = readFileSync(inRoot("build/wasm/CMakeCache.txt"), "utf8");
  /** @param {string} name */
  const setting = (name) => new RegExp(`^${name}:\\w+=(.*)$`, "m").exec(cache)?.[1] ?? "";
  const emscripten = join(setting("CMAKE_TOOLCHAIN_FILE"), "../../../..");
  const candidates = [join(setting("WASM_SDL"), "include/SDL2"), join(emscripten, "cache/sysroot/include/SDL2")];
  return { emscripten, sdl: candidates.find(existsSync) ?? candidates[0] };
}

/** What every wasm program links. */
function wasmNotices() {
  const { emscripten } = toolchainFolders();
  // cglm's headers name the MIT licence without spelling it out, so the wording is taken from ours.
  const holder = read(inRoot("build/wasm/include/cglm/cglm.h"), /Copyright.*/);
  return {
    Emscripten: read(join(emscripten, "LICENSE")),
    musl: read(join(emscripten, "system/lib/libc/musl/COPYRIGHT"), /^.*?DEALINGS IN THE\s+SOFTWARE\./s),
    cglm: read(inRoot("LICENSE")).replace(/Copyright.*/, () => holder),
  };
}

/** @param {Record<string, string>} notices */
function listed(notices) {
  const sections = Object.entries(notices).map(([name, text]) => `==== ${name} ====\n\n${text}\n`);
  return [`${gameName} includes the following work by others.\n`, ...sections].join("\n");
}

export const serverNotices = () =>
  listed({
    ...wasmNotices(),
    Obscenity: read(inRoot("node_modules/obscenity/LICENSE.md")),
    Valibot: read(inRoot("node_modules/valibot/LICENSE.md")),
  });

export function thirdPartyNotices() {
  return listed({
    SDL: read(join(toolchainFolders().sdl, "SDL.h"), /Simple DirectMedia Layer.*?(?=\*\/)/s),
    ...wasmNotices(),
    "Mediabunny, unchanged, whose source is the npm package of that name": read(
      inRoot("node_modules/mediabunny/LICENSE"),
    ),
    Preact: read(inRoot("node_modules/preact/LICENSE")),
    "Preact Signals": read(inRoot("node_modules/@preact/signals/LICENSE")),
    uqr: read(inRoot("node_modules/uqr/LICENSE")),
    "Russo One": read(inRoot("node_modules/@fontsource/russo-one/LICENSE")),
  });
}
