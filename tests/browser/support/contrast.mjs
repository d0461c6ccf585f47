// Measures a real frame by the jobs of its colours. docs/rendering.md gives the method.
import * as culori from "culori";

/** These work on linear light, whatever a colour's mode says. */
export const SIGHTS = {
  normal: (colour) => colour,
  protanopia: culori.filterDeficiencyProt(1),
  deuteranopia: culori.filterDeficiencyDeuter(1),
  tritanopia: culori.filterDeficiencyTrit(1),
};
/** Two colours this far apart in CIEDE2000 are told apart at a glance. */
const CLEAR = 20;
const SAMPLES = 300;
const difference = culori.differenceCiede2000();

/**
 * Runs in the page, before it loads. While `window.layers` is an object, a frame of the low tier leaves its pixels there
 * after each of its stages, which are told apart by their shaders.
 */
export function watchLayers() {
  const { prototype } = WebGL2RenderingContext;
  const { drawElementsInstanced, useProgram } = prototype;
  const read = (gl) => {
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  const STAGES = { kinds: "bullets", "define SCENERY": "scenery", "define PLACED": "ridden" };
  let stage;
  prototype.useProgram = function (program) {
    const { layers } = window;
    if (layers) {
      const source = this.getShaderSource(this.getAttachedShaders(program)[0]);
      stage = Object.entries(STAGES).find(([mark]) => source.includes(mark))?.[1];
      // The models come first, then all that is ridden, and then the landscape.
      if (!layers.empty) layers.empty = read(this);
      else if (!layers.models) layers.models = read(this);
      if (stage === "scenery") layers.ridden = read(this);
      if (layers.ridden && !layers.behind && source.includes("ink")) layers.behind = read(this);
    }
    useProgram.call(this, program);
  };
  prototype.drawElementsInstanced = function (...values) {
    const { layers } = window;
    if (!layers || stage !== "bullets") return drawElementsInstanced.apply(this, values);
    // The first two kinds are the coins and sparks that swept bullets become. With no size, they are not drawn.
    this.uniform4fv(this.getUniformLocation(this.getParameter(this.CURRENT_PROGRAM), "kinds"), new Float32Array(24));
    layers.underBullets = read(this);
    drawElementsInstanced.apply(this, values);
    layers.bullets = read(this);
    // A pixel that is the same over black and over white is covered, which no glow, mark or harmless bullet does.
    for (const [name, grey] of Object.entries({ overBlack: 0, overWhite: 1 })) {
      this.clearColor(grey, grey, grey, 1);
      this.clear(this.COLOR_BUFFER_BIT);
      drawElementsInstanced.apply(this, values);
      layers[name] = read(this);
    }
  };
}

/** Runs in the page. Draws a moment, and resolves to even samples of its pixels by job, each as 0xRRGGBB. */
async function sampleMoment({ moment, most }) {
  await window.hailrider.show({ ...moment, hud: false });
  const layers = (window.layers = {});
  window.hailrider.film(0, { directed: false });
  window.layers = null;
  const { empty, models, ridden, behind, underBullets, bullets, overBlack, overWhite } = layers;
  const { width, height } = document.getElementById("canvas");
  const at = (layer, i) => (layer[4 * i] << 16) | (layer[4 * i + 1] << 8) | layer[4 * i + 2];
  const shows = (i, layer, under) => at(layer, i) === at(behind, i) && at(layer, i) !== at(under, i);
  const found = { scenery: [], ridden: [], bullets: [], rider: [] };
  const { left, top, right, bottom } = window.hailrider.layout().rider;
  const reach = Math.max(2, Math.round((bottom - top) / 20));
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, height - Math.floor(i / width)];
    if (bullets && overWhite[4 * i + 1] - overBlack[4 * i + 1] < 26)
      found.bullets.push([at(bullets, i), at(underBullets, i)]);
    if (!shows(i, models, empty)) found[shows(i, ridden, models) ? "ridden" : "scenery"].push(at(behind, i));
    else if (x >= left && x <= right && y >= top && y <= bottom) {
      // Each row of the rider's edge gives the pixels just inside it, after the one just outside.
      for (const way of [-1, 1]) {
        const inside = Array.from({ length: reach }, (_, step) => at(behind, i - way * step));
        if (!shows(i + way, models, empty)) found.rider.push([at(behind, i + way), ...inside]);
      }
    }
  }
  const thin = (all) => all.filter((_, i) => i % Math.ceil(all.length / most) === 0);
  return Object.fromEntries(Object.entries(found).map(([job, all]) => [job, thin(all)]));
}

/** The page must have been given `watchLayers`, and be on the low tier. */
export const sample = (page, moment) => page.evaluate(sampleMoment, { moment, most: SAMPLES });

const rgb = (pixel) => ({ mode: "rgb", r: (pixel >> 16) / 255, g: ((pixel >> 8) & 255) / 255, b: (pixel & 255) / 255 });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function seenWith(sight, pixel) {
  const linear = culori.clampRgb(sight({ ...culori.lrgb(rgb(pixel)), mode: "rgb" }));
  return culori.lab65({ ...linear, mode: "lrgb" });
}

/** Whether the first pixel differs clearly from any of the others. */
const standsOut = (sight, [first, ...others]) =>
  others.some((other) => difference(seenWith(sight, first), seenWith(sight, other)) >= CLEAR);

/**
 * Pools the samples of some frames. `chroma` is each job's mean in Oklch, times 100. `bullets` and `rider` are, for each
 * sight, the percentage of their samples that stand out.
 */
export function measure(samples) {
  const all = (job) => samples.flatMap((one) => one[job]);
  const chroma = (pixels) => Number((100 * mean(pixels.map((pixel) => culori.oklch(rgb(pixel)).c))).toFixed(1));
  const clearShare = (job) =>
    Object.values(SIGHTS).map((sight) => Math.round(100 * mean(all(job).map((pixels) => +standsOut(sight, pixels)))));
  return {
    chroma: [all("scenery"), all("ridden"), all("bullets").map(([pixel]) => pixel)].map(chroma),
    bullets: clearShare("bullets"),
    rider: clearShare("rider"),
  };
}
