// The commands of a server's owner. It needs nothing but Node.js, so the server's package carries it as it is.
import { createReadStream } from "node:fs";
import { open, rename } from "node:fs/promises";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

const USAGE = `usage: owner COMMAND [--server URL], with the server's secret in HAILRIDER_OWNER_SECRET

  remove-run ID      take a run off its board for good
  remove-player ID   remove and bar the player with this run, short code or tag
  export FILE        write all boards and short codes to a file
  restore FILE       add what such a file holds; what the server has stays

Without --server, it asks the one that ./build.sh runs.`;

let server = `http://127.0.0.1:${process.env.HAILRIDER_PORT || 8642}/`;

/**
 * @param {string} method
 * @param {string} path
 * @param {string} [body]
 * @returns {Promise<any>}
 */
async function ask(method, path, body) {
  const headers = { Authorization: `Bearer ${process.env.HAILRIDER_OWNER_SECRET}` };
  const response = await fetch(new URL(`api/owner/${path}`, server), { method, headers, body }).catch(() => {
    throw new Error(`no server answers at ${server}`);
  });
  const reply = await response.json().catch(() => ({ error: `${server} is not the game's server` }));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** @type {Record<string, (operand: string) => Promise<string>>} */
const COMMANDS = {
  "remove-run": async (id) => `Removed the run of ${(await ask("DELETE", `runs/${encodeURIComponent(id)}`)).name}.`,

  async "remove-player"(id) {
    let reply = await ask("DELETE", `players/${encodeURIComponent(id)}`);
    while (!reply.done) reply = await ask("DELETE", `players/${reply.tag}`);
    return `Removed and barred the player ${reply.tag}.`;
  },

  // The file gets its name only when it is whole, so that a failure leaves the last export as it was.
  async export(path) {
    let reply = await ask("GET", "export");
    const file = await open(`${path}.part`, "w");
    let rows = 0;
    for (; ; reply = await ask("GET", `export?from=${reply.next}`)) {
      for (const page of reply.pages) {
        await file.appendFile(`${JSON.stringify(page)}\n`);
        rows += page.rows.length;
      }
      if (!reply.next) break;
    }
    await file.sync();
    await file.close();
    await rename(`${path}.part`, path);
    return `Wrote ${rows} rows to ${path}.`;
  },

  async restore(path) {
    let [rows, line] = [0, 0];
    for await (const page of createInterface({ input: createReadStream(path) })) {
      line++;
      const reply = await ask("POST", "restore", page).catch((error) => {
        throw new Error(`${path}:${line}:1: ${error.message}`);
      });
      rows += reply.rows;
    }
    return `Restored ${rows} rows from ${path}.`;
  },
};

try {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { server: { type: "string" } } });
  const [command, operand] = positionals;
  if (positionals.length !== 2 || !Object.hasOwn(COMMANDS, command)) throw new Error(USAGE);
  if (!process.env.HAILRIDER_OWNER_SECRET) throw new Error("HAILRIDER_OWNER_SECRET is not set, and has no default");
  server = values.server?.replace(/\/?$/, "/") ?? server;
  console.log(await COMMANDS[command](operand));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 2;
}
