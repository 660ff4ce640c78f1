// Where records and figures go: a pipe or a terminal, or a file.

import * as fs from "node:fs";
import type { Writable } from "node:stream";
import { aboutFile, onFile, ReaderGone } from "../failure.js";
import { statsOf } from "../stats.js";

export const STANDARD_OUTPUT = "standard output";

export interface Output {
  /** A file takes whatever it is given. Anything else has a reader, which may stall or leave. */
  readonly isFile: boolean;
  /** Nothing is where it belongs before `end`. */
  readonly isDraft?: boolean;
  /** Takes whole records. Once it resolves, the bytes may be used again. One at a time. */
  write(bytes: Uint8Array): Promise<void>;
  /** Puts all that was written on disk, if it went to a file. */
  sync(): Promise<void>;
  /** Resolves once all that was written is where it belongs. */
  end(): Promise<void>;
}

/** Each write waits until every byte is taken, so a slow reader slows the whole command. */
export class StreamOutput implements Output {
  readonly isFile = false;
  readonly #stream: Writable;
  readonly #name: string;

  constructor(stream: Writable, name: string) {
    // Errors are taken from each write's callback.
    this.#stream = stream.on("error", () => {});
    this.#name = name;
  }

  async write(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    const error = await new Promise((done) => this.#stream.write(bytes, done));
    if (!error) return;
    const { code } = error as NodeJS.ErrnoException;
    const hasLeft = code === "EPIPE" || code === "ECONNRESET";
    throw hasLeft ? new ReaderGone("the reader closed the pipe") : aboutFile(this.#name, error);
  }

  async sync(): Promise<void> {}

  async end(): Promise<void> {}
}

function call<Result>(
  start: (done: (error: Error | null, result?: Result) => void) => void,
): Promise<Result> {
  return new Promise((resolve, reject) =>
    start((error, result) => (error ? reject(error) : resolve(result as Result))),
  );
}

/** Writes while the caller goes on, so an error comes from the next call. */
export class FileOutput implements Output {
  readonly isFile = true;
  readonly #fd: number;
  readonly #name: string;
  #copy = new Uint8Array(0);
  #writing: Promise<void> | undefined;
  #syncing: Promise<void> | undefined;

  constructor(fd: number, name: string) {
    this.#fd = fd;
    this.#name = name;
  }

  async write(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    await this.#writing;
    if (bytes.length > this.#copy.length) this.#copy = new Uint8Array(2 * bytes.length);
    this.#copy.set(bytes);
    this.#writing = onFile(this.#name, this.#writeWhole(this.#copy.subarray(0, bytes.length)));
    this.#writing.catch(() => {});
  }

  /** In turns, since the system reports a failed write to only one of them. */
  async sync(): Promise<void> {
    await this.#writing;
    const sync = (): Promise<void> => call((done) => fs.fdatasync(this.#fd, done));
    this.#syncing = Promise.resolve(this.#syncing).then(sync);
    await onFile(this.#name, this.#syncing);
  }

  async end(): Promise<void> {
    await this.#writing;
  }

  /** All or nothing: the next run would glue its first record to half of one. */
  async #writeWhole(bytes: Uint8Array): Promise<void> {
    let written = 0;
    try {
      while (written < bytes.length) {
        written += await call<number>((done) => fs.write(this.#fd, bytes.subarray(written), done));
      }
    } catch (error) {
      const size = Number(statsOf(this.#fd).size) - written;
      if (written > 0) await new Promise((done) => fs.ftruncate(this.#fd, size, done));
      throw error;
    }
  }
}

/** Node's own stream for a file would not notice a write that a full disk cut short. */
export const standardOutput = (): Output =>
  statsOf(1).isFile()
    ? new FileOutput(1, STANDARD_OUTPUT)
    : new StreamOutput(process.stdout, STANDARD_OUTPUT);

export async function print(text: string): Promise<void> {
  const output = standardOutput();
  await output.write(Buffer.from(`${text}\n`));
  await output.end();
}

export function printJSON(figures: object): Promise<void> {
  return print(JSON.stringify(figures, undefined, 2));
}
