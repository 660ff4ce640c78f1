import { isUtf8 } from "node:buffer";
import { InputError, type Platform } from "@maybeset/input";

const UNPACKED_BYTES = 2 ** 18;

export const node: Platform = {
  isUtf8,

  // Past a member, zlib goes on to the next, but stops without a word at a zero byte.
  async *gunzip(first, more) {
    const { createGunzip } = await import("node:zlib");
    const stream = createGunzip({ chunkSize: UNPACKED_BYTES });
    let rest: Uint8Array = new Uint8Array(0);
    const feed = async (): Promise<void> => {
      for (let input = first; !stream.destroyed; ) {
        const before = stream.bytesWritten;
        await new Promise((done) => stream.write(input, done));
        rest = input.subarray(stream.bytesWritten - before);
        const next = rest.length > 0 || stream.destroyed ? undefined : await more.next();
        if (!next || next.done) return void stream.end();
        input = next.value;
      }
    };
    const feeding = feed().catch((error) => void stream.destroy(error));
    try {
      yield* stream.iterator({ destroyOnReturn: true });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!code?.startsWith("Z_")) throw error;
      throw new InputError("damaged-gzip", `damaged gzip data: ${message}`);
    }
    await feeding;
    return rest;
  },
};
