// All that the page uses of IDBFS's internals. tests/browser/idbfs.test.mjs fails if an Emscripten changes them.
import { wasm } from "../bridge.js";

export const MOUNT = "/idbfs/hailrider";

/** @typedef {{ type: string, db?: any, entries: Record<string, { timestamp: Date }> }} FileSet */
/** @typedef {(error: unknown, files?: FileSet) => void} Done */

export function mount() {
  wasm.FS.mkdirTree(MOUNT);
  wasm.FS.mount(wasm.IDBFS, {}, MOUNT);
}

/** IDBFS never reopens a connection that the browser has closed, unless it is made to forget it. */
export const disconnect = () => void wasm.IDBFS.quit();

/** @param {Done} done */
export const listLocal = (done) => wasm.IDBFS.getLocalSet({ mountpoint: MOUNT }, done);

/** @param {Done} done */
export const listStored = (done) => wasm.IDBFS.getRemoteSet({ mountpoint: MOUNT }, done);

/** @type {(from: FileSet, to: FileSet, done: Done) => void} Copies in one transaction of the stored set's `db`. */
export const reconcile = (from, to, done) => wasm.IDBFS.reconcile(from, to, done);

/** @type {(transaction: IDBTransaction, path: string) => IDBRequest} */
export const readStored = (transaction, path) => transaction.objectStore(wasm.IDBFS.DB_STORE_NAME).get(path);
