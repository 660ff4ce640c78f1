// Lookups in a saved static filter, with as little code as can be: for a page or an edge function.

import {
  type FilterReader,
  type ReadableKind,
  readAs,
  SECTIONS_TAG,
} from "@maybeset/core/internal";
import { holds, locate } from "./ribbon/probe.js";
import { ribbonOf } from "./ribbon/ribbon.js";
import { STORED } from "./saving.js";

export type { FilterReader };

const READABLE: ReadableKind = {
  ...STORED,
  wordCount: (parameters) => parameters[SECTIONS_TAG]?.[0],
  open(words) {
    const ribbon = ribbonOf(words);
    return () => {
      locate(ribbon, 1);
      return holds(words, 0);
    };
  },
};

/** Reads a copy of what `StaticFilter.toBytes` gave. Throws `FormatError` for anything else. */
export const readFilter = (bytes: Uint8Array | ArrayBuffer): FilterReader =>
  readAs(READABLE, bytes);
