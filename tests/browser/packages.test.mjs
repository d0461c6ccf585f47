// What `./build.sh package` writes, and the installed native tool.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import jpeg from "jpeg-js";
import { packageSite, zipSite } from "../../tools/package/archive.mjs";
import { PORTALS, checkLimits, checkSite } from "../../tools/package/portals.mjs";
import { createStudio } from "../../tools/package/studio.mjs";
import { video } from "../../tools/package/videos.mjs";
import { inRoot } from "../../tools/paths.mjs";
import { digest } from "../../tools/web/bundle.mjs";
import { temporaryFolder } from "../support/tools.mjs";
import { GAME_ID, unzippedPackage } from "./portal/mock-portal.mjs";
import { SDKS } from "./portal/sdk-mocks.mjs";
import { colourCount } from "./support/pixels.mjs";

const FIXED_NAMES = ["index.html", "third-party-notices.txt", "manifest.webmanifest", "service-worker.js"];
const digests = {};
const text = (bytes) => Buffer.from(bytes).toString();

for (const name of Object.keys(PORTALS)) {
  test(`${name}: the zip has index.html at its root, hashed names, notices, and no other portal's adapter`, async () => {
    const files = await unzippedPackage(name);
    for (const file of Object.keys(files).filter((one) => !FIXED_NAMES.includes(one))) {
      assert.match(file, /-\w{8,}\.\w+$/);
      digests[file] ??= digest(files[file]);
      assert.equal(digest(files[file]), digests[file], `${file} is another file in another package`);
    }
    for (const holder of [
      /Sam Lantinga/,
      /Emscripten authors/,
      /Rich Felker/,
      /Aslantas/,
      /Preact Team/,
      /Open Font License/,
    ]) {
      assert.match(text(files["third-party-notices.txt"]), holder);
    }
    checkSite(PORTALS[name], new Map(Object.entries(files)));
    const page = text(files["index.html"]);
    assert.doesNotMatch(page, /ad-stub|showBanner/);
    for (const [, url] of page.matchAll(/(?:src|href)="(?!data:)(.*?)"/g)) assert.ok(files[url.slice(2)], url);
    const everything = Object.values(files).map(text).join();
    const named = Object.keys(SDKS).filter((other) => everything.includes(`"${SDKS[other].url}"`));
    for (const tool of ['"tune-save"', '.has("debug")', '.get("bench")'])
      assert.equal(everything.includes(tool), name !== "poki", tool);
    assert.deepEqual(named, SDKS[name] ? [name] : []);
    assert.ok(!everything.includes(inRoot()), "no file holds the checkout's path");
  });
}

test("the command writes the same zip in any time zone, with thumbnails and a listing beside it", async () => {
  const out = temporaryFolder();
  const args = [inRoot("tools/package/package.mjs"), "gamemonetize", "--game-id", GAME_ID, "--out", out];
  const printed = execFileSync(process.execPath, args, { env: { ...process.env, TZ: "Pacific/Kiritimati" } });
  assert.match(text(printed), /Checklist for GameMonetize\n\[x\] [^]+\[ \] No live SDK/);
  assert.equal(readdirSync(out).filter((name) => /screenshot-\d.jpg|listing/.test(name)).length, 5 + 3);
  const read = (suffix) => readFileSync(join(out, `hailrider-gamemonetize${suffix}`));
  assert.ok(read(".zip").equals(zipSite(await packageSite("gamemonetize", GAME_ID))));
  assert.ok(unzipSync(read(".zip"))["index.html"]);
  assert.match(text(read("-listing.txt")), /^Title\nHailrider\n[^]+Controls\n/);
  for (const size of ["512x384", "512x512", "512x340"]) {
    const picture = jpeg.decode(read(`-${size}.jpg`));
    assert.equal(`${picture.width}x${picture.height}`, size);
    assert.ok(colourCount(picture, { x: 0, y: 0.4, width: 1, height: 0.6 }) > 60, "the game is under the title");
  }
});

// The authors' runs come from the "wasm" tool.
test("a video is silent H.264 of the size and length asked for, and is made only once", async (t) => {
  const studio = createStudio();
  t.after(studio.close);
  const wanted = { size: "160x240", fps: 10, seconds: 2, scenes: 4 };
  const path = await video(studio, wanted);
  const { streams } = JSON.parse(execFileSync("ffprobe", ["-v", "error", "-show_streams", "-of", "json", path]));
  const facts = streams.map((one) => [one.codec_name, one.pix_fmt, one.width, one.height, Number(one.duration)]);
  assert.deepEqual(facts, [["h264", "yuv420p", 160, 240, 2]]);
  assert.equal(await video({ withGame: assert.fail }, wanted), path);
});

test("a request that cannot be met says why, and exits 2", () => {
  for (const [args, message] of [
    [["gamemonetize"], /GameMonetize needs --game-id ID/],
    [["gamedistribution", "--game-id", ""], /GameDistribution needs --game-id ID/],
    [["gamemonetize", "--game-id", "my game"], /'my game' is not a game id/],
    [["gamemonetize", "--game-id"], /--game-id/],
    [["itch", "--server", "example.test"], /'example.test' is not a server's address/],
    [["server", "--game-id", "1"], /takes only --out/],
    [["steam"], /no portal 'steam'; choose from gamemonetize/],
    [[], /name a portal/],
  ]) {
    const { status, stderr } = spawnSync(inRoot("build.sh"), ["package", ...args], { encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("a game that passes a portal's limits is refused", () => {
  const large = new Map([["index.html", new Uint8Array(PORTALS.poki.maxBytes + 1)]]);
  assert.throws(() => checkLimits(PORTALS.poki, large), /8000001 bytes.*Poki is 8000000/);
  const many = new Map(Array.from({ length: 1001 }, (_, i) => [`${i}.txt`, new Uint8Array(1)]));
  assert.throws(() => checkLimits(PORTALS.itch, many), /1001 files.*itch\.io is 1000/);
});

test("the installed tool is one file, and runs from any folder", () => {
  const prefix = join(temporaryFolder(), "my programs");
  execFileSync("cmake", ["--install", inRoot("build/native"), "--prefix", prefix]);
  assert.deepEqual(readdirSync(prefix, { recursive: true }).sort(), ["bin", "bin/hailrider"]);
  const output = execFileSync(join(prefix, "bin/hailrider"), ["run", "01", "--bot", "casual", "--json"], {
    cwd: temporaryFolder(),
  });
  assert.equal(JSON.parse(output).finished, true);
});
