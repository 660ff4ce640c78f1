// Saves a filter periodically: about once a second, but using at most a tenth of the time.

import { setImmediate } from "node:timers/promises";
import { type ReadonlyFilter, readHeader } from "@maybeset/core";
import { differsFromFile } from "./changes.js";
import type { FilterFile } from "./filter-file.js";

const MIN_IDLE_MS = 900;
const TICK_MS = 100;
/**
 * How many times its own expected duration a save waits. Nine would give a tenth if the estimate
 * were exact.
 */
const IDLE_TO_SAVE_RATIO = 10;
/**
 * The fixed cost of a save, as a number of bytes written. Saving a filter smaller than this is
 * mostly waiting for the disk or a busy event loop, so it does not lengthen the pause between
 * saves.
 */
const OVERHEAD_BYTES = 4e6;
/** The assumed speed until a save has been timed. */
const GUESSED_MS_PER_BYTE = 1 / 200_000;

interface SaverOptions {
  /** Called when a periodic save fails. No more periodic saves follow. */
  readonly onError: (error: unknown) => void;
  /**
   * Returns a count that goes up with each change. By default, changes are detected by checksum.
   */
  readonly changes?: () => number;
  /** Returns the approximate size of a save. By default it is taken from the filter's header. */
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
  /** When the last save or check for changes ended. It is infinite while one is running. */
  #idleSince = performance.now();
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

  /** Stops the periodic saves, and waits for any save that is in progress. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#queue;
  }

  /**
   * The cost of a save in bytes. It uses the header, because reading `byteLength` would advance a
   * windowed filter's time and so change the filter.
   */
  get #bytes(): number {
    const [header] = this.#filter.toChunks();
    return OVERHEAD_BYTES + (this.#options.bytes?.() ?? readHeader(header).fileBytes);
  }

  #saveIfDue(): void {
    const idleMs = performance.now() - this.#idleSince;
    if (idleMs < MIN_IDLE_MS || this.#options.changes?.() === this.savedChanges) return;
    const bytes = this.#bytes;
    if (bytes > 2 * OVERHEAD_BYTES && idleMs < IDLE_TO_SAVE_RATIO * this.#msPerByte * bytes) return;
    this.#enqueue(() => this.#saveIfChanged()).catch((error) => {
      clearInterval(this.#timer);
      this.#options.onError(error);
    });
  }

  /**
   * Runs one job at a time, and times it. A job returns the milliseconds it spent waiting, which do
   * not count.
   */
  #enqueue(job: () => Promise<number>): Promise<void> {
    const running = this.#queue.then(async () => {
      const started = performance.now();
      const bytes = this.#bytes;
      let waited = 0;
      this.#idleSince = Number.POSITIVE_INFINITY;
      try {
        waited = await job();
      } finally {
        this.#idleSince = performance.now() - waited;
        this.#msPerByte = (this.#idleSince - started) / bytes;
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

  /** Delays `toChunks` until the draft is open, so that the save includes the latest keys. */
  *#chunks(): Generator<Uint8Array> {
    yield* this.#filter.toChunks();
  }
}
