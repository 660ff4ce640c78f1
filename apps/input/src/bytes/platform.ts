/** A chunk is valid only until the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array>;

/** What Node does several times as fast as the code that also runs in a browser. */
export interface Platform {
  isUtf8(bytes: Uint8Array): boolean;
  /**
   * Unpacks at least one gzip member, which starts in `first` and goes on in `more`. Returns the
   * rest of the chunk in which it stopped, and throws an `InputError` for damaged data.
   */
  gunzip(
    first: Uint8Array,
    more: AsyncIterator<Uint8Array>,
  ): AsyncGenerator<Uint8Array, Uint8Array>;
}
