import { CountingBloomFilter } from "@maybeset/counting";

/** The server's list. The table is the truth, and the filter is kept in step with it. */
export class Blocklist {
  /** Stands in for a database table with a unique index. */
  readonly table = new Set<string>();
  readonly #filter: CountingBloomFilter;

  constructor(capacity: number) {
    this.#filter = new CountingBloomFilter({ capacity, errorRate: 0.001 });
  }

  block(sender: string): void {
    // Ask the table, never the filter: after a false positive the sender would go uncounted.
    if (this.table.has(sender)) return;
    // The filter first, since it throws when it is full.
    this.#filter.add(sender);
    this.table.add(sender);
  }

  unblock(sender: string): void {
    // Deleting a key that was never added could take other senders off the list.
    if (this.table.delete(sender)) this.#filter.delete(sender);
  }

  /** Clients never delete, so they get a standard filter: the same answers in a quarter of the bytes. */
  snapshot(): Uint8Array {
    return this.#filter.toBloomFilter().toBytes();
  }
}
