// The desktop window, on a virtual display of its own, with real key events from xdotool.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertKeysKept, keysOf, released } from "../support/release.mjs";
import { TOOLS, runTool, temporaryFolder } from "../support/tools.mjs";

const HANG_MS = 120_000;
const folder = temporaryFolder();
const [level, replay, home] = ["sprint.json", "run.json", "home"].map((name) => join(folder, name));
const env = { ...process.env, HAILRIDER_HOME: home, SDL_VIDEODRIVER: "x11", SDL_AUDIODRIVER: "dummy" };
let display;

before(async () => {
  const track = [{ piece: "straight", length: 25 }];
  writeFileSync(level, JSON.stringify({ format: 1, name: "Sprint", vehicle: "bike", track }));
  const options = ["-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset"];
  display = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  env.DISPLAY = `:${String(await once(display.stdout, "data")).trim()}`;
});
after(() => display.kill());

const xdotool = (...args) => spawnSync("xdotool", args, { env, encoding: "utf8" }).stdout.trim();

/** Starts the tool. Its window says what it is doing in its title. */
function openWindow(t, ...args) {
  const tool = spawn(TOOLS.gcc[0], args, { env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => tool.kill());
  let output = "";
  tool.stdout.on("data", (chunk) => (output += chunk));
  const closed = once(tool, "close");
  return {
    async waitFor(words) {
      for (const deadline = Date.now() + HANG_MS; Date.now() < deadline && tool.exitCode === null; await sleep(100)) {
        const id = xdotool("search", "--name", words);
        if (id) return xdotool("windowsize", id, "320", "180", "windowfocus", "--sync", id, "getwindowname", id);
      }
      assert.fail(`the title never said "${words}"`);
    },
    async quit() {
      xdotool("key", "Escape");
      assert.deepEqual(await closed, [0, null]);
      return output;
    },
  };
}

test("play records a run that is stored, verifies, and can be watched to its end", async (t) => {
  const play = openWindow(t, "play", level, "--out", replay, "--json");
  await play.waitFor("Sprint - Ready");
  xdotool("key", "w");
  await play.waitFor("Riding");
  xdotool("key", "p");
  await play.waitFor("Paused");
  xdotool("key", "p", "keydown", "Up");
  assert.match(await play.waitFor("rides again"), /points.*, saved/);
  xdotool("keyup", "Up");
  const result = JSON.parse(await play.quit());
  assertKeysKept(result, keysOf(released("window.json").play), "play --json");

  const { verdict, ranked, finished, ticks, hash } = runTool("gcc", ["verify", replay, "--json"]).json;
  assert.deepEqual([verdict, ranked, finished, ticks, hash], ["verified", true, true, result.ticks, result.hash]);
  const stored = readdirSync(join(home, "replays")).map((name) => readFileSync(join(home, "replays", name), "utf8"));
  assert.deepEqual(stored, [readFileSync(replay, "utf8")]);

  const watch = openWindow(t, "watch", replay, "--json");
  await watch.waitFor("Sprint - Replay");
  xdotool("key", "Up", "Up", "Up");
  await watch.waitFor("Replay stopped");
  assertKeysKept(JSON.parse(await watch.quit()), keysOf(released("window.json").watch), "watch --json");
});

test("play on a vehicle that is not owned is practice, and says so", async (t) => {
  const borrowed = join(folder, "borrowed.json");
  const play = openWindow(t, "play", level, "--vehicle", "swift", "--out", borrowed);
  assert.match(await play.waitFor("Ready"), /Practice on what you do not own/);
  xdotool("keydown", "Up");
  assert.doesNotMatch(await play.waitFor("rides again"), /best time/);
  xdotool("keyup", "Up");
  await play.quit();
  const { verdict, ranked, finished } = runTool("gcc", ["verify", borrowed, "--json"]).json;
  assert.deepEqual([verdict, ranked, finished], ["verified", false, true]);
});

test("with no display, play says so and exits 2", () => {
  const nowhere = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined, XDG_RUNTIME_DIR: folder, SDL_VIDEODRIVER: "x11" };
  const { status, stderr } = runTool("gcc", ["play", "01"], { env: nowhere });
  assert.equal(status, 2);
  assert.match(stderr, /cannot open a window/);
});
