// The app's icon, a bike in a wheelie inside a ring of bullets. Drawn by arithmetic, so that it is reproducible.
import { PNG } from "pngjs";
import { colours } from "../../web/services/branding.js";

/** @typedef {[x: number, y: number]} Point From -1 to 1, with y down. */
/** @typedef {{ from: Point, to: Point, radius: number, colour: number[] }} Stroke A line with round ends. */

const channels = (/** @type {string} */ colour) => [...Buffer.from(colour.slice(1), "hex")];

export const BACKGROUND = channels(colours.ink);
const WHITE = [255, 255, 255];
const ACCENT = channels(colours.accent);
const PINK = [255, 61, 139];

const BULLETS = 14;
// Android may crop an icon to a circle of radius 0.8.
const RING_RADIUS = 0.72;

/** @type {(colour: number[], radius: number, ...points: Point[]) => Stroke[]} */
const line = (colour, radius, ...points) =>
  points.map((to, i) => ({ from: points[Math.max(i - 1, 0)], to, radius, colour }));

/** @type {(centre: Point) => Stroke[]} */
const wheel = (centre) => [...line(WHITE, 0.19, centre), ...line(BACKGROUND, 0.115, centre)];

/** @type {Stroke[]} Back to front. */
const STROKES = [
  ...Array.from({ length: BULLETS }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.5)) / BULLETS;
    /** @type {Point} */
    const centre = [RING_RADIUS * Math.sin(angle), RING_RADIUS * Math.cos(angle)];
    return [...line(PINK, 0.065, centre), ...line(WHITE, 0.03, centre)];
  }).flat(),
  ...wheel([-0.23, 0.32]),
  ...wheel([0.38, 0.01]),
  ...line(ACCENT, 0.04, [-0.23, 0.32], [0.05, 0.14]),
  ...line(ACCENT, 0.035, [0.38, 0.01], [0.12, -0.22]),
  ...line(ACCENT, 0.075, [0.03, 0.12], [0.13, -0.09], [-0.12, 0.04]),
  ...line(ACCENT, 0.04, [-0.12, 0.03], [-0.37, 0.07]),
  ...line(WHITE, 0.042, [0.02, 0.16], [-0.02, -0.04], [-0.22, -0.03]),
  ...line(WHITE, 0.062, [-0.22, -0.05], [-0.19, -0.26]),
  ...line(WHITE, 0.034, [-0.19, -0.28], [-0.03, -0.21], [0.1, -0.23]),
  ...line(ACCENT, 0.095, [-0.15, -0.43]),
  ...line(BACKGROUND, 0.028, [-0.13, -0.44], [-0.05, -0.46]),
];

/**
 * How far a point lies outside a stroke; negative inside.
 * @param {Point} point
 * @param {Stroke} stroke
 */
function distance([x, y], { from, to, radius }) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.sqrt((x - from[0] - share * dx) ** 2 + (y - from[1] - share * dy) ** 2) - radius;
}

/**
 * A square PNG file.
 * @param {number} size In pixels.
 */
export function drawIcon(size) {
  const png = new PNG({ width: size, height: size });
  const pixel = 2 / size;
  for (let i = 0; i < size * size; i++) {
    /** @type {Point} */
    const point = [((i % size) + 0.5) * pixel - 1, (Math.floor(i / size) + 0.5) * pixel - 1];
    let colour = BACKGROUND;
    for (const stroke of STROKES) {
      // Four steps of edge cover look smooth, and compress far better than a true blend.
      const cover = Math.round(4 * Math.min(0.5 - distance(point, stroke) / pixel, 1)) / 4;
      if (cover > 0) colour = colour.map((value, channel) => value + cover * (stroke.colour[channel] - value));
    }
    png.data.set([...colour.map(Math.round), 255], i * 4);
  }
  return PNG.sync.write(png, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}
