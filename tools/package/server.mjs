// Writes the server as a folder that wrangler deploys and workerd runs.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT, inRoot } from "../paths.mjs";
import { bundleServer } from "../server/bundle.mjs";
import { serverNotices } from "./notices.mjs";

/** @param {string} out Whatever else is in the server's folder, such as its data, stays. */
export async function writeServer(out) {
  const files = await bundleServer();
  files.set("owner.mjs", readFileSync(inRoot("tools/server/owner.mjs")));
  files.set("third-party-notices.txt", Buffer.from(serverNotices()));
  const folder = join(out, "hailrider-server");
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) {
    writeFileSync(join(folder, name), contents);
    console.log(`${relative(ROOT, join(folder, name))} (${Math.ceil(contents.length / 1000)} kB)`);
  }
  console.log(`
Checklist for the server, which docs/online.md explains
[ ] For Cloudflare, run "npx wrangler deploy" in that folder. It has been tested on workerd only.
[ ] For a machine of your own, run "workerd serve workerd.capnp --directory-path data=FOLDER" behind an HTTPS proxy.
[ ] Give it a HAILRIDER_OWNER_SECRET of 16 characters or more, or nobody can remove a run or export the boards.
[ ] Package the game with --server and the server's address, and publish a privacy policy.`);
}
