// A region is the buckets for a range of cells, in rows and columns. Both buckets of a key lie in
// one region, so regions fill, grow and are saved each by itself.

import { allocateWords } from "@maybeset/core/internal";
import { BUCKET_SLOTS, MAX_CELL_BITS, type Shape, SPLIT_LEVEL } from "./shape.js";

/** What a table stores with each print: nothing, a time slice or a count. */
export type ValueBits = 0 | 4 | 32;

/** The cells from `start` up to `end`, in 2^level rows. */
export interface Extent {
  readonly start: number;
  readonly end: number;
  readonly level: number;
}

/** A region's words start with its end, its level and its epoch. */
export const HEAD_WORDS = 4;

/** Past this share of its slots, kicks cost more time than the memory they save is worth. */
const GROWING_LOAD = 0.85;
/** Regions of a few cells no longer take turns, so in a huge table they fill further instead. */
const LOAD_IN_STEP = 0.9;
const SHRINKING_LOAD = 0.3;

/** How many low bits of a cell's number tell it from the others in its region. */
const cellBitsOf = ({ start, end }: Extent): number => 32 - Math.clz32(end - start - 1);

/** A slot's rest is what its row and region leave unknown of its print's word. */
const unknownBitsOf = (shape: Shape, extent: Extent): number =>
  cellBitsOf(extent) + shape.spareBits + shape.rowBits - extent.level;

/**
 * The room for a rest is even, so that four fill whole bytes, and never 30, the one even width at
 * which a field would reach into a fifth byte.
 */
function restBitsOf(shape: Shape, extent: Extent): number {
  const bits = (unknownBitsOf(shape, extent) + 1) & ~1;
  return bits === 30 ? 32 : bits;
}

const bucketBytesOf = (shape: Shape, valueBits: ValueBits, extent: Extent): number =>
  (8 + valueBits + restBitsOf(shape, extent) + shape.extraBits) >> 1;

/** With a word to spare at the end, so that any field can be read as 32 bits. */
export function wordCountOf(shape: Shape, valueBits: ValueBits, extent: Extent): number {
  const bytes = (shape.columns << extent.level) * bucketBytesOf(shape, valueBits, extent);
  return HEAD_WORDS + Math.ceil(bytes / 4) + 1;
}

/** How many prints a region takes before it grows. At its size for the ceiling, all that fit. */
export function limitOf(shape: Shape, { start, end, level }: Extent): number {
  const slots = BUCKET_SLOTS * (shape.columns << level);
  if (end - start === 1 && level >= shape.rowBits) return slots;
  const isInStep = end - start <= 3 && shape.cellBits === MAX_CELL_BITS;
  return Math.floor((isInStep ? LOAD_IN_STEP : GROWING_LOAD) * slots);
}

/**
 * What a region grows into: twice the rows or, once it is large, two regions. The cut is off centre,
 * so that regions get shares of the keys that differ up to twofold and take turns to split. If all
 * did at once, the table would be under half full just after.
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

/** A bucket is four tags of a byte each, then four values, four rests and four extras. */
export class Region implements Extent {
  readonly shape: Shape;
  readonly start: number;
  readonly end: number;
  readonly level: number;
  readonly words: Int32Array;
  /** The buckets. A bucket goes by its offset in here, and a slot by four times that plus 0 to 3. */
  readonly view: DataView;
  readonly columns: number;
  readonly rowMask: number;
  readonly cellMask: number;
  readonly bucketBytes: number;
  /** The offset just past the last bucket. */
  readonly bucketsEnd: number;
  readonly valueBits: ValueBits;
  readonly valueMask: number;
  readonly restAt: number;
  readonly restBits: number;
  readonly restMask: number;
  readonly extraAt: number;
  readonly extraBits: number;
  readonly extraMask: number;
  /** How many prints it holds. It grows at `limit`, and shrinks below `floor`. */
  count = 0;
  readonly limit: number;
  floor: number;
  /** For values that are times: what they count from. Its own words keep a copy, for saving. */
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
    this.restAt = 4 + (valueBits >> 1);
    this.restBits = restBitsOf(shape, extent);
    this.restMask = maskOf(unknownBitsOf(shape, extent));
    this.extraAt = this.restAt + (this.restBits >> 1);
    this.extraBits = shape.extraBits;
    this.extraMask = maskOf(shape.extraBits);
    this.limit = limitOf(shape, extent) | 0;
    this.floor = level === 0 ? 0 : (SHRINKING_LOAD * BUCKET_SLOTS * buckets) | 0;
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
