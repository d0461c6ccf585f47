// Questions about what a page drew. A region is {x, y, width, height} in fractions of the picture.
import { PNG } from "pngjs";

const WHOLE = { x: 0, y: 0, width: 1, height: 1 };

/** A screenshot of a page or element, as {width, height, data} with four bytes a pixel. */
export const capture = async (page) => PNG.sync.read(Buffer.from(await page.screenshot()));

/** The [red, green, blue] of one pixel. */
export function pixelAt(image, x, y) {
  const start = (y * image.width + x) * 4;
  return [image.data[start], image.data[start + 1], image.data[start + 2]];
}

function pixelsIn(image, region = WHOLE) {
  const span = (start, size, full) => [Math.round(start * full), Math.round((start + size) * full)];
  const [left, right] = span(region.x, region.width, image.width);
  const [top, bottom] = span(region.y, region.height, image.height);
  const pixels = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) pixels.push(pixelAt(image, x, y));
  return pixels;
}

/** The share of pixels, from 0 to 1, for which `matches([red, green, blue])` holds. */
export function shareWhere(image, matches, region) {
  const pixels = pixelsIn(image, region);
  return pixels.filter(matches).length / pixels.length;
}

export function meanColour(image, region) {
  const pixels = pixelsIn(image, region);
  return [0, 1, 2].map((channel) => pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length);
}

/** How many colours there are, at 16 steps a channel. A blank canvas has one. */
export function colourCount(image, region) {
  return new Set(pixelsIn(image, region).map(([r, g, b]) => ((r >> 4) << 8) | ((g >> 4) << 4) | (b >> 4))).size;
}

/** The share of pixels in which two pictures of one size differ by more than `tolerance` in any channel. */
export function shareChanged(first, second, { region, tolerance = 16 } = {}) {
  const others = pixelsIn(second, region);
  const differs = (pixel, i) => pixel.some((value, channel) => Math.abs(value - others[i][channel]) > tolerance);
  return shareWhere(first, differs, region);
}
