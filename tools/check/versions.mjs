// Checks for two things that would make a new version of the simulation change a released one.

// These two know the versions: one what each does, and the other which files each has.
const KNOWS_VERSIONS = /^src\/(sim\/course\/rules\.c|content\/library\.[ch])$/;

const VERSION = String.raw`(?:\w+(?:\.|->))*(?:sim|version)\b`;
const ORDER = String.raw`\s(?:[<>]=?)\s`;
const EQUALITY = String.raw`\s[=!]=\s`;
// Two versions may be matched with each other, and one with 0, which stands for none.
const NUMBER = String.raw`(?:[1-9]\d*|SIM_VERSION)\b`;
const COMPARISON = new RegExp(
  [
    String.raw`\b(?:${VERSION}|SIM_VERSION)${ORDER}`,
    `${ORDER}(?:${VERSION}|SIM_VERSION)`,
    String.raw`\b${VERSION}${EQUALITY}${NUMBER}`,
    String.raw`\b${NUMBER}${EQUALITY}${VERSION}`,
  ].join("|"),
);

/**
 * A message for each line of a C file that asks which version it has, or that sizes the world's state by an enum.
 * @param {string} path Relative to the checkout.
 * @param {string} text
 */
export function versionHazards(path, text) {
  if (!/^(src|save)\//.test(path) || KNOWS_VERSIONS.test(path)) return [];
  let isPlainData = false;
  return text.split("\n").flatMap((line, index) => {
    const code = line.replace(/\/\/.*|"(\\.|[^"\\])*"/g, "");
    const place = `${path}:${index + 1}`;
    if (/^PLAIN_DATA_/.test(code)) isPlainData = code.startsWith("PLAIN_DATA_BEGIN");
    if (COMPARISON.test(code)) return [`${place}: compares a version; ask a field or a function of sim/course/rules.h`];
    const isHashed = isPlainData || path === "src/sim/world.h";
    if (isHashed && /\[[^\]]*_COUNT\b/.test(code))
      return [`${place}: an array that grows with an enum would change released hashes; give it a fixed size`];
    return [];
  });
}
