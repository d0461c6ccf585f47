import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { hotReload } from "../../tools/web/hot-reload.mjs";
import { folderHandler, startServer } from "../../tools/web/static-server.mjs";
import { temporaryFolder } from "../support/tools.mjs";

async function startDevServer(t) {
  const root = temporaryFolder();
  const [assets, site] = [join(root, "assets"), join(root, "site")];
  mkdirSync(join(assets, "terrains"), { recursive: true });
  mkdirSync(site);
  writeFileSync(join(assets, "terrains/mud.json"), "{}");
  writeFileSync(join(assets, "sky.glsl"), "{}");
  writeFileSync(join(root, "outside.json"), "{}");
  symlinkSync(join(root, "outside.json"), join(assets, "link.json"));
  writeFileSync(join(site, "index.html"), "<head></head>");
  const dev = hotReload({ assets, site });
  const { url, port, close } = await startServer([dev.handler, folderHandler(site)]);
  t.after(() => (dev.close(), close()));

  /** Sends the path and headers as they are, which fetch would not. Resolves to the status. */
  const send = (method, path, body, headers = { origin: url.slice(0, -1) }) =>
    new Promise((resolve, reject) => {
      request({ host: "127.0.0.1", port, method, path, headers }, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end(body);
    });
  return { root, assets, url, port, send, read: (path) => readFileSync(join(assets, path), "utf8") };
}

/** The first change that a new listener hears of. */
async function firstEvent(url) {
  let text = "";
  for await (const chunk of (await fetch(`${url}dev/events`)).body) {
    text += Buffer.from(chunk);
    const data = /^data: (.*)\n\n/m.exec(text);
    if (data) return JSON.parse(data[1]);
  }
}

test("a saved asset reaches the page even when broken, and again after a reload", async (t) => {
  const { assets, url } = await startDevServer(t);
  assert.match(await (await fetch(url)).text(), /<meta name="hailrider-dev">/);
  const heard = firstEvent(url);
  writeFileSync(join(assets, "terrains/mud.json"), '{"grip":\n');
  const expected = { path: "terrains/mud.json", text: '{"grip":\n' };
  assert.deepEqual(await heard, expected);
  assert.deepEqual(await firstEvent(url), expected);
});

test("the game's page can write an asset back", async (t) => {
  const { send, read } = await startDevServer(t);
  assert.equal(await send("PUT", "/dev/assets/terrains/mud.json", '{"grip": 1}'), 200);
  assert.equal(read("terrains/mud.json"), '{"grip": 1}');
});

test("another origin can neither write nor listen", async (t) => {
  const { send, read, port } = await startDevServer(t);
  const renamed = `other.test:${port}`;
  for (const headers of [
    {},
    { origin: "null" },
    { origin: "http://other.test" },
    { host: renamed, origin: `http://${renamed}` },
  ]) {
    assert.equal(await send("PUT", "/dev/assets/terrains/mud.json", "[1]", headers), 403);
  }
  assert.equal(await send("GET", "/dev/events", undefined, { origin: "http://other.test" }), 403);
  assert.equal(read("terrains/mud.json"), "{}");
});

test("only valid JSON is written, and only over an existing JSON asset", async (t) => {
  const { send, read, assets } = await startDevServer(t);
  for (const path of ["new.json", "sky.glsl", "link.json", "..%2foutside.json"]) {
    assert.equal(await send("PUT", `/dev/assets/${path}`, "[1]"), 404, path);
  }
  assert.equal(await send("PUT", "/dev/assets/terrains/mud.json", "{"), 400);
  assert.equal(await send("PUT", "/dev/assets/terrains/mud.json", `[${" ".repeat(9 << 20)}]`), 413);
  assert.deepEqual(["../outside.json", "sky.glsl", "terrains/mud.json"].map(read), ["{}", "{}", "{}"]);
  assert.equal(existsSync(join(assets, "new.json")), false);
});

test("nothing outside the site's folder is served", async (t) => {
  const { send } = await startDevServer(t);
  assert.equal(await send("GET", "/..%2foutside.json"), 404);
  assert.equal(await send("GET", "/%zz"), 400);
});
