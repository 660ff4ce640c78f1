// How many bits of a key's hash a table keeps, and in which parts. It follows from the ceiling and
// the error rate alone, and is part of the file format (docs/format.md).

/** The same at every size of a table, which is why growing costs no accuracy. */
export interface Shape {
  /** Buckets in a row. */
  readonly columns: number;
  /** At its ceiling a table has 2^cellBits regions, of 2^rowBits rows each. */
  readonly cellBits: number;
  readonly rowBits: number;
  /** The bits of a print's word that are left in the slot even then. */
  readonly spareBits: number;
  /** The bits of a print that never pick a bucket: 0, 8, 16, 24 or 32. */
  readonly extraBits: number;
}

export const BUCKET_SLOTS = 4;
const MAX_COLUMNS = 128;
/** A region of 2^8 rows takes under a mebibyte, and a millisecond or so to split. */
export const SPLIT_LEVEL = 8;
/** A file has a section for each region, and room for about 8,000. */
export const MAX_CELL_BITS = 11;
/** How often a region that bad luck has filled may still double at the ceiling. */
export const RESERVE_LEVELS = 2;

/** Up to 8 billion keys, a print's word fits 32 bits. */
export function planShape(keys: number, errorRate: number): Shape {
  // Kicks find room until 97% of the slots are taken, but a small table fills unevenly.
  let columns = Math.ceil((keys / 0.95 + 3 * Math.sqrt(keys)) / BUCKET_SLOTS);
  let levels = 0;
  for (; columns > MAX_COLUMNS; levels++) columns = Math.ceil(columns / 2);
  let bits = RESERVE_LEVELS;
  while (keys / distinctPrints(columns, levels + bits) > errorRate) bits += 2;
  const cellBits = Math.min(Math.max(levels - SPLIT_LEVEL, 0), MAX_CELL_BITS);
  const extraBits = (bits - RESERVE_LEVELS) & ~7;
  return { columns, cellBits, rowBits: levels - cellBits, spareBits: bits - extraBits, extraBits };
}

/** There are 255 tags. A print and its twin in the other bucket are one, hence the half. */
const distinctPrints = (columns: number, bits: number): number => (255 * columns * 2 ** bits) / 2;

/** The chance of a false positive with this many prints held. */
export function errorRateAt(shape: Shape, prints: number): number {
  const { columns, cellBits, rowBits, spareBits, extraBits } = shape;
  return prints / distinctPrints(columns, cellBits + rowBits + spareBits + extraBits);
}

/** How many keys it takes to make this many prints, since a few keys share one. */
export function keysBehind(shape: Shape, prints: number): number {
  return Math.round(-Math.log1p(-errorRateAt(shape, prints)) / errorRateAt(shape, 1)) || 0;
}
