// Lets a test skip time in a page, so that a whole run or a three-minute wait takes a moment.

/**
 * An init script. Time still passes by itself; `window.fastClock.skip(ms)` adds to it, running the frames and timers
 * that fall due. Software WebGL is far slower than the game, so nothing is drawn until `fastClock.drawing` is set.
 */
export function installFastClock() {
  const FRAME_MS = 200;
  const UNASKED_FRAME_MS = 60; // frames that come by themselves only take time from other tests
  const real = { now: performance.now.bind(performance), setTimeout };
  const timers = new Map();
  const frames = new Map();
  let skipped = 0;

  const takeFrom = (waiting, id) => {
    const entry = waiting.get(id);
    waiting.delete(id);
    entry?.run();
  };
  performance.now = () => real.now() + skipped;
  window.setTimeout = (callback, delay = 0, ...args) => {
    const id = real.setTimeout.call(window, () => takeFrom(timers, id), delay);
    timers.set(id, { due: performance.now() + delay, run: () => callback(...args) });
    return id;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id = real.setTimeout.call(window, () => takeFrom(frames, id), UNASKED_FRAME_MS);
    frames.set(id, { run: () => callback(performance.now()) });
    return id;
  };
  window.cancelAnimationFrame = (id) => frames.delete(id);

  window.fastClock = {
    drawing: false,
    /** Stops early once `until()` holds. A `step` longer than a frame is for waits in which nobody rides. */
    async skip(duration, { step = FRAME_MS, until = () => false } = {}) {
      for (let passed = 0; passed < duration && !until(); passed += step) {
        skipped += step;
        for (const [id, { due }] of [...timers]) if (due <= performance.now()) takeFrom(timers, id);
        for (const id of [...frames.keys()]) takeFrom(frames, id);
        await Promise.resolve();
      }
    },
  };

  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) => /^(draw(Arrays|Elements|Range)|clear$|blitFrame)/.test(key))) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (window.fastClock.drawing) draw.apply(this, args);
    };
  }
}
