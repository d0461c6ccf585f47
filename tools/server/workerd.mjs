// Runs the built server on workerd, on the loopback address.
import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { inRoot } from "../paths.mjs";

// The shell becomes workerd. A child of its own waits for the pipe from this process to close, so that workerd ends
// however this process does.
const WHILE_PARENT_LIVES = '{ read -r _ <&4; kill -9 $$; } >/dev/null 2>&1 3>&- & exec "$@" 4<&-';

/**
 * @typedef {object} Workerd
 * @property {number} port
 * @property {number} pid
 * @property {Promise<string>} ended It resolves to the last of what workerd said.
 * @property {() => Promise<unknown>} kill It gives workerd no warning.
 */

/**
 * Resolves once it listens, and rejects with the cause if it cannot run. Port 0 picks a free one.
 * @param {object} options
 * @param {string} options.data The folder for its databases.
 * @param {number} [options.port]
 * @param {string} [options.folder] The server's files.
 * @param {Record<string, string>} [options.env]
 * @param {(text: string) => void} [options.onLog]
 * @returns {Promise<Workerd>}
 */
export async function startWorkerd({ data, port = 0, folder = inRoot("build/server"), env, onLog }) {
  const program = process.env.HAILRIDER_WORKERD || createRequire(import.meta.url)("workerd").default;
  mkdirSync(data, { recursive: true });
  const options = [`--directory-path=data=${resolve(data)}`, `--socket-addr=http=127.0.0.1:${port}`, "--control-fd=3"];
  const command = [program, "serve", join(folder, "workerd.capnp"), ...options];
  const child = spawn("/bin/sh", ["-c", WHILE_PARENT_LIVES, "workerd", ...command], {
    stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
    env: { ...process.env, ...env },
  });
  const [, output, errors, control, lifeline] = /** @type {import("node:stream").Duplex[]} */ (
    /** @type {unknown} */ (child.stdio)
  );
  let said = "";
  for (const stream of [output, errors]) {
    stream.setEncoding("utf8").on("data", (text) => {
      said = (said + text).slice(-2000);
      onLog?.(text);
    });
  }
  child.once("exit", () => lifeline.destroy());
  /** @type {Promise<string>} */
  const ended = new Promise((done) =>
    child.once("close", (status, signal) => done(said.trim() || `workerd ended with ${signal ?? `status ${status}`}`)),
  );
  return new Promise((listening, failed) => {
    child.once("error", failed);
    void ended.then((cause) => failed(new Error(cause)));
    createInterface({ input: control }).on("line", (line) => {
      const message = JSON.parse(line);
      const kill = () => (child.kill("SIGKILL"), ended);
      if (message.event === "listen") listening({ port: message.port, pid: child.pid ?? 0, ended, kill });
    });
  });
}
