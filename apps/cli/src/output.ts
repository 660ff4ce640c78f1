// Where lines and figures go.

import { closeSync, fsyncSync, openSync, readSync, realpathSync, writeFile } from "node:fs";
import { dirname } from "node:path";
import type { FormatError } from "@maybeset/core";
import { PREFIX_BYTES, readPrefix } from "@maybeset/core/internal";
import { aboutFile, ReaderGone } from "./failure.js";
import type { Source } from "./input/sources.js";
import { type Stats, statsOf } from "./stats.js";

const STANDARD_OUTPUT = "standard output";

/** Undefined for a file that is not there yet, or that will fail with a clearer error later. */
function statsIfAny(path: string): Stats | undefined {
  try {
    return statsOf(path);
  } catch {
    return undefined;
  }
}

/** Throws if the output, by default the standard one, is one of the inputs under any name. */
export function refuseOverlap(
  output: string | undefined,
  inputs: readonly (Source | string | undefined)[],
): void {
  const stats = output === undefined ? statsOf(1) : statsIfAny(output);
  for (const input of inputs) {
    const theirs = typeof input === "string" ? statsIfAny(input) : input?.stats;
    if (stats?.isFile() && stats.ino === theirs?.ino && stats.dev === theirs.dev) {
      throw new Error(`${output ?? STANDARD_OUTPUT}: is also an input; write to another file`);
    }
  }
}

/** Lines never take a filter's place: that would be `-o` typed for `--state`. */
function openForLines(path: string): number {
  if (statsIfAny(path)?.isFile()) {
    const start = new Uint8Array(PREFIX_BYTES);
    const fd = openSync(path, "r");
    const length = readSync(fd, start);
    closeSync(fd);
    if (length === PREFIX_BYTES && startsAsFilter(start)) {
      throw new Error(`${path}: is a filter file, so it will not be overwritten with lines`);
    }
  }
  return openSync(path, "w");
}

function startsAsFilter(start: Uint8Array): boolean {
  try {
    return readPrefix(start) > 0;
  } catch (error) {
    return (error as FormatError).reason !== "not-a-filter";
  }
}

/** A file that is written in place, or standard output. */
export class Output {
  readonly #path: string | undefined;
  readonly #fd: number;
  readonly #isStream: boolean;
  #copy = new Uint8Array(0);
  #writing: Promise<unknown> | undefined;

  constructor(path?: string) {
    this.#path = path;
    this.#fd = path === undefined ? 1 : this.#attempt(() => openForLines(path));
    // Node's own stream for a file would not notice a write that a full disk cut short.
    this.#isStream = path === undefined && !statsOf(1).isFile();
    // Errors are taken from each write's callback.
    if (this.#isStream) process.stdout.on("error", () => {});
  }

  /**
   * Resolves once a pipe has taken every byte, so a slow reader slows the whole command. A file is
   * written while the caller goes on: any error comes from the next `write` or from `flush`.
   */
  async write(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    if (this.#isStream) {
      const error = await new Promise((done) => process.stdout.write(bytes, done));
      if (error) throw this.#explain(error);
      return;
    }
    await this.flush();
    if (bytes.length > this.#copy.length) this.#copy = new Uint8Array(2 * bytes.length);
    this.#copy.set(bytes);
    this.#writing = new Promise((done) => {
      writeFile(this.#fd, this.#copy.subarray(0, bytes.length), done);
    });
  }

  async flush(): Promise<void> {
    const error = await this.#writing;
    if (error) throw this.#explain(error);
  }

  /** Puts what was written on disk, if it went to a file. */
  async sync(): Promise<void> {
    await this.flush();
    if (!statsOf(this.#fd).isFile()) return;
    this.#attempt(() => fsyncSync(this.#fd));
    if (this.#path === undefined) return;
    const { syncFolder } = await import("@maybeset/files");
    await syncFolder(dirname(realpathSync(this.#path)));
  }

  #attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): unknown {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EPIPE" || code === "ECONNRESET")
      return new ReaderGone("the reader closed the pipe");
    return aboutFile(this.#path ?? STANDARD_OUTPUT, error);
  }
}

export async function print(text: string): Promise<void> {
  const output = new Output();
  await output.write(Buffer.from(`${text}\n`));
  await output.flush();
}

export function printJSON(figures: object): Promise<void> {
  return print(JSON.stringify(figures, undefined, 2));
}
