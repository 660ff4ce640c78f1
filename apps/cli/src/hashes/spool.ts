// Holds the input's hashes, never its keys, until the input has ended: 16 bytes a line.

import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HashedKeys, Hasher } from "@maybeset/core/internal";
import { onFile } from "../failure.js";
import type { Progress } from "../progress.js";

/** Input of fewer than a quarter this many keys never touches the disk. */
const PAGE_WORDS = 2 ** 20;

const inTemporaryFolder = <Result>(work: Promise<Result>): Promise<Result> =>
  onFile(`the temporary folder ${tmpdir()} (set TMPDIR to use another)`, work);

/** It has no name once it is open, so nothing is left behind however the process ends. */
async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `maybeset-${crypto.randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}

/** Reads all of `input`, and then gives it again, once. */
export async function spool(
  input: AsyncIterable<HashedKeys>,
  hasher: Hasher,
  progress: Progress,
): Promise<AsyncIterable<HashedKeys>> {
  const page = new Int32Array(PAGE_WORDS);
  let used = 0;
  let file: FileHandle | undefined;
  let fileBytes = 0;
  const flush = async (): Promise<void> => {
    file ??= await openNameless();
    await file.writeFile(new Uint8Array(page.buffer, 0, 4 * used));
    fileBytes += 4 * used;
    used = 0;
  };
  try {
    for await (const { words } of input) {
      if (used + words.length > PAGE_WORDS) await inTemporaryFolder(flush());
      page.set(words, used);
      used += words.length;
    }
    if (file) await inTemporaryFolder(flush());
  } catch (error) {
    await file?.close();
    throw error;
  }

  async function* replay(file: FileHandle): AsyncGenerator<HashedKeys> {
    try {
      for (let at = 0; at < fileBytes; ) {
        progress.update(() => `filling the filter: ${Math.floor((100 * at) / fileBytes)}%`);
        const { bytesRead } = await inTemporaryFolder(file.read(page, 0, page.byteLength, at));
        const keys = Math.floor(bytesRead / 16);
        if (keys === 0) throw new Error("the temporary file of hashes was cut short");
        yield { words: page.subarray(0, 4 * keys), hasher };
        at += 16 * keys;
      }
    } finally {
      await file.close();
    }
  }
  async function* fromMemory(): AsyncGenerator<HashedKeys> {
    yield { words: page.subarray(0, used), hasher };
  }
  return file ? replay(file) : fromMemory();
}
