import type { Batch } from "@maybeset/core";
import { BIT, countOf, exceedsLimit, Table } from "@maybeset/core/internal";
import { type BloomFilter, kind as standard } from "@maybeset/standard";
import { setKeys } from "../calls/probe.js";
import type { FilterContext } from "../stored/context.js";
import { type Generation, tableSpecOf } from "../stored/generation.js";

/** Sending this many keys costs Redis about as much as merging one region. */
const KEYS_WORTH_A_MERGE = 4000;

/**
 * Reads pages of up to BATCH_KEYS keys into a generation. The first few go straight to Redis, as do all
 * if the filter is too large for this process. The rest are gathered in a table, for the caller to merge.
 */
export async function fillFrom(
  context: FilterContext,
  generation: Generation,
  pages: AsyncIterable<Batch>,
): Promise<Table | undefined> {
  let direct = exceedsLimit(generation, BIT) ? Infinity : generation.regions * KEYS_WORTH_A_MERGE;
  let table: Table | undefined;
  let filter: BloomFilter | undefined;
  for await (const page of pages) {
    direct -= countOf(page);
    if (direct < 0) {
      table ??= new Table(tableSpecOf(generation, context.hashers.of(generation), "degrade"), BIT);
      filter ??= standard.around(table.spec, table.words);
      filter.addAll(page);
      continue;
    }
    // A region that is lost meanwhile stays lost, and is noticed when it is sealed.
    const options = { evenIfUnready: true, answered: false };
    const { failure } = await setKeys(context, generation, page, options);
    if (failure) throw failure;
  }
  return table;
}
