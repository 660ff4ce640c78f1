// Holds the input's hashes, never its keys, until the input has ended: 16 bytes a line.

import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HashedKeys, Hasher } from "@maybeset/core/internal";
import { aboutFile } from "../failure.js";
import { progress } from "../progress.js";

/** Input of fewer than a quarter this many keys never touches the disk. */
const MEMORY_WORDS = 2 ** 20;
/** Smaller pages would make the reading slow, which jumps from one to the next. */
const LEAST_PAGE_WORDS = 2 ** 14;

function inTemporaryFolder<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw aboutFile(`the temporary folder ${tmpdir()} (set TMPDIR to use another)`, error);
  }
}

/** It has no name once it is open, so nothing is left behind however the process ends. */
function openNameless(): number {
  const path = join(tmpdir(), `maybeset-${crypto.randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

/** Each part fills a page in memory, and full pages go to the end of one file. */
class Spool {
  readonly #memory: Int32Array;
  readonly #pageWords: number;
  /** For each part: where its next hash goes, and the numbers of its pages in the file. */
  readonly #ends: Int32Array;
  readonly #filed: number[][];
  #file: number | undefined;
  #filePages = 0;

  /** In one part the hashes keep their order. In 256, they are grouped by their top byte. */
  constructor(parts: 1 | 256) {
    this.#pageWords = Math.max(MEMORY_WORDS / parts, LEAST_PAGE_WORDS);
    this.#memory = new Int32Array(parts * this.#pageWords);
    this.#ends = Int32Array.from({ length: parts }, (_, part) => part * this.#pageWords);
    this.#filed = Array.from({ length: parts }, () => []);
  }

  add(words: Int32Array): void {
    const memory = this.#memory;
    const ends = this.#ends;
    const partMask = ends.length - 1;
    const pageMask = this.#pageWords - 1;
    for (let at = 0; at < words.length; at += 4) {
      const part = (words[at] >>> 24) & partMask;
      const end = ends[part];
      memory[end] = words[at];
      memory[end + 1] = words[at + 1];
      memory[end + 2] = words[at + 2];
      memory[end + 3] = words[at + 3];
      ends[part] = end + 4;
      if (((end + 4) & pageMask) === 0) this.#flush(part);
    }
  }

  /** All the hashes, part by part. A page is valid until the next is asked for. */
  *pages(doing: string): Generator<Int32Array> {
    const page = new Int32Array(this.#pageWords);
    const size = page.byteLength;
    let done = 0;
    for (const [part, numbers] of this.#filed.entries()) {
      for (const number of numbers) {
        progress.update(() => `${doing}: ${Math.floor((100 * done) / this.#filePages)}%`);
        done++;
        const read = (): number => readSync(this.#file as number, page, 0, size, number * size);
        if (inTemporaryFolder(read) < size) {
          throw new Error("the temporary file of hashes was cut short");
        }
        yield page;
      }
      yield this.#memory.subarray(part * this.#pageWords, this.#ends[part]);
    }
  }

  #flush(part: number): void {
    const start = part * this.#pageWords;
    inTemporaryFolder(() => {
      this.#file ??= openNameless();
      writeFileSync(this.#file, this.#memory.subarray(start, start + this.#pageWords));
    });
    this.#filed[part].push(this.#filePages++);
    this.#ends[part] = start;
  }
}

/** Reads all of `input`. */
export async function spoolParts(input: AsyncIterable<HashedKeys>, parts: 1 | 256): Promise<Spool> {
  const spooled = new Spool(parts);
  for await (const { words } of input) spooled.add(words);
  return spooled;
}

/** Reads all of `input`, and then gives it again, once. */
export async function spool(
  input: AsyncIterable<HashedKeys>,
  hasher: Hasher,
): Promise<Iterable<HashedKeys>> {
  const spooled = await spoolParts(input, 1);
  function* replay(): Generator<HashedKeys> {
    for (const words of spooled.pages("filling the filter")) yield { words, hasher };
  }
  return replay();
}
