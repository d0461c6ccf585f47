// IDBFS, made safe. Its own syncfs can skip its callback, cannot be stopped, commits what it can after an error, and
// overwrites whatever another tab has stored. So its three steps are run one by one here, on transactions of ours.
import { wasm } from "../bridge.js";
import { MOUNT, disconnect, listLocal, listStored, readStored, reconcile } from "./idbfs.js";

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

/** One load, and at most one write after it. Once it is cancelled, nothing that it began can change anything. */
export class Exchange {
  /** @type {IDBTransaction[]} */
  transactions = [];
  /** @type {FileSet} What the database held at the load. */
  stored = { type: "remote", entries: {} };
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
   * The stored files, with a database whose transactions this exchange can watch and abort.
   * @param {IDBTransactionMode} mode
   * @param {(error: unknown) => void} fail
   * @param {(transaction: IDBTransaction) => void} [prepare]
   * @returns {FileSet}
   */
  watched(mode, fail, prepare) {
    /** @param {string[]} stores */
    const transaction = (stores) => {
      const opened = this.stored.db.transaction(stores, mode, { durability: "strict" });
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
    return { ...this.stored, db: { transaction } };
  }

  /** Makes the files in memory those of the database. */
  async load() {
    this.stored = await this.step(listStored);
    this.stored.db.onversionchange = this.stored.db.onclose = disconnect;
    // IDBFS goes by times alone, and what a failed write left here may bear the same time as another tab's file.
    for (const path of [SCORE, BACKUP]) if (localTime(path)) wasm.FS.unlink(path);
    const local = await this.step(listLocal);
    await this.step((done) => reconcile(this.watched("readonly", done), local, done));
    if (localTime(SCORE) !== storedTime(this.stored.entries[SCORE])) throw new Conflict();
  }

  /** Stores the files in memory, all or none, unless score.json has changed since the load. */
  async write() {
    // Every write moves the time of score.json on, even under a clock that stands still. That makes it a version.
    const loaded = storedTime(this.stored.entries[SCORE]);
    const time = Math.max(Date.now(), loaded + 1, storedTime(this.stored.entries[BACKUP]) + 1);
    for (const path of [SCORE, BACKUP]) wasm.FS.utime(path, time, time);
    const local = await this.step(listLocal);
    await this.step((done) => {
      /** @param {IDBTransaction} transaction */
      const checkVersion = (transaction) => {
        const request = readStored(transaction, SCORE);
        request.onsuccess = () => storedTime(request.result) === loaded || done(new Conflict());
      };
      reconcile(local, this.watched("readwrite", done, checkVersion), done);
    });
  }
}
