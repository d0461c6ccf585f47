// One board: each player's best run on one course, in the order of their merit.
import { Refusal, outcomeOf } from "./http.js";
import { LIMITS } from "./limits.js";
import { Stored } from "./stored.js";

/** @import { Entry } from "../protocol/boards.js" */

/**
 * A row of `entries`. Its `id` is the part of the run's id that follows the board's name.
 * @typedef {{ id: string, tag: string, name: string, merit: number, ticks: number, distance: number, replay: string }} Posted
 */

// A rank is a count of better entries, which an index alone would have to walk. So `tally` counts the entries under
// each prefix of a merit's four bytes, and a rank adds up at most 255 of its rows for each byte.
const STEPS = [
  `CREATE TABLE entries (
     arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, tag TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
     merit INTEGER NOT NULL, ticks INTEGER NOT NULL, distance INTEGER NOT NULL, replay TEXT NOT NULL);
   CREATE INDEX entries_by_merit ON entries (merit);
   CREATE TABLE inputs (inputs TEXT PRIMARY KEY, tag TEXT NOT NULL);
   CREATE INDEX inputs_by_tag ON inputs (tag);
   CREATE TABLE removed (id TEXT PRIMARY KEY);
   CREATE TABLE tally (shift INTEGER, prefix INTEGER, count INTEGER NOT NULL, PRIMARY KEY (shift, prefix)) WITHOUT ROWID;
   CREATE TRIGGER count_entry AFTER INSERT ON entries BEGIN
     INSERT INTO tally VALUES (0, new.merit, 1), (8, new.merit >> 8, 1), (16, new.merit >> 16, 1), (24, new.merit >> 24, 1)
       ON CONFLICT DO UPDATE SET count = count + 1;
   END;
   CREATE TRIGGER discount_entry AFTER DELETE ON entries BEGIN
     UPDATE tally SET count = count - 1 WHERE shift = 0 AND prefix = old.merit;
     UPDATE tally SET count = count - 1 WHERE shift = 8 AND prefix = old.merit >> 8;
     UPDATE tally SET count = count - 1 WHERE shift = 16 AND prefix = old.merit >> 16;
     UPDATE tally SET count = count - 1 WHERE shift = 24 AND prefix = old.merit >> 24;
   END`,
];

/** @param {number} shift */
const betterAt = (shift) =>
  `(SELECT total(count) FROM tally WHERE shift = ${shift} AND prefix >= ?1 >> ${shift + 8} << 8 AND prefix < ?1 >> ${shift})`;
const RANK = `SELECT 1 + ${[0, 8, 16, 24].map(betterAt).join(" + ")} AS rank`;
const LISTED = "SELECT arrival, id, tag, name, merit, ticks, distance FROM entries";
const NEIGHBOURS = 3;

export class Board extends Stored {
  /** @type {any[] | undefined} The first page, until the board changes. */
  #top;

  /**
   * @param {DurableObjectState} state
   * @param {Env} env
   */
  constructor(state, env) {
    super(state, env, STEPS);
  }

  /** Equal runs share a rank. */
  #rankOf = (/** @type {number} */ merit) => Number(this.row(RANK, merit).rank);
  #count = () => Number(this.row("SELECT total(count) AS count FROM tally WHERE shift = 24").count);
  #rowOf = (/** @type {string} */ tag) => this.row(`${LISTED} WHERE tag = ?`, tag);

  /**
   * A row as everybody may see it, which is without its player's tag.
   * @param {any} row
   * @param {string} board
   * @param {string} [asker] A tag.
   * @returns {Entry}
   */
  #shown({ id, tag, name, merit, ticks, distance, rank = this.#rankOf(merit) }, board, asker) {
    return {
      rank,
      name,
      ticks,
      ...(distance > 0 && { distance }),
      id: `${board}.${id}`,
      ...(tag === asker && { you: true }),
    };
  }

  /**
   * Where a player stands, and the nearest rider who did better. It is null if they have no entry.
   * @param {string} board Its own name, which an object is not told.
   * @param {string} tag
   * @returns {import("../protocol/boards.js").Standing | null}
   */
  standing(board, tag) {
    const own = this.#rowOf(tag);
    if (!own) return null;
    const ahead = this.row(`${LISTED} WHERE merit < ? ORDER BY merit DESC, arrival DESC LIMIT 1`, own.merit);
    const { name: _, ...entry } = this.#shown(own, board);
    return { ...entry, of: this.#count(), ahead: ahead ? this.#shown(ahead, board) : null };
  }

  /**
   * Keeps a run if it is its player's best, and returns whether it is their first here.
   * @param {Posted} run
   */
  #keep({ id, tag, name, merit, ticks, distance, replay }) {
    const old = this.#rowOf(tag);
    if (old && old.merit <= merit) return false;
    this.rows("DELETE FROM entries WHERE tag = ?", tag);
    this.rows("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", id, tag, name, merit, ticks, distance, replay);
    this.#top = undefined;
    return !old;
  }

  #wasRemoved = (/** @type {string} */ id) => Boolean(this.row("SELECT 1 FROM removed WHERE id = ?", id));

  /**
   * Takes a verified run.
   * @param {string} board
   * @param {Posted} run
   * @param {string | null} inputs Their hash, unless they are trivial. It is kept even when a better run replaces this.
   */
  post(board, run, inputs) {
    const take = () => {
      if (this.#wasRemoved(run.id)) throw new Refusal(403, "removed", "the server's owner has removed this run");
      const first = inputs && this.row("SELECT tag FROM inputs WHERE inputs = ?", inputs);
      if (first && first.tag !== run.tag)
        throw new Refusal(409, "copy", "a copy: it has the very inputs of another player's run");
      if (inputs && !first) this.rows("INSERT INTO inputs VALUES (?, ?)", inputs, run.tag);
      return { isFirst: this.#keep(run), standing: this.standing(board, run.tag) };
    };
    return outcomeOf(() => this.ctx.storage.transactionSync(take));
  }

  /**
   * @param {string} board
   * @param {string} [asker] With a tag, it also has that player's neighbours.
   * @returns {import("../protocol/boards.js").Listing}
   */
  list(board, asker) {
    if (!this.#top) {
      const top = this.rows(`${LISTED} ORDER BY merit, arrival LIMIT ?`, LIMITS.topEntries);
      top.forEach((row, i) => (row.rank = row.merit === top[i - 1]?.merit ? top[i - 1].rank : i + 1));
      this.#top = top;
    }
    const show = (/** @type {unknown} */ row) => this.#shown(row, board, asker);
    const own = asker && this.#rowOf(asker);
    const listing = { of: this.#count(), entries: this.#top.map(show) };
    if (!own) return listing;
    return { ...listing, around: [...this.#beside(own, "<").reverse(), own, ...this.#beside(own, ">")].map(show) };
  }

  /**
   * The nearest entries on one side. Equal runs are asked for apart, since thousands may only hold the throttle.
   * @param {{ merit: number, arrival: number }} own
   * @param {"<" | ">"} side
   */
  #beside({ merit, arrival }, side) {
    const [way, most] = [side === "<" ? "DESC" : "ASC", `LIMIT ${NEIGHBOURS}`];
    return [
      ...this.rows(`${LISTED} WHERE merit = ? AND arrival ${side} ? ORDER BY arrival ${way} ${most}`, merit, arrival),
      ...this.rows(`${LISTED} WHERE merit ${side} ? ORDER BY merit ${way}, arrival ${way} ${most}`, merit),
    ].slice(0, NEIGHBOURS);
  }

  /**
   * The entries of a player and of those whom they follow.
   * @param {string} board
   * @param {string} asker
   * @param {string[]} tags
   */
  listFriends(board, asker, tags) {
    const rows = [...new Set([asker, ...tags])].map(this.#rowOf).filter(Boolean);
    rows.sort((a, b) => a.merit - b.merit || a.arrival - b.arrival);
    return { of: this.#count(), entries: rows.map((row) => this.#shown(row, board, asker)) };
  }

  /**
   * @param {string} id
   * @returns {{ tag: string, name: string, replay: string } | undefined}
   */
  find(id) {
    return this.row("SELECT tag, name, replay FROM entries WHERE id = ?", id);
  }

  /**
   * @param {string} tag
   * @param {string} name
   */
  rename(tag, name) {
    this.rows("UPDATE entries SET name = ?1 WHERE tag = ?2 AND name != ?1", name, tag);
    this.#top = undefined;
  }

  /** @param {string} tag */
  removePlayer(tag) {
    this.rows("DELETE FROM entries WHERE tag = ?", tag);
    this.rows("DELETE FROM inputs WHERE tag = ?", tag);
    this.#top = undefined;
  }

  /** @param {string} id It cannot be posted again. */
  removeRun(id) {
    this.rows("INSERT OR IGNORE INTO removed VALUES (?)", id);
    this.rows("DELETE FROM entries WHERE id = ?", id);
    this.#top = undefined;
  }

  /**
   * @protected
   * @param {string} table
   * @param {any} row
   */
  restoreRow(table, row) {
    if (table === "removed") this.removeRun(row.id);
    else if (table !== "entries") super.restoreRow(table, row);
    else if (!this.#wasRemoved(row.id)) this.#keep(row);
  }
}
