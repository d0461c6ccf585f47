// All that the page uses of IDBFS's internals. tests/browser/idbfs.test.mjs fails if an Emscripten changes them.
import { wasm } from "../../bridge/bridge.js";

export const MOUNT = "/idbfs/hailrider";

/** @typedef {{ type: string, db?: any, entries: Record<string, { timestamp: Date }> }} FileSet */
/** @typedef {(error: unknown, files?: FileSet) => void} Done */

/** The name of the database that holds the mount's files. */
let database = MOUNT;

/** @param {string} name */
export function mount(name) {
  database = name;
  wasm.FS.mkdirTree(MOUNT);
  wasm.FS.mount(wasm.IDBFS, {}, MOUNT);
}

/** IDBFS never reopens a connection that the browser has closed, unless it is made to forget it. */
export const disconnect = () => void wasm.IDBFS.quit();

/** @param {Done} done */
export const listLocal = (done) => wasm.IDBFS.getLocalSet({ mountpoint: MOUNT }, done);

/** @param {Done} done */
export const listStored = (done) => wasm.IDBFS.getRemoteSet({ mountpoint: database }, done);

/** @type {(from: FileSet, to: FileSet, done: Done) => void} Copies in one transaction of the stored set's `db`. */
export const reconcile = (from, to, done) => wasm.IDBFS.reconcile(from, to, done);

/** @param {(error: unknown, db?: IDBDatabase) => void} done */
export const connect = (done) => wasm.IDBFS.getDB(database, done);

export const storeName = () => wasm.IDBFS.DB_STORE_NAME;

/**
 * Tells whether a stored file bears this time, without reading it. A time of 0 stands for no file.
 * @param {IDBTransaction} transaction
 * @param {string} path
 * @param {number} time
 * @param {(same: boolean) => void} answer
 */
export function checkTime(transaction, path, time, answer) {
  const files = transaction.objectStore(storeName());
  const request = time ? files.index("timestamp").getAllKeys(new Date(time)) : files.getAllKeys(path);
  request.onsuccess = () => answer(request.result.includes(path) === time > 0);
}
