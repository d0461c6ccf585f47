// Results kept in the tool cache, which checkouts share. A key is all that decides the result, so none goes stale.
// Outside build.sh there is no cache, and a result is kept only until the process ends.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @param {...(string | Uint8Array)} parts */
export function digestOf(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 32);
}

/** @param {string[]} key */
const pathOf = (key) => process.env.HAILRIDER_CACHE && join(process.env.HAILRIDER_CACHE, "results", digestOf(...key));

const inMemory = new Map();

/** @param {string[]} key */
export function recall(key) {
  const path = pathOf(key);
  if (!path) return inMemory.get(digestOf(...key));
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

/**
 * @template T
 * @param {string[]} key
 * @param {T} value Anything that JSON can hold.
 */
export function keep(key, value) {
  const path = pathOf(key);
  if (!path) {
    inMemory.set(digestOf(...key), value);
    return value;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(value));
  renameSync(`${path}.${process.pid}`, path);
  return value;
}

/**
 * @template T
 * @param {string[]} key
 * @param {() => T} compute
 * @returns {T}
 */
export const remember = (key, compute) => recall(key) ?? keep(key, compute());
