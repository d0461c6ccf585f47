// Turns web/server/ and the compiled rules into the files that workerd runs and wrangler deploys.
import { readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { ROOT, inRoot } from "../paths.mjs";

const COMPATIBILITY_DATE = "2026-12-01";

/** @param {string[]} objects The classes of Durable Objects. */
const workerdConfig = (objects) => `# workerd serve workerd.capnp --directory-path data=FOLDER
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "main", worker = .worker),
    (name = "data", disk = (writable = true)),
    (name = "nobody", network = (allow = [])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:8643", http = (), service = "main")],
);

const worker :Workerd.Worker = (
  modules = [(name = "worker.js", esModule = embed "worker.js"), (name = "server.wasm", wasm = embed "server.wasm")],
  compatibilityDate = "${COMPATIBILITY_DATE}",
  globalOutbound = "nobody",
  durableObjectStorage = (localDisk = "data"),
  durableObjectNamespaces = [
${objects.map((name) => `    (className = "${name}", uniqueKey = "${name.toLowerCase()}", enableSql = true),`).join("\n")}
  ],
  bindings = [
${objects.map((name) => `    (name = "${name.toUpperCase()}", durableObjectNamespace = "${name}"),`).join("\n")}
    (name = "HAILRIDER_OWNER_SECRET", fromEnvironment = "HAILRIDER_OWNER_SECRET"),
    (name = "HAILRIDER_PASS", fromEnvironment = "HAILRIDER_PASS"),
  ],
);
`;

/** @param {string[]} objects */
const wranglerConfig = (objects) => ({
  name: "hailrider",
  main: "worker.js",
  compatibility_date: COMPATIBILITY_DATE,
  no_bundle: true,
  rules: [{ type: "CompiledWasm", globs: ["server.wasm"] }],
  vars: { VERIFIERS: "1" },
  durable_objects: { bindings: objects.map((name) => ({ name: name.toUpperCase(), class_name: name })) },
  migrations: [{ tag: "v1", new_sqlite_classes: objects }],
});

/** @returns {Promise<import("../web/bundle.mjs").Site>} */
export async function bundleServer() {
  /** @type {import("esbuild").Plugin} */
  const wasm = {
    name: "server-wasm",
    setup: (build) => build.onResolve({ filter: /^#server-wasm$/ }, () => ({ path: "./server.wasm", external: true })),
  };
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: ["web/server/worker.js"],
    absWorkingDir: ROOT,
    preserveSymlinks: true,
    write: false,
    metafile: true,
    bundle: true,
    format: "esm",
    external: ["cloudflare:workers"],
    plugins: [wasm],
    logLevel: "warning",
  });
  const objects = Object.values(metafile.outputs)[0].exports.filter((name) => name !== "default");
  return new Map([
    ["worker.js", outputFiles[0].contents],
    ["server.wasm", readFileSync(inRoot("build/wasm/server.wasm"))],
    ["workerd.capnp", Buffer.from(workerdConfig(objects))],
    ["wrangler.json", Buffer.from(`${JSON.stringify(wranglerConfig(objects), null, 2)}\n`)],
  ]);
}
