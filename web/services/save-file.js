// Hands the player a file.

const KEEP_URL_MS = 60_000;

/**
 * The name of a file, without its ending. Marks and joiners stay, since many scripts cannot spell a word without them.
 * @param {...string} words any text, such as a track's title
 */
export const fileNameOf = (...words) =>
  words
    .join("-")
    .replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, "-")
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
