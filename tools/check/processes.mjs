// Runs programs, several at a time.
import { spawn } from "node:child_process";
import { ROOT } from "../paths.mjs";

export const JOBS = Number(process.env.HAILRIDER_JOBS) || 2;
// Far more than any one program needs on a busy machine; it only keeps a hang from lasting for ever.
export const TIMEOUT_MS = 30 * 60 * 1000;

/**
 * Runs a program in the checkout and gathers all that it prints.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function capture(program, args) {
  return new Promise((resolve) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: ["ignore", "pipe", "pipe"] });
    const timer = setTimeout(() => child.kill(), TIMEOUT_MS);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    child.on("error", (error) => (output += `${error.message}\n`));
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      resolve({ ok: code === 0, output: signal ? `${output}${program} was ended by ${signal}\n` : output });
    });
  });
}

/**
 * Maps items through an asynchronous function, a few at a time.
 * @template T, U
 * @param {T[]} items
 * @param {number} width
 * @param {(item: T) => Promise<U>} work
 */
export async function mapInPool(items, width, work) {
  /** @type {U[]} */
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}
