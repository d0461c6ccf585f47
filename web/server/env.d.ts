// What tools/server/bundle.mjs gives the worker.

interface Env {
  BOARD: DurableObjectNamespace<import("./board.js").Board>;
  DIRECTORY: DurableObjectNamespace<import("./directory.js").Directory>;
  ROSTER: DurableObjectNamespace<import("./roster.js").Roster>;
  ROOM: DurableObjectNamespace<import("./room.js").Room>;
  VERIFIER: DurableObjectNamespace<import("./verifier.js").Verifier>;
  /** How many verifiers each pool has. */
  VERIFIERS?: string | null;
  /** It opens the owner's commands, and has no default. */
  HAILRIDER_OWNER_SECRET?: string | null;
  /** The local server in front of workerd sets it, and sends it with each request that it passes on. */
  HAILRIDER_PASS?: string | null;
}

declare module "#server-wasm" {
  const module: WebAssembly.Module;
  export default module;
}
