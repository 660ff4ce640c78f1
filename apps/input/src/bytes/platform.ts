/** A chunk is valid only until the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array>;

/** Operations that Node has fast native code for. `portable.ts` implements them for browsers. */
export interface Platform {
  isUtf8(bytes: Uint8Array): boolean;
  /**
   * Decompresses at least one gzip member, which starts in `first` and continues in `more`. Returns
   * the unused rest of the last chunk that it read. Throws an `InputError` for damaged data.
   */
  gunzip(
    first: Uint8Array,
    more: AsyncIterator<Uint8Array>,
  ): AsyncGenerator<Uint8Array, Uint8Array>;
}
