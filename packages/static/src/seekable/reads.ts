// Reading ranges of a file, with a bound on how many reads are under way.

/** Fills `target` from byte `position` on, unless the file ends first. Returns how many it read. */
export type ReadInto = (target: Uint8Array, position: number) => Promise<number>;

/**
 * Reads a range, and passes its bytes to `use`. They are fewer than `length` if the file ended, and
 * lie at the start of a buffer that a later read overwrites.
 */
export type ReadRange = <Result>(
  position: number,
  length: number,
  use: (bytes: Uint8Array) => Result,
) => Promise<Result>;

/** A probe reads up to three words past a block, and ignores them. */
const SPARE_BYTES = 12;

/** Each read needs one of `maxReads` buffers, and waits for its turn if none is free. */
export function limitReads(readInto: ReadInto, maxReads: number): ReadRange {
  const free: Uint8Array[] = Array(maxReads).fill(new Uint8Array(0));
  const waiting: ((buffer: Uint8Array) => void)[] = [];
  return async (position, length, use) => {
    let buffer = free.pop() ?? (await new Promise<Uint8Array>((take) => waiting.push(take)));
    try {
      if (buffer.length < length + SPARE_BYTES) buffer = new Uint8Array(length + SPARE_BYTES);
      return use(buffer.subarray(0, await readInto(buffer.subarray(0, length), position)));
    } finally {
      const take = waiting.shift();
      if (take) take(buffer);
      else free.push(buffer);
    }
  };
}

/**
 * Runs the reads that a generator starts, `length` at a time. So a large batch never has many reads
 * waiting, and a failure ends the generator before it starts the rest.
 */
export const runReads = (reads: Generator<Promise<void>>, length: number): Promise<unknown> =>
  Promise.all(
    Array.from({ length }, async () => {
      for (const read of reads) await read;
    }),
  );
