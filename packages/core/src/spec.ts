import { rangeError, typeError } from "./errors.js";
import { BLOCK_BITS, type Layout, layoutOfBlocks, positionCount, sameLayout } from "./layout.js";
import { MAX_BITS, MAX_HASHES } from "./limits.js";
import {
  checkCapacity,
  checkErrorRate,
  checkSeed,
  checkWhenFull,
  checkWhole,
  type WhenFull,
} from "./options.js";
import { capacityWithin, sizeLayout } from "./sizing.js";

/** Everything about a filter or layer but its contents. */
export interface Spec {
  readonly seed: number;
  readonly layout: Layout;
  /** Undefined, as is `errorRate`, for a filter sized by bits or counters. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly whenFull: WhenFull;
}

/** What stands at each position. */
export interface Cell {
  readonly name: "bits" | "counters";
  readonly bits: 1 | 4;
}

export const BIT: Cell = { name: "bits", bits: 1 };
export const COUNTER: Cell = { name: "counters", bits: 4 };

/** The most blocks that a filter of these cells may have in memory, before rounding. */
export function maxBlocks(cell: Cell): number {
  return MAX_BITS / BLOCK_BITS / cell.bits;
}

export function exceedsLimit(layout: Layout, cell: Cell): boolean {
  return layout.regions * (layout.blocksPerRegion - 1) >= maxBlocks(cell);
}

/** At any error rate this needs fewer than 2^21 regions, which keeps positions exact. */
const MAX_PLANNED_KEYS = 1e12;

/** The layout that keeps `errorRate` up to `capacity` keys, worked out without allocating it. */
export function planLayout(options: { capacity: number; errorRate: number }): Layout {
  const capacity = checkWhole("capacity", options?.capacity, 1, MAX_PLANNED_KEYS);
  return sizeLayout(capacity, checkErrorRate(options.errorRate));
}

/** Sizes a filter or layer that has to fit in memory. */
function sizeWithinLimit(capacity: number, errorRate: number, cell: Cell): Layout {
  const layout = sizeLayout(capacity, errorRate);
  if (!exceedsLimit(layout, cell)) return layout;
  const gibibytes = Math.ceil((100 * positionCount(layout) * cell.bits) / 2 ** 33) / 100;
  throw rangeError(
    `capacity ${capacity} at errorRate ${errorRate} needs ${gibibytes} GiB, past the limit of ` +
      `4 GiB, which holds ${capacityWithin(maxBlocks(cell), capacity, errorRate)} keys at that rate`,
    "MAYBESET_TOO_LARGE",
  );
}

/** Checks the options of a standard or counting filter, and sizes it. */
export function specOf(options: Record<string, unknown>, cell: Cell): Spec {
  const seed = checkSeed(options.seed);
  const whenFull = checkWhenFull(options.whenFull);
  if (options[cell.name] === undefined && options.hashes === undefined) {
    const capacity = checkCapacity(options.capacity);
    const errorRate = checkErrorRate(options.errorRate);
    const layout = sizeWithinLimit(capacity, errorRate, cell);
    return { seed, layout, capacity, errorRate, whenFull };
  }
  if (options.capacity !== undefined || options.errorRate !== undefined) {
    throw typeError(`pass either capacity and errorRate, or ${cell.name} and hashes, not a mix`);
  }
  const cells = checkWhole(cell.name, options[cell.name], 1, MAX_BITS / cell.bits);
  const hashes = checkWhole("hashes", options.hashes, 1, MAX_HASHES);
  const layout = layoutOfBlocks(Math.ceil(cells / BLOCK_BITS), hashes);
  return { seed, layout, capacity: undefined, errorRate: undefined, whenFull };
}

/** Throws unless keys have the same positions in both. */
export function checkSamePositions(action: string, a: Spec, b: Spec, cell: Cell): void {
  const size = ({ layout }: Spec): string =>
    `${positionCount(layout)} ${cell.name} with ${layout.hashes} hashes`;
  let difference: string;
  if (a.seed !== b.seed) difference = `seeds, ${a.seed} and ${b.seed}`;
  else if (!sameLayout(a.layout, b.layout)) difference = `sizes, ${size(a)} and ${size(b)}`;
  else return;
  throw rangeError(
    `${action} needs filters made with the same options, but these have different ${difference}`,
    "MAYBESET_MISMATCH",
  );
}
