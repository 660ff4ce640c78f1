import { MAX_BITS, MAX_HASHES } from "../limits.js";
import { badOption, isWholeIn } from "../options.js";

/** A block is 512 bits, which is one cache line. In a counting filter it is 512 counters. */
export const BLOCK_BITS = 512;
/**
 * A region is a group of blocks that holds all of a key's probes. It is kept under 4 MiB, so that a
 * region and its header fit in one Redis string of moderate size.
 */
export const MAX_REGION_BLOCKS = 65_000;
/** A key's probes are grouped in runs of this many. All the probes of a run fall in one block. */
export const RUN_PROBES = 8;

/** The shape of a filter or layer. With the seed, it decides every key's positions. */
export interface Layout {
  readonly regions: number;
  readonly blocksPerRegion: number;
  /** The number of probes for a key. */
  readonly hashes: number;
}

/** Rounds a number of blocks up to equal regions. */
export function layoutOfBlocks(blocks: number, hashes: number): Layout {
  const regions = Math.ceil(blocks / MAX_REGION_BLOCKS);
  return Object.freeze({ regions, blocksPerRegion: Math.ceil(blocks / regions), hashes });
}

export function blockCount(layout: Layout): number {
  return layout.regions * layout.blocksPerRegion;
}

/** How many runs a key's probes make, and so how many blocks it touches. */
export function runCount(layout: Layout): number {
  return Math.ceil(layout.hashes / RUN_PROBES);
}

/** The number of positions: bits, or counters in a counting filter. */
export function positionCount(layout: Layout): number {
  return blockCount(layout) * BLOCK_BITS;
}

export function sameLayout(a: Layout, b: Layout): boolean {
  return (
    a.regions === b.regions && a.blocksPerRegion === b.blocksPerRegion && a.hashes === b.hashes
  );
}

export function isLayout(value: unknown): value is Layout {
  const { regions, blocksPerRegion, hashes } = Object(value);
  return (
    isWholeIn(regions, 1, 2 ** 21) &&
    isWholeIn(blocksPerRegion, 1, MAX_REGION_BLOCKS) &&
    isWholeIn(hashes, 1, MAX_HASHES)
  );
}

export function checkLayout(layout: unknown): void {
  if (!isLayout(layout))
    throw badOption("layout", layout, "a filter's layout or one from planLayout");
}

/** The type of cell at each position: a bit, or a four-bit counter. */
export interface Cell {
  readonly name: "bits" | "counters";
  readonly bits: 1 | 4;
}

export const BIT: Cell = { name: "bits", bits: 1 };
export const COUNTER: Cell = { name: "counters", bits: 4 };

/** The most blocks that a filter of these cells may have in memory, before rounding. */
export function maxBlocks(cell: Cell): number {
  return MAX_BITS / BLOCK_BITS / cell.bits;
}

export function exceedsLimit(layout: Layout, cell: Cell): boolean {
  return layout.regions * (layout.blocksPerRegion - 1) >= maxBlocks(cell);
}

export function wordCount(layout: Layout, cell: Cell): number {
  return blockCount(layout) * 16 * cell.bits;
}
