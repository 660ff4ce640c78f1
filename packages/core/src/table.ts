// Step four of a key's way: storage.

import { describe, typeError } from "./errors.js";
import { blockCount, type Layout, sameLayout } from "./layout.js";
import type { Cell, Spec } from "./spec.js";
import { allocateWords, copyWords, sameWords } from "./words.js";

/** What the threads of a table in shared memory have in common, besides its words. */
export interface Sharing {
  /** The set cells that they have reported. */
  readonly tally: BigInt64Array;
  readonly locks: Int32Array;
}

/** The cells of one filter or layer. Every variant uses this one class, so hot code sees one shape. */
export class Table implements Layout {
  // Only declared, so that they never hold undefined and V8 learns their types.
  declare readonly spec: Spec;
  declare readonly cell: Cell;
  declare readonly words: Int32Array;
  // Copied from the spec, to be one load away. The seed is signed so that it is never boxed.
  declare readonly seed: number;
  declare readonly regions: number;
  declare readonly blocksPerRegion: number;
  declare readonly hashes: number;
  /**
   * How many more cells may be set before `isFull` has to be asked. Whoever sets or clears a cell
   * keeps it up to date. It starts as a fraction so that V8 stores it as a double from the start.
   */
  declare room: number;
  /** The number of set cells at which `room` is zero; NaN until they have been counted. */
  declare ceiling: number;
  /** The most cells that may be set before it is full, once that has been worked out. */
  declare limit: number | undefined;
  /** Counters only: the deletes that it would take to leave every full counter without a key. */
  declare heldByFull: number;
  /** In shared memory: how many set cells have been reported through this table. */
  declare reported: number;
  declare readonly sharing: Sharing | undefined;

  constructor(spec: Spec, cell: Cell, words?: Int32Array, sharing?: Sharing) {
    this.spec = spec;
    this.cell = cell;
    this.words = words ?? allocateWords(wordCount(spec.layout, cell));
    this.seed = spec.seed | 0;
    this.regions = spec.layout.regions | 0;
    this.blocksPerRegion = spec.layout.blocksPerRegion | 0;
    this.hashes = spec.layout.hashes | 0;
    this.room = -0.5;
    this.limit = undefined;
    this.ceiling = words === undefined ? this.room : Number.NaN;
    this.heldByFull = 0;
    this.reported = 0;
    this.sharing = sharing;
  }
}

export function wordCount(layout: Layout, cell: Cell): number {
  return blockCount(layout) * 16 * cell.bits;
}

export function copyTable(table: Table): Table {
  return new Table(table.spec, table.cell, copyWords(table.words));
}

export function clearTable(table: Table): void {
  table.words.fill(0);
  table.room = table.ceiling = -1;
  table.heldByFull = 0;
  if (table.sharing) Atomics.store(table.sharing.tally, 0, 0n);
}

function sameTable(a: Table, b: Table): boolean {
  return a.seed === b.seed && sameLayout(a, b) && sameWords(a.words, b.words);
}

/**
 * A filter shows its tables to sibling packages under this key. It is registered, so that filters
 * from two copies of a package can still be compared and merged.
 */
export const CONTENTS: unique symbol = Symbol.for("maybeset.contents");

export type Variant = "standard" | "counting" | "scalable";

export interface Contents {
  readonly variant: Variant;
  /** One table, or a scalable filter's layers from first to last. */
  readonly tables: readonly Table[];
}

export function contentsOf(filter: unknown): Contents | undefined {
  return (filter as { [CONTENTS]?: Contents } | undefined)?.[CONTENTS];
}

/** The table of a standard or counting filter that was passed to `action`. */
export function tableOf(filter: unknown, variant: Variant, action: string): Table {
  const contents = contentsOf(filter);
  if (contents?.variant === variant) return contents.tables[0];
  const got = contents ? `a ${contents.variant} filter` : describe(filter);
  throw typeError(`${action} needs a ${variant} filter, got ${got}`);
}

/** True if `other` is the same variant with the same seed, layouts and cells. */
export function sameContents(contents: Contents, other: unknown): boolean {
  const theirs = contentsOf(other);
  return (
    theirs?.variant === contents.variant &&
    theirs.tables.length === contents.tables.length &&
    contents.tables.every((table, i) => sameTable(table, theirs.tables[i]))
  );
}

/** Makes a standard or counting filter around a table, which their constructors take as it is. */
export function adopt<Filter>(Filter: new (options: never) => Filter, table: Table): Filter {
  return new Filter(table as never);
}
