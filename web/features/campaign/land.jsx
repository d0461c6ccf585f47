// The landscape behind one part of the level map. The page lays the levels out, and the road is drawn to where they are.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SCENES } from "./scenes.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ width: number, height: number, stops: Point[], taken: Box[] }} Survey */

const UNITS_A_REM = 14;
const BORDER = { length: 120, height: 56 };
const VERGE = 18; // from the side to where the road turns, and passes between worlds
const PLOT = 46; // Each thing has a square of this size to itself.

/**
 * @param {Element} part
 * @returns {Survey}
 */
function survey(part) {
  const scale = UNITS_A_REM / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { x, y, width, height } = part.getBoundingClientRect();
  /** @param {string} selector */
  const boxes = (selector) =>
    [...part.querySelectorAll(selector)].map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return {
        left: (left - x) * scale,
        top: (top - y) * scale,
        right: (right - x) * scale,
        bottom: (bottom - y) * scale,
      };
    });
  const stops = boxes(".picture").map((box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }));
  return { width: width * scale, height: height * scale, stops, taken: boxes(".picture, .sign, h2 > *") };
}

/**
 * The road as cubic curves: one to each stop, and one on to the next world.
 * @param {Survey} survey
 * @returns {Point[][]}
 */
function windingRoad({ width, height, stops }) {
  const [start, end] = [-BORDER.height - 1, height - BORDER.height].map((y) => ({ x: VERGE, y }));
  return [start, ...stops].map((from, i) => {
    const to = stops[i] ?? end;
    if (from === start) return [from, { x: VERGE, y: to.y - 20 }, { x: VERGE - 10, y: to.y + 10 }, to];
    if (to === end) return [from, { x: VERGE - 10, y: from.y - 20 }, { x: VERGE, y: from.y + 20 }, to];
    const across = to.x - from.x;
    if (Math.abs(across) > Math.abs(to.y - from.y))
      return [from, { x: from.x + across / 2, y: from.y - 34 }, { x: to.x - across / 2, y: to.y + 34 }, to];
    // A curve goes three quarters of the way to its handles.
    const x = from.x + ((from.x > width / 2 ? width - VERGE : VERGE) - from.x) / 0.75;
    return [from, { x, y: from.y }, { x, y: to.y }, to];
  });
}

/** @type {(survey: Survey) => Point[][]} The extras lie beside the road, which passes them by. */
const passingRoad = ({ height }) => [[-1, 0, height, height].map((y) => ({ x: VERGE, y: y - BORDER.height }))];

/** @param {Point[][]} curves */
const pathOf = (curves) =>
  curves
    .map((curve, i) => curve.map(({ x, y }, j) => (j > 0 || i === 0 ? `${"MC  "[j]}${x} ${y}` : "")).join(""))
    .join("");

/** @param {Point[]} curve */
const pointsOn = (curve) =>
  Array.from({ length: 16 }, (_, i) => {
    const [t, u] = [i / 16, 1 - i / 16];
    const weights = [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3];
    const along = (/** @type {"x" | "y"} */ axis) => curve.reduce((sum, point, j) => sum + point[axis] * weights[j], 0);
    return { x: along("x"), y: along("y") };
  });

/**
 * Places for things, clear of the road and of all that is read. They are the same each time.
 * @param {Survey} survey
 * @param {Point[][]} road
 */
function freePlots({ width, height, taken }, road) {
  const busy = road.flatMap(pointsOn);
  /** @type {Point[]} */
  const plots = [];
  for (let i = 0; i < (width * height) / 500; i++) {
    const [x, y] = [((i * 0.7549) % 1) * width, 20 + ((i * 0.5698) % 1) * (height - 70)];
    const isNear = (/** @type {number} */ reach) => (/** @type {Point} */ to) => Math.hypot(to.x - x, to.y - y) < reach;
    const isTaken = taken.some(
      (box) => x > box.left - 14 && x < box.right + 14 && y > box.top - 14 && y < box.bottom + 20,
    );
    if (!isTaken && !busy.some(isNear(30)) && !plots.some(isNear(PLOT))) plots.push({ x, y });
  }
  return plots;
}

/** @param {{ world: number, survey: Survey, travelled: number }} props */
function Drawing({ world, survey, travelled }) {
  const { ground, patch, road: surface, border, things } = SCENES[world];
  const road = (world ? windingRoad : passingRoad)(survey);
  // The journey ends at the last boss.
  if (world === SCENES.length - 1) road.pop();
  const patches = (/** @type {number} */ drop, /** @type {number} */ size) =>
    survey.stops.map(({ x, y }) => `M${x - size} ${y + drop}a${size} ${size / 2} 0 1 0 0-.1`).join("");
  const skyline = `M0 0${border[1].repeat(Math.ceil(survey.width / BORDER.length))}`;
  return (
    <>
      <path fill={ground} d={`M0 0H${survey.width}V${survey.height + 1}H0`} />
      <path fill={border[0]} d={`${skyline}v6H0`} />
      <path fill={patch[1]} d={patches(22, 64)} />
      <path fill={patch[0]} d={patches(17, 58)} />
      <g fill="none">
        <path stroke="#f7f3ea" stroke-width="22" d={pathOf(road)} />
        <path stroke={surface} stroke-width="17" d={pathOf(road)} />
        <path stroke="#f7f3ea" stroke-width="2" stroke-dasharray="7" d={pathOf(road)} />
        <path stroke="var(--accent)" stroke-width="7" d={pathOf(road.slice(0, travelled))} />
      </g>
      {freePlots(survey, road).map(({ x, y }, i) =>
        things[i % things.length].map(([fill, path]) => <path fill={fill} d={`M${x} ${y + 18}${path}`} />),
      )}
    </>
  );
}

/** @param {{ world: number, travelled: number }} props The world is 0 for the extras. So many stretches of road are gold. */
export function Land(props) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const seen = useSignal(/** @type {Survey | undefined} */ (undefined));
  useLayoutEffect(() => {
    const part = /** @type {Element} */ (svg.current?.parentElement);
    const sizes = new ResizeObserver(() => (seen.value = survey(part)));
    sizes.observe(part);
    return () => sizes.disconnect();
  }, []);
  const { value } = seen;
  return (
    <svg class="land" aria-hidden="true" ref={svg} viewBox={value && `0 0 ${value.width} ${value.height}`}>
      {value && <Drawing {...props} survey={value} />}
    </svg>
  );
}
