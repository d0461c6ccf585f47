// web/services/store/idbfs.js calls functions that Emscripten does not document. When this fails after an upgrade, read the new
// library against that file, and then take its digest.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { toolchainFolders } from "../../tools/package/notices.mjs";
import { digest } from "../support/release.mjs";

test("IDBFS is the one that the store was written against", () => {
  const library = readFileSync(join(toolchainFolders().emscripten, "src/lib/libidbfs.js"), "utf8");
  assert.equal(digest(library.replace(/^\s*(\/\/|\/?\*).*$/gm, "").replace(/\s/g, "")), "abd7b1231dc79af8");
});
