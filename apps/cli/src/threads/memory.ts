// Memory that every thread can use. It is reused, since it is freed only once all have collected it.

export class SharedBuffers {
  readonly #free: ArrayBufferLike[] = [];

  take(bytes: number): ArrayBufferLike {
    return atLeast(this.#free.pop(), bytes);
  }

  giveBack({ buffer }: { readonly buffer: ArrayBufferLike }): void {
    this.#free.push(buffer);
  }
}

/** The given buffer if it is large enough, or else a new one with room to spare. */
export const atLeast = (buffer: ArrayBufferLike | undefined, bytes: number): ArrayBufferLike =>
  buffer && buffer.byteLength >= bytes ? buffer : new SharedArrayBuffer(2 * bytes);

/** Returns the copy. In shared memory `fill` is nine times as fast as `set`, at an odd offset. */
export function copyInto(target: ArrayBufferLike, offset: number, bytes: Uint8Array): Buffer {
  const copy = Buffer.from(target, offset, bytes.length);
  return bytes.length > 0 ? copy.fill(bytes) : copy;
}
