// Step four of a key's way: storage.

import { type Contents, checkContents, contentsOf } from "../contents.js";
import type { ReadonlyFilter } from "../filter.js";
import { type Hasher, hasherDifference } from "../hash/hasher.js";
import { allocateWords, sameWords } from "../words.js";
import { type Cell, type Layout, sameLayout, wordCount } from "./layout.js";
import type { Spec } from "./spec.js";

/** The cells of one filter or layer. The Bloom variants use this one class, so hot code sees one shape. */
export class Table<Aside = unknown> implements Layout {
  // Only declared, so that they never hold undefined and V8 learns their types.
  declare readonly spec: Spec;
  declare readonly cell: Cell;
  declare readonly words: Int32Array;
  // Copied from the spec, to be one load away.
  declare readonly hasher: Hasher;
  declare readonly regions: number;
  declare readonly blocksPerRegion: number;
  declare readonly hashes: number;
  /**
   * How many more cells may be set before `cellsLeft` has to be asked. Whoever sets or clears a cell
   * keeps it up to date. It starts as a fraction so that V8 stores it as a double from the start.
   */
  declare room: number;
  /** The number of set cells at which `room` is zero; NaN until they have been counted. */
  declare ceiling: number;
  /** Whatever the variant keeps beside the cells. */
  declare readonly aside: Aside;

  constructor(spec: Spec, cell: Cell, words?: Int32Array, aside?: Aside) {
    this.spec = spec;
    this.cell = cell;
    this.words = words ?? allocateWords(wordCount(spec.layout, cell));
    this.hasher = spec.hasher;
    this.regions = spec.layout.regions | 0;
    this.blocksPerRegion = spec.layout.blocksPerRegion | 0;
    this.hashes = spec.layout.hashes | 0;
    this.room = -0.5;
    this.ceiling = words === undefined ? this.room : Number.NaN;
    this.aside = aside as Aside;
  }
}

export function clearTable(table: Table): void {
  table.words.fill(0);
  table.room = table.ceiling = -1;
}

export interface TableContents<Aside = unknown> extends Contents {
  /** One table, or a scalable filter's layers from first to last. */
  readonly tables: readonly Table<Aside>[];
}

/** The table of a standard or counting filter that was passed to `action`. */
export function tableOf<Aside>(filter: unknown, variant: string, action: string): Table<Aside> {
  return checkContents<TableContents<Aside>>(action, filter, variant).tables[0];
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
