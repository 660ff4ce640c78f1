import { StaticFilter } from "@maybeset/static";

/** The server's list. The table is the truth, and the filter is built from it when a client asks. */
export class Blocklist {
  /** Stands in for a database table with a unique index. */
  readonly table = new Set<string>();
  #snapshot: Uint8Array | undefined;

  block(sender: string): void {
    this.table.add(sender);
    this.#snapshot = undefined;
  }

  unblock(sender: string): void {
    if (this.table.delete(sender)) this.#snapshot = undefined;
  }

  /** The same senders always give the same bytes, so a cache can tell when the list has changed. */
  snapshot(): Uint8Array {
    this.#snapshot ??= StaticFilter.from(this.table, { errorRate: 0.001 }).toBytes();
    return this.#snapshot;
  }
}
