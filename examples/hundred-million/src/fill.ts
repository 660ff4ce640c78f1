import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { BloomFilter } from "@maybeset/standard";

export const SIZE = { bits: 2 ** 30, hashes: 8 };

/** The integers from `from` up to `to`, in batches. Each batch reuses the last one's memory. */
export function* batches(from: number, to: number): Generator<Uint32Array> {
  const ids = new Uint32Array(16_384);
  for (let next = from; next < to; next += ids.length) {
    const count = Math.min(ids.length, to - next);
    for (let i = 0; i < count; i++) ids[i] = next + i;
    yield ids.subarray(0, count);
  }
}

/** A filter of the keys from 0 up to `keys`. With several threads, each adds its own stretch. */
export async function fill(keys: number, threads: number): Promise<BloomFilter> {
  const filter = new BloomFilter({ ...SIZE, shared: threads > 1 });
  const start = (thread: number): number => Math.floor((keys * thread) / threads);
  const workers = Array.from({ length: threads - 1 }, (_, i) => {
    const workerData = { handle: filter.share(), from: start(i + 1), to: start(i + 2) };
    return once(new Worker(new URL("worker.js", import.meta.url), { workerData }), "exit");
  });
  for (const batch of batches(0, start(1))) filter.addAll(batch);
  await Promise.all(workers);
  return filter;
}
