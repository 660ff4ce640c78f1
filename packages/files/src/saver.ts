// Saves a filter again and again: about once a second, and in at most a tenth of the time.

import type { ReadonlyFilter } from "@maybeset/core";
import type { FilterFile } from "./filter-file.js";

const SHORTEST_REST_MS = 900;
const TICK_MS = 100;
/** Nine would make a tenth, if the time of each save were foreseen exactly. */
const REST_PER_SAVE = 10;
/**
 * Any save takes about as long as writing this many more bytes. That of a smaller filter is mostly
 * waiting, for the disk or a busy event loop, so it earns no longer rest.
 */
const FIXED_BYTES = 4e6;
/** Until a save has been timed. */
const GUESSED_MS_PER_BYTE = 1 / 200_000;

interface SaverOptions {
  /** Hears of a failed save that nobody waits for. No more of those follow. */
  readonly onError: (error: unknown) => void;
  /** A count that goes up with each change. Default: the filter's checksum tells of one. */
  readonly changes?: () => number;
  readonly beforeSave?: () => void;
  /** Each new file takes the old one's place only once this has resolved. */
  readonly beforeCommit?: () => Promise<void>;
}

export class Saver {
  /** How many of the counted changes are in the file. */
  savedChanges = 0;
  readonly #file: FilterFile;
  readonly #filter: ReadonlyFilter;
  readonly #options: SaverOptions;
  readonly #timer: ReturnType<typeof setInterval>;
  #msPerByte = GUESSED_MS_PER_BYTE;
  /** Infinite during a save. */
  #restingSince = performance.now();
  #queue: Promise<unknown> = Promise.resolve();
  #savedChecksum = "";

  constructor(file: FilterFile, filter: ReadonlyFilter, options: SaverOptions) {
    this.#file = file;
    this.#filter = filter;
    this.#options = options;
    this.#timer = setInterval(() => this.#saveIfDue(), TICK_MS).unref();
  }

  /** Saves the filter as it is now, after any save that is under way. */
  save(): Promise<void> {
    return this.#enqueue(false);
  }

  /** Starts no more saves by itself, and waits for any that is under way. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#queue;
  }

  get #bytes(): number {
    return FIXED_BYTES + this.#filter.byteLength;
  }

  #saveIfDue(): void {
    const bytes = this.#bytes;
    const earned = bytes > 2 * FIXED_BYTES ? REST_PER_SAVE * this.#msPerByte * bytes : 0;
    if (performance.now() - this.#restingSince < Math.max(SHORTEST_REST_MS, earned)) return;
    if (this.#options.changes?.() === this.savedChanges) return;
    this.#enqueue(true).catch((error) => {
      clearInterval(this.#timer);
      this.#options.onError(error);
    });
  }

  #enqueue(onlyIfChanged: boolean): Promise<void> {
    const saving = this.#queue.then(() => this.#save(onlyIfChanged));
    this.#queue = saving.catch(() => {});
    return saving;
  }

  async #save(onlyIfChanged: boolean): Promise<void> {
    this.#options.beforeSave?.();
    const filter = this.#filter;
    const changes = this.#options.changes?.() ?? 0;
    let last: Uint8Array | undefined;
    function* chunks(): Generator<Uint8Array> {
      for (last of filter.toChunks()) yield last;
    }
    // A filter's file ends in its checksum.
    const checksum = (): string => `${last?.subarray(-16)}`;
    const started = performance.now();
    let waited = 0;
    const bytes = this.#bytes;
    this.#restingSince = Number.POSITIVE_INFINITY;
    try {
      await this.#file.save(chunks(), async () => {
        if (onlyIfChanged && checksum() === this.#savedChecksum) return false;
        const written = performance.now();
        await this.#options.beforeCommit?.();
        waited = performance.now() - written;
        return true;
      });
      this.#savedChecksum = checksum();
      this.savedChanges = changes;
    } finally {
      this.#restingSince = performance.now() - waited;
      this.#msPerByte = (this.#restingSince - started) / bytes;
    }
  }
}
