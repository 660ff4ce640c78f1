// Sorts hashes and drops their repeats: a radix sort from the top bit of the first word down.
// Two keys with one hash are one key to every filter.

/** Up to this many hashes are sorted by insertion. */
const FEW = 24;
/** Scattering to more than 2^11 buckets at once overflows the cache. */
const WIDEST_DIGIT = 11;
/** The bucket counters, kept for reuse and indexed by the bit at which a digit starts. */
const bucketEnds: Uint32Array[] = [];

/** Sorts a range by insertion, to `sorted` from `start` on. Returns the new end. */
function insert(
  source: Int32Array,
  from: number,
  to: number,
  sorted: Int32Array,
  start: number,
): number {
  let end = start;
  for (let at = from; at < to; at += 4) {
    const a = source[at];
    const b = source[at + 1];
    const c = source[at + 2];
    const d = source[at + 3];
    let place = end;
    let order = 1;
    for (; place > start; place -= 4) {
      order = compare(a, sorted[place - 4]);
      if (order === 0) {
        order =
          compare(b, sorted[place - 3]) ||
          compare(c, sorted[place - 2]) ||
          compare(d, sorted[place - 1]);
      }
      if (order >= 0) break;
    }
    if (order === 0) continue;
    for (let i = end - 1; i >= place; i--) sorted[i + 4] = sorted[i];
    sorted[place] = a;
    sorted[place + 1] = b;
    sorted[place + 2] = c;
    sorted[place + 3] = d;
    end += 4;
  }
  return end;
}

const compare = (a: number, b: number): number => (a === b ? 0 : a >>> 0 < b >>> 0 ? -1 : 1);

/** Copies a range to the same place in `target`, in order of one digit. Returns each bucket's end. */
function scatter(
  source: Int32Array,
  from: number,
  to: number,
  target: Int32Array,
  bit: number,
  width: number,
): Uint32Array {
  const word = bit >> 5;
  const drop = 32 - width;
  bucketEnds[bit] ??= new Uint32Array(2 ** WIDEST_DIGIT);
  const ends = bucketEnds[bit].subarray(0, 1 << width).fill(0);
  for (let at = from; at < to; at += 4) ends[(source[at + word] << bit) >>> drop] += 4;
  for (let bucket = 0, start = from; bucket < ends.length; bucket++) {
    const size = ends[bucket];
    ends[bucket] = start;
    start += size;
  }
  for (let at = from; at < to; at += 4) {
    const bucket = (source[at + word] << bit) >>> drop;
    const place = ends[bucket];
    ends[bucket] = place + 4;
    target[place] = source[at];
    target[place + 1] = source[at + 1];
    target[place + 2] = source[at + 2];
    target[place + 3] = source[at + 3];
  }
  return ends;
}

/** Sorts a range whose first `bit` bits agree, to `sorted` from `kept` on. Returns the new end. */
function sortRange(
  source: Int32Array,
  spare: Int32Array,
  from: number,
  to: number,
  bit: number,
  sorted: Int32Array,
  kept: number,
): number {
  const count = (to - from) / 4;
  if (count <= FEW || bit === 128) return insert(source, from, to, sorted, kept);
  const width = Math.min(32 - Math.clz32(count), WIDEST_DIGIT, 32 - (bit & 31));
  const ends = scatter(source, from, to, spare, bit, width);
  let end = kept;
  // Small buckets are in order among themselves, so a run of them takes one pass of insertion.
  let run = from;
  for (let bucket = 0, start = from; bucket < ends.length; start = ends[bucket++]) {
    if (ends[bucket] - start <= 4 * FEW) continue;
    end = insert(spare, run, start, sorted, end);
    run = ends[bucket];
    end = sortRange(spare, source, start, run, bit + width, sorted, end);
  }
  return insert(spare, run, to, sorted, end);
}

/**
 * The distinct hashes in rising order, at the start of `hashes`. All agree in their first
 * `sharedBits`. `spare` is at least as long, and is overwritten.
 */
export function sortDistinct(
  hashes: Int32Array,
  spare: Int32Array,
  sharedBits: number,
): Int32Array {
  return hashes.subarray(0, sortRange(hashes, spare, 0, hashes.length, sharedBits, hashes, 0));
}
