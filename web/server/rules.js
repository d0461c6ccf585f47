// The one way from the server to the game's rules, which are in C. src/server/web/ has the calls.
import module from "#server-wasm";
import { Refusal } from "./http.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const USUAL_BYTES = 32 * 1024 * 1024;
const NOT_SUPPORTED = 52; // WASI's ENOSYS
/** @type {Record<string, number | undefined>} */
const STATUSES = { unreadable: 400, "no-board": 404 };

/** An instance of the server's wasm. It is made at the first call, and again after a call that it did not survive. */
export class Rules {
  /** @type {Record<string, any> | undefined} */
  #exports;

  #instantiate() {
    /** @type {(clock: number, precision: bigint, out: number) => number} */
    const clock_time_get = (_clock, _precision, out) => {
      new DataView(exports.memory.buffer).setBigUint64(out, BigInt(Date.now()) * 1_000_000n, true);
      return 0;
    };
    const noFiles = () => NOT_SUPPORTED;
    const proc_exit = () => {
      throw new WebAssembly.RuntimeError("the rules ended the program");
    };
    /** @type {Record<string, any>} */
    const exports = new WebAssembly.Instance(module, {
      // Every text comes from JavaScript, as UTF-8.
      env: { emscripten_notify_memory_growth() {}, from_utf16: () => 0 },
      wasi_snapshot_preview1: { clock_time_get, proc_exit, fd_write: noFiles, fd_seek: noFiles, fd_close: noFiles },
    }).exports;
    exports._initialize();
    return exports;
  }

  /**
   * Runs the C function declared as SERVER_CALL(name), and throws a Refusal if that returns false or runs out of memory.
   * @param {string} name
   * @param {object} [values]
   * @param {string | Uint8Array} [file]
   * @returns {any}
   */
  call(name, values = {}, file = "") {
    const wasm = (this.#exports ??= this.#instantiate());
    const json = encoder.encode(JSON.stringify(values));
    const contents = typeof file === "string" ? encoder.encode(file) : file;
    let text;
    try {
      const address = wasm.calloc(json.length + contents.length + 2, 1);
      if (!address) throw new WebAssembly.RuntimeError("out of memory");
      const contentsAddress = address + json.length + 1;
      new Uint8Array(wasm.memory.buffer).set(json, address);
      new Uint8Array(wasm.memory.buffer).set(contents, contentsAddress);
      const start = wasm[`call_${name}`](address, contentsAddress, contents.length);
      const heap = new Uint8Array(wasm.memory.buffer);
      text = decoder.decode(heap.subarray(start, heap.indexOf(0, start)));
      wasm.free(address);
    } catch (error) {
      this.reset();
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      throw new Refusal(422, "too-costly", "it needs more memory than the server gives to one request");
    }
    const { value, code, error } = JSON.parse(text);
    if (code) throw new Refusal(STATUSES[code] ?? 422, code, error);
    return value;
  }

  /** An instance never gives memory back, so this lets go of one that has taken a lot. */
  trim() {
    if (this.#exports?.memory.buffer.byteLength > USUAL_BYTES) this.reset();
  }

  /** Lets go of the instance and its memory. */
  reset() {
    this.#exports = undefined;
  }
}

/** For quick calls that keep nothing between them. */
export const rules = new Rules();
