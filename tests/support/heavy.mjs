// Levels that stack each kind of piece and item as high as the formats allow.

const level = (track, more) => ({ format: 1, sim: 2, vehicle: "bike", ...more, track });
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Each kind of item at its costliest, and how many a level may have. */
const ITEMS = {
  checkpoint: [{}],
  relay: [{ vehicle: "car" }],
  hint: [{ about: "steer" }],
  block: [{ length: 40, width: 10, tall: 0.2 }],
  kicker: [{}],
  wall: [{}],
  boost: [{ length: 40 }],
  pad: [{ length: 100 }, 7800],
  water: [{ length: 40 }],
  coin: [{}],
  gate: [{}],
  pickup: [{}],
  crate: [{ stack: 8, across: 8, height: 0.5 }, 16],
  ball: [{ height: 2 }, 1024],
  platform: [{ move: [20, 0, 0] }],
  seesaw: [{}, 128],
  turret: [{ pattern: "sky-flowers" }],
  boss: [{}],
  drone: [{ height: 1 }, 256],
  hazard: [{}],
  switch: [{}],
  respawn: [{ height: 9 }],
  hammer: [{}, 256],
  crusher: [{}, 256],
  saw: [{}, 256],
  launcher: [{}],
  fan: [{}],
  twister: [{}, 256],
  bridge: [{}, 256],
  explosive: [{}, 256],
  landmark: [{ kind: "trees", length: 1000 }],
};

function stack(item, count, at) {
  const [values, most = 20_000] = ITEMS[item];
  return many(Math.min(count, most), (i) => ({ item, at: at(i), ...values }));
}

const road = (items, length = 2000) => ({ piece: "straight", length, items });
const coil = (count, rise, rails) => many(count, () => ({ piece: "curve", angle: 720, radius: 9, rise, rails }));
const regions = (length, count = 64) =>
  many(count, (i) => ({
    item: "region",
    terrain: i % 2 ? "sand" : "mud",
    at: (i * length) / count,
    length: length / 2,
    side: i - count / 2,
  }));

/** Yields [name, level]. `pairs` adds each kind of item under each thing that moves. */
export function* heavyLevels(pairs) {
  for (const count of [170, 80, 45, 30, 8]) {
    for (const rails of ["none", "both"]) {
      yield [`${count} coils, rails ${rails}`, level(coil(count, 0, rails))];
      yield [`${count} rising coils, rails ${rails}`, level(coil(count, 8, rails))];
    }
    yield [
      `${count} coils with a turret`,
      level([
        road(
          stack("turret", 1, () => 20),
          30,
        ),
        ...coil(count, 8, "none"),
      ]),
    ];
  }
  yield ["wide coil", level(many(12, () => ({ piece: "curve", angle: 180, radius: 501, width: 1000 })))];
  yield ["loops", level(many(390, () => ({ piece: "loop", radius: 7, rails: "both" })))];
  yield [
    "short pieces",
    level(many(5000, (i) => ({ piece: "ramp", length: 1, rise: i % 2 ? -0.2 : 0.2, rails: "both" }))),
  ];
  for (const piece of ["corkscrew", "wallride", "pipe", "fork"]) {
    const bend = { piece: "curve", angle: 30, radius: 100 };
    yield [`${piece}s`, level(many(75, () => [{ piece, rails: "both" }, bend]).flat())];
  }
  yield ["regions", level(many(300, () => ({ ...road(regions(20), 20), width: 80 })))];
  for (const [pieces, count] of [
    [2, 64],
    [40, 15],
    [500, 4],
    [1000, 1],
  ])
    yield [
      `${count} regions on ${pieces} pieces`,
      level(many(pieces, () => ({ ...road(regions(6, count), 7), width: 80 }))),
    ];
  yield ["long regions", level(many(3, () => ({ ...road(regions(1900), 1900), width: 80 })))];
  for (const item of Object.keys(ITEMS)) {
    for (const count of [20_000, 1000, 100])
      yield [`${count} ${item}, stacked`, level([road(stack(item, count, () => 30))])];
    yield [`${item}, spread`, level([road(stack(item, 20_000, (i) => 20 + ((i * 7.3) % 1900)))])];
    if (!pairs) continue;
    for (const mover of ["crate", "ball", "drone", "turret"]) {
      for (const count of [1000, 100, 10]) {
        const items = [...stack(mover, mover === "turret" ? 64 : 1024, () => 24), ...stack(item, count, () => 24)];
        if (item !== mover)
          yield [`${mover} on ${count} ${item}`, level([road(items, 300)], { vehicle: "car", rivals: 10 })];
      }
    }
  }
}
