// Finds the project's source files, with or without git.
import { existsSync, readdirSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ROOT, inRoot } from "../paths.mjs";

const NOT_SOURCE = ["build", "node_modules", ".git"];

export const C_FILE = /\.[ch]$/;
export const JS_FILE = /\.(m?js|jsx)$/;
export const PRETTIER_FILE = /\.(m?js|jsx|ts|css)$/;
export const SHELL_FILE = /\.sh$|^\.ci\/run$/;

/**
 * @param {string} path Relative to the checkout.
 * @returns {string[]}
 */
function walk(path) {
  if (NOT_SOURCE.includes(path)) return [];
  if (!statSync(inRoot(path)).isDirectory()) return [path];
  return readdirSync(inRoot(path)).flatMap((name) => walk(path ? `${path}/${name}` : name));
}

/**
 * The files at or under these paths, or all of them, sorted and relative to the checkout.
 * @param {string[]} [paths]
 */
export function sourceFiles(paths = []) {
  const roots = paths.map((path) => relative(ROOT, resolve(ROOT, path)));
  const missing = roots.find((path) => !existsSync(inRoot(path)));
  if (missing) {
    console.error(`${missing}: there is no such file or folder`);
    process.exit(2);
  }
  return [...new Set((roots.length ? roots : [""]).flatMap(walk))].sort();
}
