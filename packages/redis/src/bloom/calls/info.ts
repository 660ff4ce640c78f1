import { type Layout, type Normalization, positionCount, predictErrorRate } from "@maybeset/core";
import { FilterUnavailableError, type UnavailableReason } from "../../client/errors.js";
import type { FilterContext } from "../stored/context.js";
import { layoutOf } from "../stored/generation.js";
import { regionError } from "../stored/outcome.js";
import { allRegions, inspectRegions } from "../stored/regions.js";
import { readCurrent } from "./lookup.js";

/** The filter as it is stored, which need not be what this client's options say. */
export interface StoredInfo extends Layout {
  readonly available: true;
  /** Changes with every rebuild. */
  readonly generation: string;
  /** Undefined, as is `errorRate`, for an uploaded filter that was sized by bits. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly seed: number;
  readonly normalize: readonly Normalization[];
  /** True if it was made with a `secret`. */
  readonly keyed: boolean;
  readonly bits: number;
  readonly byteLength: number;
  readonly estimatedKeyCount: number;
  readonly estimatedErrorRate: number;
  /** True once it is past its capacity and its error rate has about doubled. */
  readonly full: boolean;
}

export type FilterInfo =
  | StoredInfo
  | { readonly available: false; readonly reason: UnavailableReason; readonly message: string };

/** @internal */
export async function infoOf(context: FilterContext): Promise<FilterInfo> {
  try {
    await context.pointer.read();
    const { generation, lostState, estimatedKeyCount, full } = await readCurrent(
      context,
      async (generation) => {
        const found = await inspectRegions(context, generation, allRegions(generation));
        return { ...found, generation, lost: found.lostState !== undefined };
      },
    );
    if (lostState !== undefined) throw regionError(context.connection, lostState);
    const { id, capacity, errorRate, seed, normalize = [], secretCheck } = generation;
    const bits = positionCount(generation);
    return {
      available: true,
      generation: id,
      capacity,
      errorRate,
      seed,
      normalize,
      keyed: secretCheck !== undefined,
      ...layoutOf(generation),
      bits,
      byteLength: bits / 8,
      estimatedKeyCount,
      estimatedErrorRate: predictErrorRate(generation, estimatedKeyCount),
      full,
    };
  } catch (error) {
    if (!(error instanceof FilterUnavailableError)) throw error;
    return { available: false, reason: error.reason, message: error.message };
  }
}
