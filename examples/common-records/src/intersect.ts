import { ScalableBloomFilter } from "@maybeset/scalable";
import { recordsOf } from "./records.js";

export interface Intersection {
  /** Each once, in the order of the first file. */
  common: string[];
  /** How many records were held in memory: the common ones, and the false positives. */
  candidates: number;
  filterBytes: number;
}

/** The records that are in both files, exactly, with neither file in memory. */
export async function intersect(first: string, second: string): Promise<Intersection> {
  const filter = new ScalableBloomFilter({ errorRate: 0.001 });
  for await (const record of recordsOf(first)) filter.add(record);

  // No common record is missed here, but a few others get in.
  const unconfirmed = new Set<string>();
  for await (const record of recordsOf(second)) {
    // A copy, since a line is a slice that would keep its whole chunk of the file in memory.
    if (filter.has(record)) unconfirmed.add(structuredClone(record));
  }
  const candidates = unconfirmed.size;

  // The second pass keeps the candidates that really are in the first file.
  const common: string[] = [];
  for await (const record of recordsOf(first)) {
    if (unconfirmed.delete(record)) common.push(structuredClone(record));
  }
  return { common, candidates, filterBytes: filter.byteLength };
}
