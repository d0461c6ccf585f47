// A picture of the rider in one look, which C draws.
import { useLayoutEffect, useRef } from "preact/hooks";
import { call, wasm } from "../bridge/bridge.js";

/** @param {{ rider: number, mission?: string }} props The rider wears that mission's prize, and nothing else. */
export function Portrait({ rider, mission }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const { address, size } = call("portrait", { rider, mission });
    const pixels = new Uint8ClampedArray(wasm.HEAPU8.subarray(address, address + 4 * size * size));
    if (!canvas.current) return;
    canvas.current.width = canvas.current.height = size;
    canvas.current.getContext("2d")?.putImageData(new ImageData(pixels, size), 0, 0);
  }, [rider, mission]);
  return <canvas class="portrait" aria-hidden="true" ref={canvas} />;
}
