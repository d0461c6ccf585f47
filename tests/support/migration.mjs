// What docs/saves.md says becomes of a save or an export of format 1 or 2, written apart from the game's own code.

const asDistance = ({ level, sim, garage, ticks, ticksReplay, ticksLoadout, score, scoreReplay, scoreLoadout }) => ({
  mode: "outrun",
  ...(level !== "outrun" && { level }),
  ...{ sim, garage, distance: 20000 - ticks, distanceReplay: ticksReplay, distanceLoadout: ticksLoadout },
  ...{ score, scoreReplay, scoreLoadout },
});

/** `contents` gives the content hash of each level that has a record under the hash 0. */
export function asFormat3({ records, purchases, ...others }, contents = {}) {
  const recordsOf = (pattern) => records.filter(({ level }) => pattern.test(level));
  const namesAfter = (prefix) =>
    purchases.filter(({ item }) => item.startsWith(prefix)).map(({ item }) => item.slice(prefix.length));
  const added = {
    distances: recordsOf(/^outrun/).map(asDistance),
    worldRuns: recordsOf(/^world-/).map(({ level, sim, ticks }) => ({ world: Number(level.at(-1)), sim, ticks })),
    skips: namesAfter("skip/").map((level) => ({ level })),
    missions: namesAfter("mission/").map((id) => ({ id })),
  };
  return {
    ...others,
    format: 3,
    records: recordsOf(/^(?!outrun|world-)/).map((row) =>
      /^0+$/.test(row.content) ? { ...row, content: contents[row.level] } : row,
    ),
    purchases: purchases.filter(({ item }) => !/^(skip|mission)\//.test(item)),
    ...Object.fromEntries(Object.entries(added).filter(([, rows]) => rows.length > 0)),
  };
}
