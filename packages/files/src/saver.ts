// Saves a filter again and again: about once a second, and in at most a tenth of the time.

import { setImmediate } from "node:timers/promises";
import { type ReadonlyFilter, readHeader } from "@maybeset/core";
import { differsFromFile } from "./changes.js";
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
  /** About how large a save would be. Default: as the filter's header says. */
  readonly bytes?: () => number;
  /** The filter is read only once this has resolved. */
  readonly beforeSave?: () => Promise<void> | void;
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
  /** Infinite during a save or a check for changes. */
  #restingSince = performance.now();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(file: FilterFile, filter: ReadonlyFilter, options: SaverOptions) {
    this.#file = file;
    this.#filter = filter;
    this.#options = options;
    this.#timer = setInterval(() => this.#saveIfDue(), TICK_MS).unref();
  }

  /** Saves the filter as it is now, after any save that is under way. */
  save(): Promise<void> {
    return this.#enqueue(() => this.#save());
  }

  /** Starts no more saves by itself, and waits for any that is under way. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#queue;
  }

  /** Read from the header, since `byteLength` would move a windowed filter's time, and so change it. */
  get #bytes(): number {
    const [header] = this.#filter.toChunks();
    return FIXED_BYTES + (this.#options.bytes?.() ?? readHeader(header).fileBytes);
  }

  #saveIfDue(): void {
    const rested = performance.now() - this.#restingSince;
    if (rested < SHORTEST_REST_MS || this.#options.changes?.() === this.savedChanges) return;
    const bytes = this.#bytes;
    if (bytes > 2 * FIXED_BYTES && rested < REST_PER_SAVE * this.#msPerByte * bytes) return;
    this.#enqueue(() => this.#saveIfChanged()).catch((error) => {
      clearInterval(this.#timer);
      this.#options.onError(error);
    });
  }

  /** Runs one job at a time, and times it. A job returns the milliseconds that it only waited. */
  #enqueue(job: () => Promise<number>): Promise<void> {
    const running = this.#queue.then(async () => {
      const started = performance.now();
      const bytes = this.#bytes;
      let waited = 0;
      this.#restingSince = Number.POSITIVE_INFINITY;
      try {
        waited = await job();
      } finally {
        this.#restingSince = performance.now() - waited;
        this.#msPerByte = (this.#restingSince - started) / bytes;
      }
    });
    this.#queue = running.catch(() => {});
    return running;
  }

  async #saveIfChanged(): Promise<number> {
    const hasChanged =
      this.#options.changes !== undefined ||
      (await differsFromFile(this.#filter, this.#file.lock.target, setImmediate));
    return hasChanged ? this.#save() : 0;
  }

  async #save(): Promise<number> {
    await this.#options.beforeSave?.();
    const changes = this.#options.changes?.() ?? 0;
    let waited = 0;
    await this.#file.save(this.#chunks(), async () => {
      const written = performance.now();
      await this.#options.beforeCommit?.();
      waited = performance.now() - written;
    });
    this.savedChanges = changes;
    return waited;
  }

  /** The filter is first read when the file is ready for it, so that the save is as late as can be. */
  *#chunks(): Generator<Uint8Array> {
    yield* this.#filter.toChunks();
  }
}
