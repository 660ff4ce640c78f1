// Keys are divided among a fixed number of cells by their hash. A region holds the buckets for a
// range of cells, in rows and columns. Both buckets of a key lie in one region, so each region
// fills, grows and is saved independently.

import { allocateWords } from "@maybeset/core/internal";
import { BUCKET_SLOTS, MAX_CELL_BITS, type Shape, SPLIT_LEVEL } from "./shape.js";

/** The width of the value stored with each fingerprint: none, a time stamp, or a count. */
export type ValueBits = 0 | 4 | 32;

/** The cells from `start` up to `end`, in 2^level rows. */
export interface Extent {
  readonly start: number;
  readonly end: number;
  readonly level: number;
}

/** A region's words start with its end, its level and its epoch. */
const HEAD_WORDS = 4;

/** Above this load, kicks cost more time than the memory that they save is worth. */
const GROWING_LOAD = 0.85;
/**
 * In a huge table, regions have only a few cells each and all grow at about the same time. They are
 * filled further first, which limits the memory that is unused just afterwards.
 */
const SYNCHRONIZED_LOAD = 0.9;
const SHRINKING_LOAD = 0.3;

/** How many low bits of a cell's number are needed to identify it within its region. */
const cellBitsOf = ({ start, end }: Extent): number => 32 - Math.clz32(end - start - 1);

/**
 * The bits of a fingerprint's word that its region and row do not imply. A slot stores them as its
 * remainder.
 */
const unknownBitsOf = (shape: Shape, extent: Extent): number =>
  cellBitsOf(extent) + shape.spareBits + shape.rowBits - extent.level;

/**
 * The width of the remainder field. It is even, so that four fields fill whole bytes. It is never
 * 30, the only even width at which a field would span five bytes.
 */
function remainderBitsOf(shape: Shape, extent: Extent): number {
  const bits = (unknownBitsOf(shape, extent) + 1) & ~1;
  return bits === 30 ? 32 : bits;
}

const bucketBytesOf = (shape: Shape, valueBits: ValueBits, extent: Extent): number =>
  (8 + valueBits + remainderBitsOf(shape, extent) + shape.extraBits) >> 1;

/**
 * A region's size in words. It includes a spare word at the end, so that any field can be read as
 * 32 bits.
 */
export function wordCountOf(shape: Shape, valueBits: ValueBits, extent: Extent): number {
  const bytes = (shape.columns << extent.level) * bucketBytesOf(shape, valueBits, extent);
  return HEAD_WORDS + Math.ceil(bytes / 4) + 1;
}

/**
 * How many fingerprints a region takes before it grows. At its final size it may fill every slot.
 */
export function limitOf(shape: Shape, { start, end, level }: Extent): number {
  const slots = BUCKET_SLOTS * (shape.columns << level);
  if (end - start === 1 && level >= shape.rowBits) return slots;
  const growsWithOthers = end - start <= 3 && shape.cellBits === MAX_CELL_BITS;
  return Math.floor((growsWithOthers ? SYNCHRONIZED_LOAD : GROWING_LOAD) * slots);
}

/**
 * A small region grows by doubling its rows, and a large one splits in two. The split is off
 * centre, so that regions differ up to twofold in their share of the keys and split at different
 * times. If they all split at once, the table would be under half full just afterwards.
 */
export function grownExtents(shape: Shape, { start, end, level }: Extent): Extent[] {
  if (end - start === 1 || level < SPLIT_LEVEL) return [{ start, end, level: level + 1 }];
  const cells = 1 << shape.cellBits;
  const cut = Math.max(Math.floor(Math.sqrt((cells + start) * (cells + end))) - cells, start + 1);
  return [
    { start, end: cut, level },
    { start: cut, end, level },
  ];
}

const maskOf = (bits: number): number => (bits === 32 ? -1 : ~(-1 << bits));

/**
 * A bucket has four slots. It stores four one-byte tags, then four values, four remainders and four
 * extras.
 */
export class Region implements Extent {
  readonly shape: Shape;
  readonly start: number;
  readonly end: number;
  readonly level: number;
  readonly words: Int32Array;
  /**
   * The buckets. A bucket is identified by its byte offset here, and a slot by four times that plus
   * 0 to 3.
   */
  readonly view: DataView;
  readonly columns: number;
  readonly rowMask: number;
  readonly cellMask: number;
  readonly bucketBytes: number;
  /** The offset just past the last bucket. */
  readonly bucketsEnd: number;
  readonly valueBits: ValueBits;
  readonly valueMask: number;
  readonly remainderAt: number;
  readonly remainderBits: number;
  readonly remainderMask: number;
  readonly extraAt: number;
  readonly extraBits: number;
  readonly extraMask: number;
  /**
   * How many fingerprints the region holds. It grows at `limit`, and shrinks below `shrinkBelow`.
   */
  count = 0;
  readonly limit: number;
  shrinkBelow: number;
  /**
   * In a windowed filter, the time slice that stamps are relative to. `words` has a copy, for
   * saving.
   */
  epoch: number;

  constructor(shape: Shape, valueBits: ValueBits, extent: Extent, saved?: Int32Array) {
    const { start, end, level } = extent;
    const words = saved ?? allocateWords(wordCountOf(shape, valueBits, extent));
    const buckets = shape.columns << level;
    words[0] = end;
    words[1] = level;
    this.shape = shape;
    this.start = start;
    this.end = end;
    this.level = level;
    this.words = words;
    this.view = new DataView(words.buffer, words.byteOffset + 4 * HEAD_WORDS);
    this.columns = shape.columns;
    this.rowMask = maskOf(level);
    this.cellMask = maskOf(cellBitsOf(extent));
    this.bucketBytes = bucketBytesOf(shape, valueBits, extent);
    this.bucketsEnd = buckets * this.bucketBytes;
    this.valueBits = valueBits;
    this.valueMask = maskOf(valueBits);
    this.remainderAt = 4 + (valueBits >> 1);
    this.remainderBits = remainderBitsOf(shape, extent);
    this.remainderMask = maskOf(unknownBitsOf(shape, extent));
    this.extraAt = this.remainderAt + (this.remainderBits >> 1);
    this.extraBits = shape.extraBits;
    this.extraMask = maskOf(shape.extraBits);
    this.limit = limitOf(shape, extent) | 0;
    this.shrinkBelow = level === 0 ? 0 : (SHRINKING_LOAD * BUCKET_SLOTS * buckets) | 0;
    this.epoch = this.#savedEpoch()[0];
  }

  /** An empty region for the same table. */
  emptyAt(extent: Extent): Region {
    const empty = new Region(this.shape, this.valueBits, extent);
    empty.setEpoch(this.epoch);
    return empty;
  }

  setEpoch(epoch: number): void {
    this.epoch = epoch;
    this.#savedEpoch()[0] = epoch;
  }

  #savedEpoch(): Float64Array {
    return new Float64Array(this.words.buffer, this.words.byteOffset + 8, 1);
  }
}
