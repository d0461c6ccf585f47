import { h } from "../ui/dom.js";

const KEEP_URL_MS = 60_000;

/**
 * Hands the player a file.
 * @param {string} name
 * @param {string | Blob} contents text is saved as JSON
 */
export function download(name, contents) {
  const blob = typeof contents === "string" ? new Blob([contents], { type: "application/json" }) : contents;
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}
