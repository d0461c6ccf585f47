// Deflates standard input with Zopfli. It runs as a process of its own, since that package takes over the handling of errors.
import { buffer } from "node:stream/consumers";
import zopfli from "@gfx/zopfli";

process.stdout.write(
  await zopfli.deflateAsync(await buffer(process.stdin), { numiterations: 5, blocksplittingmax: 0 }),
);
