// Where records and figures go: a pipe or a terminal, or a file.

import * as fs from "node:fs";
import type { Writable } from "node:stream";
import { aboutFile, onFile, ReaderGone } from "../failure.js";
import { statsOf } from "../stats.js";

export const STANDARD_OUTPUT = "standard output";

export interface Output {
  /** A file takes whatever it is given. Anything else has a reader, which may stall or leave. */
  readonly isFile: boolean;
  readonly isSocket?: boolean;
  /** Nothing is where it belongs before `end`. */
  readonly isDraft?: boolean;
  /** Where to read the file that it adds to, if it does. */
  readonly earlierPath?: string;
  /** Takes whole records, the last of which starts at `lastAt`. One write at a time. */
  write(bytes: Uint8Array, lastAt?: number): Promise<void>;
  /** Resolves once all that was written so far has left this process. */
  readonly flushed?: Promise<void>;
  /** Resolves once a state may remember all that has left: for a file, once that is on disk. */
  sync?(): Promise<void>;
  /** Resolves once all that was written is where it belongs. */
  end?(): Promise<void>;
  /** Hears that the run has read all its input, and saved its state. */
  complete?(): void;
}

/** Each write waits until every byte is taken, so a slow reader slows the whole command. */
export function streamOutput(stream: Writable, name: string, isSocket = false): Output {
  // Errors are taken from each write's callback.
  stream.on("error", () => {});
  async function write(bytes: Uint8Array): Promise<void> {
    const error = await new Promise((done) => stream.write(bytes, done));
    if (!error) return;
    const { code } = error as NodeJS.ErrnoException;
    const hasLeft = code === "EPIPE" || code === "ECONNRESET";
    throw hasLeft ? new ReaderGone("the reader closed the pipe") : aboutFile(name, error);
  }
  return { isFile: false, isSocket, write };
}

/** For a state, the disk works on this much as the run goes on, so that little is left at the end. */
const SYNC_BYTES = 2 ** 25;

/** Node's own stream for a file would not notice a write that a full disk cut short. */
export function fileOutput(fd: number, name: string, isForState: boolean): Output {
  let syncing = Promise.resolve();
  let unsynced = 0;

  /** In turns, since the system reports a failed write to only one of them. */
  function sync(): Promise<void> {
    unsynced = 0;
    syncing = syncing.then(
      () =>
        new Promise((done, fail) => fs.fdatasync(fd, (error) => (error ? fail(error) : done()))),
    );
    return onFile(name, syncing);
  }

  /** All or nothing: the next run would join its first record to half of one. */
  async function write(bytes: Uint8Array): Promise<void> {
    let written = 0;
    try {
      while (written < bytes.length) written += fs.writeSync(fd, bytes, written);
    } catch (error) {
      if (written > 0) fs.ftruncate(fd, Number(statsOf(fd).size) - written, () => {});
      throw aboutFile(name, error);
    }
    unsynced += written;
    // The next sync fails too if this one does.
    if (isForState && unsynced >= SYNC_BYTES) sync().catch(() => {});
  }

  return { isFile: true, write, sync, end: isForState ? sync : undefined };
}

export function standardOutput(isForState = false): Output {
  const stats = statsOf(1);
  if (!stats.isFile()) return streamOutput(process.stdout, STANDARD_OUTPUT, stats.isSocket());
  // Only Linux lets a file that is open for writing be read by this name.
  return { ...fileOutput(1, STANDARD_OUTPUT, isForState), earlierPath: "/dev/stdout" };
}

export const print = (text: string): Promise<void> =>
  standardOutput().write(Buffer.from(`${text}\n`));

export const printJSON = (figures: object): Promise<void> =>
  print(JSON.stringify(figures, undefined, 2));
