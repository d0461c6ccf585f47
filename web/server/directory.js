// The list of every board that has had a run. An export walks it, and a request for any other board makes no object.
import { Stored } from "./stored.js";

const STEPS = ["CREATE TABLE boards (name TEXT PRIMARY KEY)"];

export class Directory extends Stored {
  /**
   * @param {DurableObjectState} state
   * @param {Env} env
   */
  constructor(state, env) {
    super(state, env, STEPS);
  }

  /** @param {string} name */
  add(name) {
    this.rows("INSERT OR IGNORE INTO boards VALUES (?)", name);
  }

  /** @param {string} name */
  has(name) {
    return Boolean(this.row("SELECT 1 FROM boards WHERE name = ?", name));
  }

  /**
   * @param {string} name
   * @returns {string | undefined} The one that follows it in the alphabet.
   */
  after(name) {
    return this.row("SELECT name FROM boards WHERE name > ? ORDER BY name LIMIT 1", name)?.name;
  }
}

/** @param {Env} env */
export const directoryOf = (env) => env.DIRECTORY.getByName("boards");

// No board ever leaves the list, so an isolate remembers those that it has seen there, and the one object stays quiet.
const listed = new Set();
const MOST_REMEMBERED = 10_000;

/**
 * @param {Env} env
 * @param {string} name
 */
function remembered(env, name) {
  if (listed.size >= MOST_REMEMBERED) listed.clear();
  listed.add(name);
  return env.BOARD.getByName(name);
}

/**
 * A board to read, unless it has never had a run.
 * @param {Env} env
 * @param {string} name
 */
export async function existingBoard(env, name) {
  return listed.has(name) || (await directoryOf(env).has(name)) ? remembered(env, name) : undefined;
}

/**
 * A board to write to.
 * @param {Env} env
 * @param {string} name
 */
export async function openBoard(env, name) {
  if (!listed.has(name)) await directoryOf(env).add(name);
  return remembered(env, name);
}
