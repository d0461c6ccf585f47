// Reads one button or axis of a pad, whatever kind of control it is, and finds out the kind when the player moves one.

/**
 * A button is "b7". One way of an axis that rests in the middle is "a0-", and the way of a pedal or a trigger, which
 * rests at the other end, is "p2+". A d-pad that is one axis is "h9:0", with its direction in eighths clockwise from up.
 * @typedef {string} Source
 */

/** Of a stick's or a trigger's travel. */
export const PUSHED = 0.55;
const NEAR = 0.3; // to the middle or to an end
const TREMOR = 0.05;
// An axis is at rest once it has stood this long in the middle, or at an end that it did not start from.
const [CENTRE_REST_MS, END_REST_MS] = [200, 800];
// Such a d-pad reads from -1 to 1 while it is pressed, and beyond that while it is not.
const HAT_RELEASED = 1.1;

/** @type {Map<string, { first: number, hasMoved: boolean }[]>} */
const histories = new Map();

/**
 * How each axis read when the pad was first seen, and whether it has moved since. Until it has, its reading means
 * nothing: a stick may be held over, and many a trigger reads 0 until it is touched.
 * @param {Gamepad} pad
 */
function historyOf(pad) {
  const key = `${pad.index} ${pad.id}`;
  const axes = histories.get(key) ?? [];
  histories.set(key, axes);
  pad.axes.forEach(
    (value, i) => ((axes[i] ??= { first: value, hasMoved: false }).hasMoved ||= value !== axes[i].first),
  );
  return axes;
}

/** @param {number} value */
const eighthsOf = (value) => 3.5 * (value + 1);

/**
 * How far a source is pushed, from 0 to 1.
 * @param {Gamepad} pad
 * @param {Source} source
 * @param {boolean} [isOneWay] Nothing is bound to its other way, so an axis first seen at that end is a pedal.
 */
export function amountOf(pad, source, isOneWay = false) {
  const [kind, index] = [source[0], parseInt(source.slice(1))];
  if (kind === "b") return pad.buttons[index]?.value || Number(pad.buttons[index]?.pressed ?? 0);
  const [value, axis] = [pad.axes[index], historyOf(pad)[index]];
  if (!axis?.hasMoved) return 0;
  if (kind === "h") {
    const turn = (eighthsOf(value) - Number(source.slice(-1)) + 8) % 8;
    return Number(Math.abs(value) < HAT_RELEASED && Math.min(turn, 8 - turn) < 1.2);
  }
  const way = source.endsWith("-") ? -1 : 1;
  const isPedal = kind === "p" || (isOneWay && way * axis.first < -PUSHED);
  return Math.max(isPedal ? (way * value + 1) / 2 : way * value, 0);
}

/** @param {Gamepad} pad A name for each button that is down, and each axis that is far from where it was first seen. */
export const pushesOf = (pad) => [
  ...pad.buttons.flatMap((_, i) => (amountOf(pad, `b${i}`) > PUSHED ? `b${i}` : [])),
  ...historyOf(pad).flatMap(({ first }, i) => (Math.abs(pad.axes[i] - first) > PUSHED ? `a${i}` : [])),
];

/**
 * Returns a function to give each reading of an axis, which answers with its source once it has been pushed and let go.
 * Only where it comes back to tells a stick from a pedal.
 * @param {number} index
 * @param {number} start
 */
function watchAxis(index, start) {
  let last = { value: start, since: Infinity };
  /** @type {number[]} */
  const moves = [];
  /** @type {(value: number, now: number) => Source | undefined} */
  return (value, now) => {
    if (value !== last.value) moves.push(value);
    if (Math.abs(value - last.value) > TREMOR || last.since === Infinity) last = { value, since: now };
    const pressed = moves.filter((move) => Math.abs(move) < HAT_RELEASED);
    if (Math.abs(value) > HAT_RELEASED)
      return pressed.length > 0 ? `h${index}:${Math.round(eighthsOf(pressed[0]))}` : undefined;
    const furthest = moves.reduce((a, b) => (Math.abs(b - value) > Math.abs(a - value) ? b : a), value);
    if (Math.abs(furthest - value) < PUSHED) return undefined;
    const way = furthest > value ? "+" : "-";
    const endOf = (/** @type {number} */ reading) => (Math.abs(reading) > 1 - NEAR ? Math.sign(reading) : 0);
    // A pedal that read 0 until it was touched shows where it rests by leaving that end bit by bit, to beyond the middle.
    const rest =
      endOf(start) || (moves.some((move) => !endOf(move) && endOf(moves[0]) * move < -NEAR) ? endOf(moves[0]) : 0);
    if (rest) return endOf(value) === rest ? `p${index}${way}` : undefined;
    if (endOf(value)) return now - last.since >= END_REST_MS ? `p${index}${way}` : undefined;
    return Math.abs(value) < NEAR && now - last.since >= CENTRE_REST_MS ? `a${index}${way}` : undefined;
  };
}

/**
 * Returns a function to give a pad on each frame, which answers with the first control that the player works on it.
 * @param {Gamepad} atFirst A button that is down already counts only once it has come up.
 */
export function watchPad(atFirst) {
  const axes = atFirst.axes.map((value, i) => watchAxis(i, value));
  let down = pushesOf(atFirst);
  /** @type {(pad: Gamepad, now: number) => Source | undefined} */
  return (pad, now) => {
    const before = down;
    down = pushesOf(pad);
    const button = down.find((name) => name[0] === "b" && !before.includes(name));
    return button ?? axes.map((watch, i) => watch(pad.axes[i], now)).find(Boolean);
  };
}
