// A source's bytes, as they arrive.

import { closeSync, createReadStream, open, readSync } from "node:fs";
import type { Chunks } from "@maybeset/input";
import { progress } from "../progress.js";
import type { Source } from "./sources.js";

/** Small enough to stay in the processor's cache until it has been copied on. */
const fileChunk = new Uint8Array(2 ** 18);

/** It is asynchronous, since opening a FIFO waits for a writer. */
const openPath = (path: string): Promise<number> =>
  new Promise((done, fail) => open(path, (error, fd) => (error ? fail(error) : done(fd))));

/** The system reads a regular file ahead by itself, so a plain read seldom waits. */
async function* readFile(fd: number): Chunks {
  try {
    for (let length = readSync(fd, fileChunk); length > 0; length = readSync(fd, fileChunk)) {
      yield fileChunk.subarray(0, length);
    }
  } finally {
    if (fd !== 0) closeSync(fd);
  }
}

async function openBytes({ path, stats }: Source): Promise<Chunks | Uint8Array[]> {
  const fd = path === undefined ? 0 : await openPath(path);
  if (stats.isFile()) return readFile(fd);
  // Standard input is closed once it has been read, and has nothing more for a second `-`.
  if (path === undefined) return process.stdin.destroyed ? [] : process.stdin;
  // Bun takes a socket on a FIFO for empty. In Node only a socket lets the process end mid-read.
  if (!stats.isFIFO() || process.versions.bun) return createReadStream(path, { fd });
  const { Socket } = await import("node:net");
  return new Socket({ fd, readable: true, writable: false });
}

export async function* readChunks(source: Source): Chunks {
  for await (const chunk of await openBytes(source)) {
    progress.bytes += chunk.length;
    yield chunk;
  }
}
