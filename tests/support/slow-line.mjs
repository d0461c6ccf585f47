// A poor line to a server on the loopback address: it holds back what passes each way, and can be cut.
import { connect, createServer } from "node:net";

/**
 * Resolves to `{ url, delayMs, jitterMs, isDown, cut(), close() }`. The three values may be set at any time. As over TCP,
 * nothing overtakes what was sent before it.
 */
export async function slowLine(server) {
  const sockets = new Set();
  const line = { delayMs: 0, jitterMs: 0, isDown: false, cut: () => sockets.forEach((socket) => socket.destroy()) };
  function pass(from, to) {
    let queue = Promise.resolve();
    const later = (action) => {
      const due = new Promise((done) => setTimeout(done, line.delayMs + (Math.random() - 0.5) * line.jitterMs));
      queue = Promise.all([queue, due]).then(action);
    };
    sockets.add(from);
    from.on("data", (data) => later(() => to.destroyed || to.write(data)));
    from.on("error", () => {});
    from.on("close", () => sockets.delete(from) && later(() => to.end()));
  }
  const listener = createServer({ noDelay: true }, (near) => {
    if (line.isDown) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: server.port, noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
  const close = () => (line.cut(), listener.close());
  return Object.assign(line, { url: `http://127.0.0.1:${listener.address().port}/`, close });
}
