// Reading ranges of a file, with a bound on how many reads are under way.

/** Reads `length` bytes to the start of `target`, unless the file ends first. Returns how many it read. */
export type ReadInto = (target: Uint8Array, position: number, length: number) => Promise<number>;

/**
 * Reads a range to the start of a buffer that a later read overwrites. `use` is given that buffer,
 * and how many bytes were read, which is fewer than `length` if the file ended.
 */
export type ReadRange = <Result>(
  position: number,
  length: number,
  use: (buffer: Uint8Array, count: number) => Result,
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
      return use(buffer, await readInto(buffer, position, length));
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
