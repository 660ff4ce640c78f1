// From keys to the commands that carry their positions.

import type { Batch } from "@maybeset/core";
import {
  countOf,
  type Hasher,
  regionOf,
  runBatch,
  runCount,
  writeRegionPositions,
} from "@maybeset/core/internal";
import type { Generation } from "../stored/generation.js";

/** The most keys in one plan, so that a key's region and index fit one 32-bit word. */
export const BATCH_KEYS = 8192;
/** Keeps a command to about a millisecond of the server's time. */
const COMMAND_RUNS = 512;

/** Some of one region's keys: those at `order[from]` up to, not including, `order[to]`. */
export interface Segment {
  readonly region: number;
  readonly from: number;
  readonly to: number;
}

export interface Plan {
  /** Each key's positions within its region, in the keys' own order. */
  readonly positions: Int32Array;
  /** The keys' indexes, by region and then in their own order. */
  readonly order: Uint32Array;
  readonly commands: Segment[][];
}

export function planCommands(generation: Generation, hasher: Hasher, keys: Batch): Plan {
  const total = countOf(keys);
  const positions = new Int32Array(total * generation.hashes);
  const order = new Uint32Array(total);
  runBatch("hasBatch", keys, hasher, generation, (layout, count, _, offset) => {
    for (let i = 0; i < count; i++) {
      order[offset + i] = regionOf(layout, 4 * i) * BATCH_KEYS + offset + i;
      writeRegionPositions(layout, 4 * i, positions, (offset + i) * layout.hashes);
    }
  });
  if (generation.regions > 1) order.sort();

  const commands: Segment[][] = [];
  const commandKeys = Math.floor(COMMAND_RUNS / runCount(generation));
  for (let at = 0; at < total; ) {
    const segments: Segment[] = [];
    for (const end = Math.min(at + commandKeys, total); at < end; ) {
      const from = at;
      const region = (order[at] / BATCH_KEYS) | 0;
      while (at < end && ((order[at] / BATCH_KEYS) | 0) === region) order[at++] %= BATCH_KEYS;
      segments.push({ region, from, to: at });
    }
    commands.push(segments);
  }
  return { positions, order, commands };
}
