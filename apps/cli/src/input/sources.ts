// From the names on the command line to chunks of bytes.

import { accessSync, constants } from "node:fs";
import { type FileReadResult, open } from "node:fs/promises";
import { aboutFile } from "../failure.js";
import { type Stats, statsOf } from "../stats.js";

/** Few enough bytes to stay in cache from reading to writing. */
export const CHUNK_BYTES = 2 ** 18;

export interface Source {
  /** Undefined for standard input. */
  readonly path: string | undefined;
  readonly name: string;
  readonly stats: Stats;
}

function sourceOf(file: string): Source {
  const path = file === "-" ? undefined : file;
  const name = path ?? "standard input";
  try {
    if (path !== undefined) accessSync(path, constants.R_OK);
    const stats = statsOf(path ?? 0);
    if (stats.isDirectory()) throw new Error(`${name}: is a directory`);
    return { path, name, stats };
  } catch (error) {
    throw aboutFile(name, error);
  }
}

/** Checks them all now, so that a typo in the last name does not waste the work on the others. */
export function sourcesOf(files: readonly string[]): Source[] {
  return (files.length > 0 ? files : ["-"]).map(sourceOf);
}

/** Reads each chunk while the one before is in use, unless that read could wait for ever. */
async function* readChunks(path: string, isRegular: boolean): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    const buffers = [new Uint8Array(CHUNK_BYTES), new Uint8Array(CHUNK_BYTES)];
    let next: Promise<FileReadResult<Uint8Array>> | undefined;
    for (let turn = 0; ; turn ^= 1) {
      const { buffer, bytesRead } = await (next ?? file.read(buffers[turn]));
      if (bytesRead === 0) return;
      if (isRegular) next = file.read(buffers[turn ^ 1]);
      // It may fail before its turn to be awaited.
      next?.catch(() => {});
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** A chunk is valid only until the next is asked for. */
export function chunksOf({ path, stats }: Source): AsyncIterable<Uint8Array> {
  return path === undefined ? process.stdin : readChunks(path, stats.isFile());
}

/** Gives up any read that is still waiting, which would keep the process alive. */
export function abandon({ path }: Source): void {
  if (path === undefined) process.stdin.destroy();
}
