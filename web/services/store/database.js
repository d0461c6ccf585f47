// IDBFS, made safe. Its own syncfs can skip its callback, cannot be stopped, commits what it can after an error, and
// overwrites whatever another tab has stored. So its three steps are run one by one here, on transactions of ours.
import { wasm } from "../../bridge/bridge.js";
import { MOUNT, checkTime, connect, disconnect, listLocal, listStored, reconcile, storeName } from "./idbfs.js";

const SCORE = `${MOUNT}/score.json`;
const BACKUP = `${MOUNT}/score.backup.json`;

/** Another tab stored something between this tab's load and its write. */
export class Conflict extends Error {}

/** @typedef {import("./idbfs.js").FileSet} FileSet */

/**
 * The time of a file in memory, or 0 if there is none.
 * @param {string} path
 */
const localTime = (path) => (wasm.FS.analyzePath(path).exists ? wasm.FS.stat(path).mtime.getTime() : 0);

/** @param {{ timestamp: Date } | undefined} entry */
const storedTime = (entry) => entry?.timestamp.getTime() ?? 0;

/** Whether the files in memory are just those that this tab last loaded or stored. */
let inStep = false;

/** One load, and at most one write after it. Once it is cancelled, nothing that it began can change anything. */
export class Exchange {
  /** @type {IDBTransaction[]} */
  transactions = [];
  /** @type {any} */
  database;
  /** The times of score.json and its copy at the load. */
  loaded = [0, 0];
  cancelled = false;
  /** Whether a write was begun, and is not known to have been aborted. */
  mayHaveWritten = false;

  cancel() {
    this.cancelled = true;
    for (const transaction of this.transactions) {
      try {
        transaction.abort();
        if (transaction.mode === "readwrite") this.mayHaveWritten = false;
      } catch {
        // It is over, or past stopping. Its operations carry ids, so a retry cannot apply them twice.
      }
    }
  }

  /**
   * Runs one of IDBFS's steps. An error cancels the exchange at once, before the transaction can commit a part.
   * @param {(done: (error: unknown, value?: any) => void) => void} begin
   * @returns {Promise<any>}
   */
  step(begin) {
    return new Promise((resolve, reject) => {
      /** @type {(error: unknown, value?: any) => void} */
      const done = (error, value) => {
        if (!error && !this.cancelled) return resolve(value);
        reject(error || new Error("The sync was cancelled"));
        this.cancel();
      };
      try {
        if (this.cancelled) done(null);
        else begin(done);
      } catch (error) {
        done(error);
      }
    });
  }

  /**
   * Stored files, with a database whose transactions this exchange can watch and abort.
   * @param {FileSet["entries"]} entries
   * @param {IDBTransactionMode} mode
   * @param {(error: unknown) => void} fail
   * @param {(transaction: IDBTransaction) => void} [prepare]
   * @returns {FileSet}
   */
  watched(entries, mode, fail, prepare) {
    /** @param {string[]} stores */
    const transaction = (stores) => {
      const opened = this.database.transaction(stores, mode, { durability: "strict" });
      this.transactions.push(opened);
      this.mayHaveWritten = mode === "readwrite";
      opened.addEventListener("abort", () => {
        this.mayHaveWritten = false;
        // IDBFS says nothing of an abort that carries no error.
        fail(opened.error ?? new Error("The transaction was aborted"));
      });
      prepare?.(opened);
      return opened;
    };
    return { type: "remote", entries, db: { transaction } };
  }

  /** Every write moves both times on, so while they stand, nothing has changed. */
  isUpToDate() {
    return this.step((done) => {
      const transaction = this.watched({}, "readonly", done).db.transaction([storeName()]);
      let same = true;
      for (const path of [SCORE, BACKUP]) checkTime(transaction, path, localTime(path), (one) => (same &&= one));
      transaction.oncomplete = () => done(null, same);
    });
  }

  async loadAll() {
    /** @type {FileSet} */
    const { entries } = await this.step(listStored);
    // IDBFS goes by times alone, and what a failed write left here may bear the same time as another tab's file.
    for (const path of [SCORE, BACKUP]) if (localTime(path)) wasm.FS.unlink(path);
    const local = await this.step(listLocal);
    await this.step((done) => reconcile(this.watched(entries, "readonly", done), local, done));
    if (localTime(SCORE) !== storedTime(entries[SCORE])) throw new Conflict();
  }

  /** Makes the files in memory those of the database. */
  async load() {
    const wasInStep = inStep;
    inStep = false;
    this.database = await this.step(connect);
    this.database.onversionchange = this.database.onclose = disconnect;
    if (!wasInStep || !(await this.isUpToDate())) await this.loadAll();
    this.loaded = [SCORE, BACKUP].map(localTime);
  }

  /**
   * Stores what has changed in memory, all or none, unless score.json has changed since the load.
   * @param {string[]} touched the paths, within the mount, that were written or removed
   */
  async write(touched) {
    if (touched.length > 0) {
      // Every write moves the time of score.json on, even under a clock that stands still. That makes it a version.
      const time = Math.max(Date.now(), ...this.loaded.map((one) => one + 1));
      for (const path of [SCORE, BACKUP]) wasm.FS.utime(path, time, time);
      const paths = [SCORE, BACKUP, ...["replays", "levels", ...touched].map((path) => `${MOUNT}/${path}`)];
      /** @param {boolean} present */
      const files = (present) =>
        Object.fromEntries(
          paths
            .filter((path) => wasm.FS.analyzePath(path).exists === present)
            .map((path) => [path, { timestamp: new Date(time) }]),
        );
      await this.step((done) => {
        /** @param {IDBTransaction} transaction */
        const checkVersion = (transaction) =>
          checkTime(transaction, SCORE, this.loaded[0], (same) => same || done(new Conflict()));
        reconcile(
          { type: "local", entries: files(true) },
          this.watched(files(false), "readwrite", done, checkVersion),
          done,
        );
      });
    }
    inStep = true;
  }
}
