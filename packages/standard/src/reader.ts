// Lookups in a saved standard filter, in as little code as possible, for a page or an edge function.

import {
  BIT,
  type FilterReader,
  isLayout,
  LAYOUTS_TAG,
  type Layout,
  makeOneWay,
  type Parameters,
  type ReadableKind,
  readAs,
  type SavedFilter,
  testBits,
  wordCount,
} from "@maybeset/core/internal";
import { STORED } from "./stored.js";

export type { FilterReader, SavedFilter };

function layoutIn(parameters: Parameters): Layout {
  const [regions, blocksPerRegion, hashes] = parameters[LAYOUTS_TAG] ?? [];
  return { regions, blocksPerRegion, hashes };
}

const READABLE: ReadableKind = {
  ...STORED,
  makeOneWay,
  wordCount(parameters) {
    const layout = layoutIn(parameters);
    return isLayout(layout) ? wordCount(layout, BIT) : undefined;
  },
  open(words, parameters) {
    const table = { words, ...layoutIn(parameters) };
    return () => testBits(table, 0);
  },
};

/** Reads a copy of what a `BloomFilter`'s `toBytes` or `toJSON` gave. Throws `FormatError` for anything else. */
export const readFilter = (saved: SavedFilter): FilterReader => readAs(READABLE, saved);
