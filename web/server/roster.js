// What each player has on the server: the boards that they are on, and their short codes. The players are spread over
// sixteen rosters by the first digit of their tags.
import { Refusal, outcomeOf } from "./http.js";
import { LIMITS } from "./limits.js";
import { Stored } from "./stored.js";

const STEPS = [
  `CREATE TABLE posts (tag TEXT NOT NULL, board TEXT NOT NULL, UNIQUE (tag, board));
   CREATE TABLE codes (short TEXT PRIMARY KEY, tag TEXT NOT NULL, code TEXT NOT NULL);
   CREATE INDEX codes_by_tag ON codes (tag);
   CREATE TABLE barred (tag TEXT PRIMARY KEY)`,
];

export const ROSTER_NAMES = [..."0123456789abcdef"];

/**
 * @param {Env} env
 * @param {string} tag A short code starts with the same digit, and will do as well.
 */
export const rosterOf = (env, tag) => env.ROSTER.getByName(tag[0]);

export class Roster extends Stored {
  /**
   * @param {DurableObjectState} state
   * @param {Env} env
   */
  constructor(state, env) {
    super(state, env, STEPS);
  }

  /**
   * Refuses a player who is barred, or who has as many rows in a table as they may.
   * @param {string} tag
   * @param {{ table: "posts" | "codes", most: number, isNew: boolean }} adding
   */
  #admit(tag, { table, most, isNew }) {
    if (this.row("SELECT 1 FROM barred WHERE tag = ?", tag))
      throw new Refusal(403, "barred", "the server's owner has removed this player");
    if (isNew && this.row(`SELECT count(*) AS count FROM ${table} WHERE tag = ?`, tag).count >= most)
      throw new Refusal(403, "full", `a player may have ${most} ${table} on the server`);
  }

  /**
   * @param {string} tag
   * @param {string} board
   */
  notePost(tag, board) {
    return outcomeOf(() => {
      const isNew = !this.row("SELECT 1 FROM posts WHERE tag = ? AND board = ?", tag, board);
      this.#admit(tag, { table: "posts", most: LIMITS.boardsOfPlayer, isNew });
      if (isNew) this.rows("INSERT INTO posts VALUES (?, ?)", tag, board);
    });
  }

  /**
   * @param {string} tag
   * @param {number} most
   * @returns {string[]} The latest come first.
   */
  boardsOf(tag, most) {
    return this.rows("SELECT board FROM posts WHERE tag = ? ORDER BY rowid DESC LIMIT ?", tag, most).map(
      (row) => row.board,
    );
  }

  /**
   * Deletes a player's short codes, and notes that they have left these boards.
   * @param {string} tag
   * @param {string[]} boards
   */
  forget(tag, boards) {
    for (const board of boards) this.rows("DELETE FROM posts WHERE tag = ? AND board = ?", tag, board);
    this.rows("DELETE FROM codes WHERE tag = ?", tag);
  }

  /** @param {string} tag */
  bar(tag) {
    this.rows("INSERT OR IGNORE INTO barred VALUES (?)", tag);
  }

  /**
   * @param {string} tag
   * @param {string} short
   * @param {string} code
   */
  keepCode(tag, short, code) {
    return outcomeOf(() => {
      const old = this.findCode(short);
      if (old && old.code !== code) throw new Refusal(409, "taken", "another code has that short form");
      this.#admit(tag, { table: "codes", most: LIMITS.codesOfPlayer, isNew: !old });
      if (!old) this.rows("INSERT INTO codes VALUES (?, ?, ?)", short, tag, code);
    });
  }

  /**
   * @param {string} short
   * @returns {{ tag: string, code: string } | undefined}
   */
  findCode(short) {
    return this.row("SELECT tag, code FROM codes WHERE short = ?", short);
  }
}
