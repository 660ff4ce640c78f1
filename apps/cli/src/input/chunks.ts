// A source's bytes, as they arrive.

import { closeSync, open, read } from "node:fs";
import type { Readable } from "node:stream";
import type { Chunks } from "@maybeset/input";
import type { Progress } from "../output/progress.js";
import type { Stats } from "../stats.js";
import type { Source } from "./sources.js";

export interface Opened {
  readonly chunks: Chunks;
  /** Gives up any read that is still waiting, which would keep the process alive. */
  close(): void;
}

const SMALL_BYTES = 2 ** 16;

const openPath = (path: string): Promise<number> =>
  new Promise((done, fail) => open(path, (error, fd) => (error ? fail(error) : done(fd))));

const readInto = (fd: number, buffer: Uint8Array): Promise<Uint8Array> =>
  new Promise((done, fail) => {
    read(fd, buffer, 0, buffer.length, null, (error, length) =>
      error ? fail(error) : done(buffer.subarray(0, length)),
    );
  });

/** Reads each chunk while the one before is in use, unless that read could wait for ever. */
function openFile(fd: number, stats: Stats, chunkBytes: number): Opened {
  let reading: Promise<unknown> = Promise.resolve();
  let isClosed = false;
  const length = stats.size > SMALL_BYTES ? chunkBytes : SMALL_BYTES;
  const buffers = [new Uint8Array(length), new Uint8Array(length)];
  const start = (turn: number): Promise<Uint8Array> => {
    const chunk = isClosed ? Promise.resolve(new Uint8Array(0)) : readInto(fd, buffers[turn]);
    // It may fail before its turn to be awaited.
    reading = chunk.catch(() => {});
    return chunk;
  };
  async function* chunks(): Chunks {
    let next: Promise<Uint8Array> | undefined;
    for (let turn = 0; ; turn ^= 1) {
      const chunk = await (next ?? start(turn));
      if (chunk.length === 0) return;
      if (stats.isFile()) next = start(turn ^ 1);
      yield chunk;
    }
  }
  const close = (): void => {
    isClosed = true;
    if (fd !== 0) void reading.then(() => closeSync(fd));
  };
  return { chunks: chunks(), close };
}

const openStream = (stream: Readable): Opened => ({
  chunks: stream,
  close: () => stream.destroy(),
});

async function openBytes({ path, stats }: Source, chunkBytes: number): Promise<Opened> {
  if (path === undefined) {
    if (stats.isFile()) return openFile(0, stats, chunkBytes);
    // It is closed once it has been named, and has nothing more for a second `-`.
    return process.stdin.destroyed ? { chunks: nothing(), close() {} } : openStream(process.stdin);
  }
  const fd = await openPath(path);
  if (!stats.isFIFO()) return openFile(fd, stats, chunkBytes);
  const { Socket } = await import("node:net");
  return openStream(new Socket({ fd, readable: true, writable: false }));
}

async function* nothing(): Chunks {}

export async function openSource(
  source: Source,
  chunkBytes: number,
  progress: Progress,
): Promise<Opened> {
  const { chunks, close } = await openBytes(source, chunkBytes);
  async function* counted(): Chunks {
    for await (const chunk of chunks) {
      progress.bytes += chunk.length;
      yield chunk;
    }
  }
  return { chunks: counted(), close };
}
