import { type HashedKeys, type Hasher, hashAll } from "@maybeset/core/internal";
import type { InputOptions } from "../options.js";
import type { Progress } from "../output/progress.js";
import { readLines } from "./lines.js";
import type { Source } from "./sources.js";
import { type Lines, separatorOf } from "./splitter.js";

export interface Selection {
  readonly bytes: Uint8Array;
  readonly count: number;
  /** Where the last record starts. */
  readonly lastAt: number;
}

export interface Batch {
  readonly hashes: HashedKeys;
  select(answers: Uint8Array, wanted: number, withKeyless: boolean): Selection;
}

function select(lines: Lines, answers: Uint8Array, wanted: number, separator: number): Selection {
  const { bytes, starts, ends } = lines;
  let count = 0;
  let length = 0;
  let lastAt = 0;
  for (let i = 0; i < answers.length; i++) {
    if (answers[i] !== wanted) continue;
    lastAt = length;
    if (length !== starts[i]) bytes.copyWithin(length, starts[i], ends[i]);
    length += ends[i] - starts[i];
    bytes[length++] = separator;
    count++;
  }
  return { bytes: bytes.subarray(0, length), count, lastAt };
}

export async function* readBatches(
  sources: readonly Source[],
  options: InputOptions,
  hasher: Hasher,
  progress: Progress,
): AsyncGenerator<Batch> {
  for await (const lines of readLines(sources, options, progress)) {
    yield {
      hashes: hashAll("read", lines, hasher),
      select: (answers, wanted) => select(lines, answers, wanted, separatorOf(options)),
    };
  }
}
