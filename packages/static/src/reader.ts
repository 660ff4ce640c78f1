// Lookups in a saved static filter, in as little code as possible, for a page or an edge function.

import {
  type FilterReader,
  type ReadableKind,
  readAs,
  type SavedFilter,
  SECTIONS_TAG,
} from "@maybeset/core/internal";
import { holds, locate } from "./ribbon/probe.js";
import { ribbonOf } from "./ribbon/ribbon.js";
import { SEEK_INDEX_TAG, STORED } from "./stored.js";

export type { FilterReader, SavedFilter };

const READABLE: ReadableKind = {
  ...STORED,
  wordCount: (parameters) => parameters[SECTIONS_TAG]?.[0],
  open(words, parameters) {
    const ribbon = ribbonOf(words, parameters[SEEK_INDEX_TAG]?.[0]);
    return () => {
      locate(ribbon, 1);
      return holds(words, 0);
    };
  },
};

/** Reads a copy of what a `StaticFilter`'s `toBytes` or `toJSON` gave. Throws `FormatError` for anything else. */
export const readFilter = (saved: SavedFilter): FilterReader => readAs(READABLE, saved);
