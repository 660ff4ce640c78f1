import type { WhenFull } from "@maybeset/core";
import { BIT, exceedsLimit, rangeError, Table } from "@maybeset/core/internal";
import { type BloomFilter, kind as standard } from "@maybeset/standard";
import type { FilterContext } from "../stored/context.js";
import { type Generation, tableSpecOf } from "../stored/generation.js";
import { regionError } from "../stored/outcome.js";
import { READ_BITS, READY } from "../stored/region-scripts.js";
import { allRegions, regionPieces, runOnRegion } from "../stored/regions.js";
import { type FaultOf, readCurrent } from "./lookup.js";

export async function download(
  context: FilterContext,
  whenFull: WhenFull,
  faultOf?: FaultOf,
): Promise<BloomFilter> {
  const read = async (
    generation: Generation,
  ): Promise<{ lost: boolean; state: number; table: Table }> => {
    if (exceedsLimit(generation, BIT)) {
      const message = `a filter of ${generation.regions} regions is past the 4 GiB that fit in memory`;
      throw rangeError(message, "MAYBESET_TOO_LARGE");
    }
    const table = new Table(tableSpecOf(generation, context.hashers.of(generation), whenFull), BIT);
    for (const region of allRegions(generation)) {
      for (const [at, piece] of regionPieces(table, region)) {
        const args = [at, `${piece.length}`];
        const [state, bits] = await runOnRegion(context, READ_BITS, generation, region, { args });
        if (state !== READY) return { lost: true, state, table };
        piece.set(bits as Buffer);
      }
    }
    return { lost: false, state: READY, table };
  };
  const { state, table } = await readCurrent(context, read, faultOf);
  if (state !== READY) throw regionError(context.connection, state);
  return standard.around(table.spec, table.words);
}
