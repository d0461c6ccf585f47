// Hands the player a file.

const KEEP_URL_MS = 60_000;

/** @param {...string} words Any text, such as a track's title, as the name of a file without its ending. */
export const fileNameOf = (...words) =>
  words
    .join("-")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/**
 * @param {string} name
 * @param {string | Blob} contents Text is saved as JSON.
 */
export function saveFile(name, contents) {
  const blob = typeof contents === "string" ? new Blob([contents], { type: "application/json" }) : contents;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
