// What build.sh asks of systems that are not Debian. Their programs are stood in for by scripts that log each call.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/paths.mjs";
import { findProgram } from "../../tools/web/browsers.mjs";
import { temporaryFolder } from "../support/tools.mjs";

const REAL = ["bash", "mkdir", "getconf", "sort", "xargs", "grep", "find", "head", "env", "rm", "touch", "echo"];

/** Runs some of build.sh's functions where there are only these programs. Each is a line of shell. */
function runOn(id, programs, script) {
  const folder = temporaryFolder();
  const [bin, log, release] = ["bin", "log", "os-release"].map((name) => join(folder, name));
  mkdirSync(bin);
  for (const name of REAL) symlinkSync(findProgram("", [name]), join(bin, name));
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >>${log}\n${body}\n`, { mode: 0o755 });
  writeFileSync(release, `ID=${id}\n`);
  const sources = `set -euo pipefail; . tools/shell/common.sh; . tools/shell/system.sh; HEADER_FOLDERS=(${bin})`;
  const env = { PATH: bin, HAILRIDER_CACHE: folder, OS_RELEASE: release };
  return {
    ...spawnSync(join(bin, "bash"), ["-c", `${sources}; ${script}`], { cwd: ROOT, env, encoding: "utf8" }),
    log: readFileSync(log, "utf8"),
  };
}

test("on macOS, playing installs Homebrew's formulas, and the native tool names what to use instead", () => {
  const { log, status, stderr } = runOn(
    "",
    { uname: "echo Darwin", brew: "" },
    "need_web_packages; need_native_packages",
  );
  assert.match(log, /^brew install cglm cmake ninja node python3$/m);
  assert.equal(status, 1);
  assert.match(stderr, /build\/wasm\/hailrider.js/);
});

test("on Ubuntu, Chromium is Playwright's own, and apt is not asked for Debian's", () => {
  const node = 'b=$PLAYWRIGHT_BROWSERS_PATH; [ -z "$b" ] || { mkdir -p $b; touch $b/headless_shell; }';
  const programs = { uname: "echo Linux", id: "echo 0", "apt-get": "", chromium: "", node };
  const { log, stdout } = runOn("ubuntu", programs, 'need_chromium; echo "$HAILRIDER_CHROMIUM"');
  assert.match(stdout, /chromium\/headless_shell$/m);
  assert.match(log, /install-deps chromium\n[^]*install --only-shell chromium/);
  assert.doesNotMatch(log, /apt-get/);
});

test("an emcc on PATH is used only if it is the very version that is tested", () => {
  const found = (version) => {
    const programs = {
      emcc: `echo ${version}`,
      "em-config": '[ "$1" = BINARYEN_ROOT ] && echo "${0%/bin/*}" || echo /theirs',
      "wasm-opt": "echo --no-stack-ir",
    };
    return runOn("debian", programs, ". tools/shell/emscripten.sh; emscripten_on_path || echo none").stdout.trim();
  };
  assert.deepEqual(["4.0.8", "4.0.9", "4.0.10", "4.1.0"].map(found), ["none", "/theirs", "none", "none"]);
});
