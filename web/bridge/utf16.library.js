// The decoder of src/base/encoding.c in wasm. Emscripten's iconv would add its tables of every code page to the download.
/* global HEAPU8 */
addToLibrary({
  from_utf16(bytes, size, bigEndian, out) {
    const decoder = new TextDecoder(bigEndian ? "utf-16be" : "utf-16le", { ignoreBOM: true, fatal: true });
    try {
      const text = decoder.decode(HEAPU8.subarray(bytes, bytes + size), { stream: true });
      return new TextEncoder().encodeInto(text, HEAPU8.subarray(out, out + 3 * text.length)).written;
    } catch {
      return 0;
    }
  },
});
