// The peer's page for bullet-frames.bench.mjs: PixiJS's ParticleContainer at its quickest, with only positions dynamic.
import { Application, Particle, ParticleContainer, Texture } from "pixi.js";

const [WIDTH, HEIGHT] = [960, 540];
const query = new URLSearchParams(location.search);
const count = Number(query.get("count"));
const isFight = query.get("sizes") === "boss";

// As fight_sizes in src/bench/bullet_scene.c. The game draws those from 5 px up with a glow, which this must cover too.
const FIGHT_SIZES = { 1.5: 360, 2.8: 224, 5.7: 139, 11: 182, 23: 60, 45: 28, 90: 7 };
const GLOW_REACH = 1.7;
const widths = Object.entries(FIGHT_SIZES).flatMap(([pixels, share]) =>
  Array(share).fill(pixels * (pixels > 5 ? GLOW_REACH : 1)),
);

function orb() {
  const context = new OffscreenCanvas(64, 64).getContext("2d");
  context.fillStyle = context.createRadialGradient(32, 32, 32 / GLOW_REACH, 32, 32, 32);
  context.fillStyle.addColorStop(0, "#fff");
  context.fillStyle.addColorStop(1, "#fff0");
  context.fillRect(0, 0, 64, 64);
  return Texture.from(context.canvas.transferToImageBitmap());
}

const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT, antialias: false, preference: "webgl", background: 0x101428 });
document.body.append(app.canvas);

const container = new ParticleContainer({ dynamicProperties: { position: true } });
const velocities = new Float32Array(2 * count).map(() => Math.random() - 0.5);
const texture = isFight ? orb() : Texture.WHITE;
for (let i = 0; i < count; i++) {
  const [x, y] = [Math.random() * WIDTH, Math.random() * HEIGHT];
  const [across, down] = isFight ? Array(2).fill(widths[i % widths.length]) : [4, 2];
  const scale = { scaleX: across / texture.width, scaleY: down / texture.height, anchorX: 0.5, anchorY: 0.5 };
  container.addParticle(new Particle({ texture, x, y, ...scale, tint: 0xff2d78 }));
}
app.stage.addChild(container);

window.framesDrawn = 0;
app.ticker.add(() => {
  const particles = container.particleChildren;
  for (let i = 0; i < count; i++) {
    particles[i].x = (particles[i].x + velocities[2 * i] + WIDTH) % WIDTH;
    particles[i].y = (particles[i].y + velocities[2 * i + 1] + HEIGHT) % HEIGHT;
  }
  window.framesDrawn++;
});
