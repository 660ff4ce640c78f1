// A shape says how many bits of a key's hash a table keeps, and how they are divided. It depends
// only on the capacity and the error rate, and is part of the file format.

/** A table's shape does not change as it grows, which is why growing costs no accuracy. */
export interface Shape {
  /** Buckets in a row. */
  readonly columns: number;
  /** At full capacity a table has 2^cellBits regions, of 2^rowBits rows each. */
  readonly cellBits: number;
  readonly rowBits: number;
  /** The bits of a fingerprint's word that are still stored in the slot at full capacity. */
  readonly spareBits: number;
  /** The bits of a fingerprint that never take part in choosing a bucket: 0, 8, 16, 24 or 32. */
  readonly extraBits: number;
}

export const BUCKET_SLOTS = 4;
const MAX_COLUMNS = 128;
/** A region of 2^8 rows takes under a mebibyte, and a millisecond or so to split. */
export const SPLIT_LEVEL = 8;
/** A file has one section for each region, and its header can list about 8,000 sections. */
export const MAX_CELL_BITS = 11;
/** How many more times a region may double beyond its planned size, if it fills up by bad luck. */
export const RESERVE_LEVELS = 2;

/**
 * Chooses the shape for up to 8 billion keys, the most for which a fingerprint's word fits in 32
 * bits.
 */
export function planShape(keys: number, errorRate: number): Shape {
  // Kicks find room until 97% of the slots are taken, but a small table fills unevenly.
  let columns = Math.ceil((keys / 0.95 + 3 * Math.sqrt(keys)) / BUCKET_SLOTS);
  let levels = 0;
  for (; columns > MAX_COLUMNS; levels++) columns = Math.ceil(columns / 2);
  let bits = RESERVE_LEVELS;
  while (keys / distinctFingerprints(columns, levels + bits) > errorRate) bits += 2;
  const cellBits = Math.min(Math.max(levels - SPLIT_LEVEL, 0), MAX_CELL_BITS);
  const extraBits = (bits - RESERVE_LEVELS) & ~7;
  return { columns, cellBits, rowBits: levels - cellBits, spareBits: bits - extraBits, extraBits };
}

/**
 * There are 255 tags. The count is halved because a fingerprint and its alternate are the same one.
 */
const distinctFingerprints = (columns: number, bits: number): number =>
  (255 * columns * 2 ** bits) / 2;

/** The chance of a false positive when the table holds this many fingerprints. */
export function errorRateAt(shape: Shape, fingerprints: number): number {
  const { columns, cellBits, rowBits, spareBits, extraBits } = shape;
  return fingerprints / distinctFingerprints(columns, cellBits + rowBits + spareBits + extraBits);
}

/**
 * Estimates the number of keys from the number of fingerprints, allowing for keys that share one.
 */
export function estimateKeys(shape: Shape, fingerprints: number): number {
  return Math.round(-Math.log1p(-errorRateAt(shape, fingerprints)) / errorRateAt(shape, 1)) || 0;
}
