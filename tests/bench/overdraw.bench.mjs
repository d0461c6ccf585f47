// How many times each pixel is shaded in the heaviest frames, which is what limits a phone. Every fragment shader is
// made to add 1 to the picture. Fragments that fail the depth test are not counted, as a GPU does not shade them.
import { HEAVY_MOMENTS } from "../../web/features/debug/heavy-moments.js";
import { launchChromium, serveFolder, waitForStatus } from "../browser/support/harness.mjs";

const [FRAMES, TICKS_APART] = [8, 60];

function countFragments() {
  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource, enable, disable, blendFunc, clearColor } = gl;
  gl.shaderSource = function (shader, source) {
    const isFragment = this.getShaderParameter(shader, this.SHADER_TYPE) === this.FRAGMENT_SHADER;
    const isBullets = source.includes("usampler2D records");
    const counting = `${source.replaceAll("void main()", "void unused()").replace(/^out vec4 (pixel|colour);/m, "vec4 $1;")}
      out vec4 count;
      void main() { count = vec4(1, ${Number(isBullets)}, 0, 0) / 255.0; }`;
    shaderSource.call(this, shader, isFragment ? counting : source);
  };
  gl.disable = function (what) {
    (what === this.BLEND ? enable : disable).call(this, what);
    blendFunc.call(this, this.ONE, this.ONE);
  };
  gl.blendFunc = gl.blendFuncSeparate = () => {};
  gl.clearColor = function () {
    clearColor.call(this, 0, 0, 0, 1);
  };
}

/** Runs in the page. Resolves to the mean counts of a pixel: in all, and by bullets. */
async function count(moment) {
  await window.hailrider.show(moment);
  window.hailrider.film(0, { directed: false });
  const gl = document.querySelector("canvas").getContext("webgl2");
  const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const mean = (channel) =>
    (4 * pixels.reduce((sum, value, i) => (i % 4 === channel ? sum + value : sum), 0)) / pixels.length;
  return { all: mean(0), bullets: mean(1) };
}

const [server, browser] = [await serveFolder(), await launchChromium()];
const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
await page.addInitScript(countFragments);
await page.goto(`${server.url}?quality=low`);
await waitForStatus(page, (s) => s.screen === "play");
for (const { level, tick } of HEAVY_MOMENTS) {
  const counts = [];
  for (let i = 0; i < FRAMES; i++) counts.push(await page.evaluate(count, { level, tick: tick + i * TICKS_APART }));
  const { all, bullets } = counts.reduce((worst, one) => (one.all > worst.all ? one : worst));
  console.log(
    `${level.padEnd(12)}${all.toFixed(2)} fragments a pixel at worst, ${bullets.toFixed(2)} of them bullets'`,
  );
}
await Promise.all([browser.close(), server.close()]);
