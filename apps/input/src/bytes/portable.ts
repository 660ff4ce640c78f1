import { InputError } from "../error.js";
import { CHUNK_BYTES } from "../records/splitter.js";
import type { Platform } from "./platform.js";

const strict = new TextDecoder("utf-8", { fatal: true });
const GZIP_WINDOW = 16 + 15;

export const portable: Platform = {
  isUtf8(bytes) {
    try {
      strict.decode(bytes);
      return true;
    } catch {
      return false;
    }
  },

  // A browser's DecompressionStream refuses a second member.
  async *gunzip(first, more) {
    const { Z_BUF_ERROR, Z_NO_FLUSH, Z_OK, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit2 } =
      await import("pako");
    const stream = new ZStream();
    zlibInflateInit2(stream, GZIP_WINDOW);
    const output = new Uint8Array(CHUNK_BYTES);
    for (let input = first; ; ) {
      Object.assign(stream, { input, next_in: 0, avail_in: input.length });
      do {
        Object.assign(stream, { output, next_out: 0, avail_out: output.length });
        const status = zlibInflate(stream, Z_NO_FLUSH);
        yield output.subarray(0, stream.next_out);
        if (status === Z_STREAM_END) return input.subarray(stream.next_in);
        if (status !== Z_OK && status !== Z_BUF_ERROR) {
          throw new InputError("damaged-gzip", `damaged gzip data: ${stream.msg}`);
        }
      } while (stream.avail_out === 0);
      const next = await more.next();
      if (next.done) throw new InputError("damaged-gzip", "damaged gzip data: it ends too soon");
      input = next.value;
    }
  },
};
