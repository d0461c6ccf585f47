// What the renderer promises, checked on the real page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { status, useChromium } from "./support/harness.mjs";
import { capture, colourCount, shareChanged, shareWhere } from "./support/pixels.mjs";

const game = useChromium();
const MAX_DRAW_CALLS = 60;
const SMALL = { viewport: { width: 480, height: 270 } };
const RIDER = { x: 0.44, y: 0.45, width: 0.12, height: 0.45 };

const show = (page, level, tick) => page.evaluate((moment) => window.hailrider.show(moment), { level, tick });
const isBikePaint = ([red, green, blue]) => red > 140 && green < 0.6 * red && blue < 0.4 * red;

/** Pass it as `before`: `window.gl` then counts draw calls and live objects as WebGL itself sees them. */
const watchGl = (page) =>
  page.addInitScript(() => {
    const counts = (window.gl = { objects: 0, draws: 0, context: null });
    const { prototype } = WebGL2RenderingContext;
    const wrap = (name, note) => {
      const original = prototype[name];
      prototype[name] = function (...values) {
        counts.context = this;
        note();
        return original.apply(this, values);
      };
    };
    for (const kind of ["Buffer", "VertexArray", "Texture", "Framebuffer", "Renderbuffer", "Program", "Shader"]) {
      wrap(`create${kind}`, () => counts.objects++);
      wrap(`delete${kind}`, () => counts.objects--);
    }
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      wrap(name, () => counts.draws++);
    }
    // A frame with shadows begins by clearing their map.
    const { clear } = prototype;
    prototype.clear = function (mask) {
      if (mask === this.DEPTH_BUFFER_BIT) counts.draws = 0;
      clear.call(this, mask);
    };
  });

test("levels differ in look, keep within the draw call budget, and leak no GL object", async (t) => {
  const page = await game.open(t, "?quality=high", { viewport: { width: 630, height: 270 }, before: watchGl });
  let objects, last;
  for (const level of ["01", "09", "17", "25", "33", "01"]) {
    await show(page, level, 200);
    const seen = await page.evaluate(() => ({ ...window.gl, context: window.gl.context.getError() }));
    assert.equal(seen.context, 0, "WebGL reports an error");
    assert.equal((await status(page)).drawCalls, seen.draws);
    assert.ok(seen.draws <= MAX_DRAW_CALLS, `level ${level} takes ${seen.draws} draw calls`);
    assert.equal(seen.objects, (objects ??= seen.objects));

    const picture = await capture(page);
    assert.ok(colourCount(picture) > 200);
    if (last) assert.ok(shareChanged(picture, last) > 0.4, `level ${level} looks like the one before`);
    last = picture;
  }
});

for (const quality of ["low", "medium"]) {
  test(`the ${quality} tier shows the rider, and one tick always looks the same`, async (t) => {
    const page = await game.open(t, `?quality=${quality}`, SMALL);
    await show(page, "01", 100);
    const first = await capture(page);
    assert.ok(shareWhere(first, isBikePaint, RIDER) > 0.04);
    await show(page, "01", 400);
    assert.ok(shareChanged(first, await capture(page)) > 0.2);
    await show(page, "01", 100);
    assert.ok(shareChanged(first, await capture(page)) < 0.02);
  });
}
