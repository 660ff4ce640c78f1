// A cuckoo hash table of fingerprints, each with a value. Its regions grow and shrink one at a
// time.

import { copyWords } from "@maybeset/core/internal";
import { fingerprints as currentFingerprints } from "./fingerprints.js";
import { grown } from "./grow.js";
import { putByKicks } from "./kicks.js";
import { Region, type ValueBits } from "./region.js";
import { RESERVE_LEVELS, type Shape, SPLIT_LEVEL } from "./shape.js";
import { shrunk } from "./shrink.js";
import { slots } from "./slots.js";

const fingerprints = currentFingerprints;
const { put } = slots;

/**
 * Whether a region may grow. If kicks fail in a large region that is mostly empty, the keys were
 * chosen to collide. Growing then would let every nine such keys consume tens of megabytes.
 */
const mayGrow = ({ shape, level, count, limit }: Region): boolean =>
  level < shape.rowBits + RESERVE_LEVELS && (level < SPLIT_LEVEL || 4 * count >= limit);

export class CuckooTable {
  readonly shape: Shape;
  readonly #cellShift: number;
  /** The region of each cell. While there is only one region, the array has only one element. */
  #directory: Region[];
  /** How many fingerprints the table holds. */
  count: number;
  byteLength: number;

  /** The regions must cover the cells in order. */
  constructor(regions: readonly Region[]) {
    this.shape = regions[0].shape;
    this.#cellShift = this.shape.rowBits + this.shape.spareBits;
    this.#directory = [regions[0]];
    this.count = regions.reduce((sum, region) => sum + region.count, 0);
    this.byteLength = 0;
    this.#register(regions);
  }

  static empty(shape: Shape, valueBits: ValueBits): CuckooTable {
    const whole = { start: 0, end: 1 << shape.cellBits, level: 0 };
    return new CuckooTable([new Region(shape, valueBits, whole)]);
  }

  regionOfCell(cell: number): Region {
    const directory = this.#directory;
    return directory[cell & (directory.length - 1)];
  }

  /** The region of the current fingerprint at index `at`. */
  regionOf(at: number): Region {
    return this.regionOfCell(fingerprints[(at & 0xff8) + 2] >>> this.#cellShift);
  }

  regions(): Region[] {
    return this.#directory.filter((region, cell) => region.start === cell);
  }

  /** Adds a fingerprint that its region does not hold yet. Returns false if no room can be made. */
  insert(region: Region, at: number, value: number): boolean {
    if (!(region.count < region.limit && put(region, at, value)) && !this.#makeRoom(at, value)) {
      return false;
    }
    this.count++;
    return true;
  }

  remove(region: Region, slot: number): void {
    region.view.setUint8((slot >> 2) + (slot & 3), 0);
    this.removed(region, 1);
  }

  /**
   * Updates the counts after the caller has cleared `count` tags, and shrinks the region if it is
   * sparse.
   */
  removed(region: Region, count: number): void {
    this.count -= count;
    region.count -= count;
    if (region.count >= region.shrinkBelow) return;
    const small = shrunk(region);
    if (small) this.#replace(region, [small]);
    else region.shrinkBelow = region.count >> 1;
  }

  clone(): CuckooTable {
    const copyOf = (region: Region): Region => {
      const copy = new Region(this.shape, region.valueBits, region, copyWords(region.words));
      copy.count = region.count;
      return copy;
    };
    return new CuckooTable(this.regions().map(copyOf));
  }

  #makeRoom(at: number, value: number): boolean {
    for (;;) {
      const region = this.regionOf(at);
      if (
        region.count < region.limit &&
        (put(region, at, value) || putByKicks(region, at, value))
      ) {
        return true;
      }
      if (!mayGrow(region)) return false;
      this.#replace(region, grown(region));
    }
  }

  /** The old region is left as it was, since a save may still be reading it. */
  #replace(old: Region, parts: readonly Region[]): void {
    this.byteLength -= old.words.byteLength;
    this.#register(parts);
  }

  #register(regions: readonly Region[]): void {
    if (regions.length > 1 && this.#directory.length === 1) {
      this.#directory = Array.from({ length: 1 << this.shape.cellBits }, () => regions[0]);
    }
    for (const region of regions) {
      this.#directory.fill(region, region.start, region.end);
      this.byteLength += region.words.byteLength;
    }
  }
}
