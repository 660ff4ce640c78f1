import type { Key } from "@maybeset/core";
import { BIT, exceedsLimit, Table } from "@maybeset/core/internal";
import { type BloomFilter, kind as standard } from "@maybeset/standard";
import { WAVE_KEYS } from "../calls/plan.js";
import { setKeys } from "../calls/probe.js";
import { type Generation, tableSpecOf } from "../stored/generation.js";
import type { Store } from "../stored/store.js";

/** Sending this many keys costs Redis about as much as merging one region. */
const KEYS_WORTH_A_MERGE = 4000;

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
  let filter: BloomFilter | undefined;
  for await (const page of pages) {
    direct -= page.length;
    if (direct < 0) {
      table ??= new Table(tableSpecOf(generation, store.hashers.of(generation), "degrade"), BIT);
      filter ??= standard.around(table.spec, table.words);
      filter.addAll(page);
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
