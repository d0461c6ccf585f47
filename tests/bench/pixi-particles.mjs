// The peer's page for bullet-frames.bench.mjs: PixiJS's ParticleContainer at its quickest, with only positions dynamic.
import { Application, Particle, ParticleContainer, Texture } from "pixi.js";

const [WIDTH, HEIGHT] = [960, 540];
const count = Number(new URLSearchParams(location.search).get("count"));

const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT, antialias: false, preference: "webgl", background: 0x101428 });
document.body.append(app.canvas);

const container = new ParticleContainer({ dynamicProperties: { position: true } });
const velocities = new Float32Array(2 * count).map(() => Math.random() - 0.5);
for (let i = 0; i < count; i++) {
  const [x, y] = [Math.random() * WIDTH, Math.random() * HEIGHT];
  const [scaleX, scaleY] = [4 / Texture.WHITE.width, 2 / Texture.WHITE.height];
  container.addParticle(new Particle({ texture: Texture.WHITE, x, y, scaleX, scaleY, tint: 0xff2d78 }));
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
