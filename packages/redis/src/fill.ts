import type { Key } from "@maybeset/core";
import { adopt, BIT, exceedsLimit, type Spec, Table } from "@maybeset/core/internal";
import { BloomFilter } from "@maybeset/standard";
import { type Generation, layoutOf } from "./generation.js";
import { WAVE_KEYS } from "./plan.js";
import { setKeys } from "./probe.js";
import type { Store } from "./store.js";

/** Sending this many keys costs Redis about as much as merging one region. */
const KEYS_WORTH_A_MERGE = 4000;

export function specOf(generation: Generation, whenFull: Spec["whenFull"]): Spec {
  const { seed, capacity, errorRate } = generation;
  return { seed, layout: layoutOf(generation), capacity, errorRate, whenFull };
}

/**
 * Reads pages of keys into a generation. A few go straight to Redis, as do all if the filter is too
 * large for this process. The rest are gathered in a table, for the caller to merge.
 */
export async function fillFrom(
  store: Store,
  generation: Generation,
  pages: AsyncIterable<readonly Key[]>,
): Promise<Table | undefined> {
  let direct = exceedsLimit(generation, BIT) ? Infinity : generation.regions * KEYS_WORTH_A_MERGE;
  let table: Table | undefined;
  for await (const page of pages) {
    direct -= page.length;
    if (direct < 0) {
      table ??= new Table(specOf(generation, "degrade"), BIT);
      adopt(BloomFilter, table).addAll(page);
      continue;
    }
    for (let from = 0; from < page.length; from += WAVE_KEYS) {
      const keys = page.slice(from, from + WAVE_KEYS);
      // A region that is lost meanwhile stays lost, and is noticed when it is sealed.
      const { failure } = await setKeys(store, generation, keys, {
        regardless: true,
        answered: false,
      });
      if (failure) throw failure;
    }
  }
  return table;
}
