// What the objects that keep something for good have in common: tables with a version, which can be exported.
import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "./limits.js";

/** @typedef {Record<string, SqlStorageValue>} Row */

/** @extends {DurableObject<Env>} */
export class Stored extends DurableObject {
  /**
   * @param {DurableObjectState} state
   * @param {Env} env
   * @param {string[]} steps The SQL that leads from each version of the tables to the next, starting from none. A step
   *   that has been released is never edited, so that every old database can be brought up to date.
   */
  constructor(state, env, steps) {
    super(state, env);
    state.storage.transactionSync(() => {
      this.rows("CREATE TABLE IF NOT EXISTS versions (version INTEGER PRIMARY KEY)");
      const { version } = this.row("SELECT coalesce(max(version), 0) AS version FROM versions");
      if (version > steps.length) throw new Error(`the tables have version ${version}, and need a newer server`);
      for (let next = version + 1; next <= steps.length; next++) {
        this.rows(steps[next - 1]);
        this.rows("INSERT INTO versions VALUES (?)", next);
      }
    });
  }

  /**
   * @protected
   * @param {string} sql
   * @param {...unknown} values
   * @returns {any[]}
   */
  rows(sql, ...values) {
    return this.ctx.storage.sql.exec(sql, ...values).toArray();
  }

  /**
   * The first row, or undefined.
   * @protected
   * @param {string} sql
   * @param {...unknown} values
   */
  row(sql, ...values) {
    return this.rows(sql, ...values)[0];
  }

  /**
   * Some of a table's rows, in the order of their arrival. `after` is where the next page starts, or 0 at the end.
   * @param {string} table
   * @param {number} after
   */
  dump(table, after) {
    /** @type {Row[]} */
    const rows = [];
    let bytes = 0;
    const cursor = this.ctx.storage.sql.exec(
      `SELECT rowid AS arrival, * FROM ${table} WHERE rowid > ? ORDER BY rowid`,
      after,
    );
    for (const { arrival, ...row } of cursor) {
      rows.push(row);
      bytes += JSON.stringify(row).length;
      if (bytes > LIMITS.exportPageBytes) return { rows, after: Number(arrival) };
    }
    return { rows, after: 0 };
  }

  /**
   * Adds exported rows, all or none. What is already there stays, so restoring twice changes nothing.
   * @param {string} table
   * @param {Row[]} rows Their columns have been checked.
   */
  restore(table, rows) {
    this.ctx.storage.transactionSync(() => rows.forEach((row) => this.restoreRow(table, row)));
  }

  /**
   * @protected
   * @param {string} table
   * @param {Row} row
   */
  restoreRow(table, row) {
    const columns = Object.keys(row);
    this.rows(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`, ...Object.values(row));
  }
}
