// Counts flashes in what the game draws. As in WCAG, a flash is a rise and a fall of a tenth in relative luminance.

const FRAMES_A_SECOND = 30;
const COLUMNS = 48;
const ROWS = 27;
const STEP = 0.1;

/** Plays a replay from `tick`, and resolves to each frame's luminances, in a grid of COLUMNS by ROWS. */
export async function filmLuminance(page, { replay, tick, seconds }) {
  await page.evaluate((moment) => window.hailrider.show(moment), { replay, tick });
  return page.evaluate(
    ([count, rate, width, height]) => {
      const small = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
      small.imageSmoothingQuality = "high";
      return Array.from({ length: count }, () => {
        window.hailrider.film(1 / rate, { directed: false });
        small.drawImage(document.querySelector("canvas"), 0, 0, width, height);
        const { data } = small.getImageData(0, 0, width, height);
        const linear = (at) => (data[at] / 255) ** 2.2;
        return Array.from(
          { length: width * height },
          (_, i) => 0.2126 * linear(4 * i) + 0.7152 * linear(4 * i + 1) + 0.0722 * linear(4 * i + 2),
        );
      });
    },
    [seconds * FRAMES_A_SECOND, FRAMES_A_SECOND, COLUMNS, ROWS],
  );
}

/** The most flashes in any one second of a series of luminances. */
function flashRate(series) {
  const turns = [];
  let [low, high, way] = [series[0], series[0], 0];
  series.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turn = way <= 0 && value - low >= STEP ? 1 : way >= 0 && high - value >= STEP ? -1 : 0;
    if (turn === 0) return;
    [low, high, way] = [value, value, turn];
    turns.push(frame);
  });
  const inSecond = (start) => turns.filter((frame) => frame >= start && frame < start + FRAMES_A_SECOND).length;
  return Math.max(0, ...turns.map(inSecond)) / 2;
}

/** The most flashes a second in any window of the picture that is `1 / parts` of it each way. */
export function worstFlashRate(film, parts) {
  const [width, height] = [Math.round(COLUMNS / parts), Math.round(ROWS / parts)];
  let worst = 0;
  for (let top = 0; top + height <= ROWS; top += Math.ceil(height / 2)) {
    for (let left = 0; left + width <= COLUMNS; left += Math.ceil(width / 2)) {
      const cells = Array.from({ length: width * height }, (_, i) => {
        return (top + Math.floor(i / width)) * COLUMNS + left + (i % width);
      });
      const series = film.map((frame) => cells.reduce((sum, cell) => sum + frame[cell], 0) / cells.length);
      worst = Math.max(worst, flashRate(series));
    }
  }
  return worst;
}
