import { read, type Stats, stat } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { resolve as resolvePath } from "node:path";
import { setImmediate } from "node:timers/promises";
import { damaged } from "@maybeset/core/internal";

// These wrappers take half the time of the functions in `node:fs/promises`, and the two calls are
// most of the cost of a lookup.

const readAt = (fd: number, target: Uint8Array, position: number, length: number) =>
  new Promise<number>((resolve, reject) =>
    read(fd, target, 0, length, position, (error, count) =>
      error ? reject(error) : resolve(count),
    ),
  );

const statOf = (path: string | URL) =>
  new Promise<Stats>((resolve, reject) =>
    stat(path, (error, stats) => (error ? reject(error) : resolve(stats))),
  );

interface OpenFile {
  readonly handle: FileHandle;
  readonly stats: Stats;
  /** How many reads are under way. The handle must stay open for them. */
  reads: number;
  onIdle?: () => void;
}

async function openFile(path: string | URL): Promise<OpenFile> {
  const handle = await open(path);
  return { handle, stats: await handle.stat(), reads: 0 };
}

async function closeFile(file: OpenFile): Promise<void> {
  if (file.reads > 0) await new Promise<void>((done) => (file.onIdle = done));
  await file.handle.close();
}

/**
 * Reads the file that is currently at a path. A plain handle would keep reading a replaced file.
 */
export class CurrentFile {
  readonly #path: string | URL;
  #file: OpenFile;
  #turn: Promise<unknown> | undefined;

  private constructor(path: string | URL, file: OpenFile) {
    this.#path = path;
    this.#file = file;
  }

  static async open(path: string | URL): Promise<CurrentFile> {
    // The path is looked up again and again, so it must not depend on the working directory.
    const fullPath = typeof path === "string" ? resolvePath(path) : path;
    return new CurrentFile(fullPath, await openFile(fullPath));
  }

  async read(target: Uint8Array, position: number, length: number): Promise<number> {
    const file = this.#file;
    try {
      // Node's I/O threads go to sleep between reads that arrive one by one, and waking them costs
      // more than a read from the page cache. Starting the reads of a batch together is twice as
      // fast.
      if (++file.reads > 1) await this.#nextTurn();
      return await readAt(file.handle.fd, target, position, length);
    } finally {
      if (--file.reads === 0) file.onIdle?.();
    }
  }

  #nextTurn(): Promise<unknown> {
    this.#turn ??= setImmediate().then(() => (this.#turn = undefined));
    return this.#turn;
  }

  /**
   * If the file was replaced, switches to the new one and throws, so that the lookup starts again.
   */
  async checkCurrent(): Promise<void> {
    const file = this.#file;
    const { dev, ino } = await statOf(this.#path);
    if (dev === file.stats.dev && ino === file.stats.ino) return;
    const next = await openFile(this.#path);
    // Another lookup may have switched to the new file in the meantime.
    const isNeeded = this.#file === file;
    if (isNeeded) this.#file = next;
    await closeFile(isNeeded ? file : next);
    throw damaged("it was replaced while it was being read");
  }

  close(): Promise<void> {
    return closeFile(this.#file);
  }
}
