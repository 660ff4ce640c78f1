// The storage of the Bloom variants: standard, counting and scalable.

import { type Contents, checkContents, contentsOf } from "../contents.js";
import type { ReadonlyFilter } from "../filter.js";
import { type Hasher, hasherDifference } from "../hash/hasher.js";
import { allocateWords, sameWords } from "../words.js";
import { type Cell, type Layout, sameLayout, wordCount } from "./layout.js";
import type { Spec } from "./spec.js";

/** The cells of one filter or layer. The Bloom variants use this one class, so hot code sees one shape. */
export class Table<Extra = unknown> implements Layout {
  // The fields use `declare` so that they never hold undefined, which lets V8 specialise on their
  // types.
  declare readonly spec: Spec;
  declare readonly cell: Cell;
  declare readonly words: Int32Array;
  // These are copied from the spec, so that hot code reaches them with one memory read.
  declare readonly hasher: Hasher;
  declare readonly regions: number;
  declare readonly blocksPerRegion: number;
  declare readonly hashes: number;
  /**
   * How many more cells may be set before `cellsLeft` must be called. Code that sets or clears a
   * cell updates it. Its first value is a fraction, so that V8 stores the field as a double from
   * the start.
   */
  declare headroom: number;
  /**
   * The number of set cells at which `headroom` is zero, or NaN until the cells have been counted.
   */
  declare ceiling: number;
  /**
   * Any other state that the variant keeps with the cells, such as locks or overflowed counters.
   */
  declare readonly extra: Extra;

  constructor(spec: Spec, cell: Cell, words?: Int32Array, extra?: Extra) {
    this.spec = spec;
    this.cell = cell;
    this.words = words ?? allocateWords(wordCount(spec.layout, cell));
    this.hasher = spec.hasher;
    this.regions = spec.layout.regions | 0;
    this.blocksPerRegion = spec.layout.blocksPerRegion | 0;
    this.hashes = spec.layout.hashes | 0;
    this.headroom = -0.5;
    this.ceiling = words === undefined ? this.headroom : Number.NaN;
    this.extra = extra as Extra;
  }
}

export function clearTable(table: Table): void {
  table.words.fill(0);
  table.headroom = table.ceiling = -1;
}

export interface TableContents<Extra = unknown> extends Contents {
  /** One table, or a scalable filter's layers from first to last. */
  readonly tables: readonly Table<Extra>[];
}

/** The table of a standard or counting filter that was passed to `action`. */
export function tableOf<Extra>(filter: unknown, variant: string, action: string): Table<Extra> {
  return checkContents<TableContents<Extra>>(action, filter, variant).tables[0];
}

/** True if `other` is the same variant with the same hasher, layouts and cells. */
export function sameTables(filter: ReadonlyFilter, other: unknown): boolean {
  const ours = contentsOf(filter) as TableContents;
  const theirs = contentsOf<TableContents>(other, filter.variant);
  return (
    theirs?.tables.length === ours.tables.length &&
    !hasherDifference(ours.hasher, theirs.hasher) &&
    ours.tables.every(
      (table, i) =>
        sameLayout(table, theirs.tables[i]) && sameWords(table.words, theirs.tables[i].words),
    )
  );
}
