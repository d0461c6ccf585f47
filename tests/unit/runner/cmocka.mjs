/**
 * Each test in a cmocka program's output, as {name, fault}; the fault of one that passed is "". A program that leaks,
 * crashes between tests or runs none gains a failed test.
 */
export function cmockaResults({ ok, output }) {
  const results = output
    .split("[ RUN      ] ")
    .slice(1)
    .map((text) => ({ name: text.split("\n")[0], fault: text.includes("[       OK ]") ? "" : text }));
  const isAccountedFor = results.length > 0 && (ok || results.some(({ fault }) => fault));
  return isAccountedFor ? results : [...results, { name: "the program", fault: output || "it ran no test" }];
}
