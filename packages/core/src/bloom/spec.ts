import { rangeError, typeError } from "../errors.js";
import {
  checkSameHasher,
  createHasher,
  type Hasher,
  type HasherOptions,
  mismatch,
} from "../hash/hasher.js";
import type { KindOptions, Plan } from "../kind.js";
import { MAX_BITS, MAX_HASHES } from "../limits.js";
import {
  checkCapacity,
  checkErrorRate,
  checkWhenFull,
  checkWhole,
  type WhenFull,
} from "../options.js";
import {
  BLOCK_BITS,
  type Cell,
  exceedsLimit,
  type Layout,
  layoutOfBlocks,
  maxBlocks,
  positionCount,
  sameLayout,
  wordCount,
} from "./layout.js";
import { predictErrorRate } from "./rate.js";
import { capacityWithin, sizeLayout } from "./sizing.js";

/** Options that size a filter by its number of keys and its error rate. */
export interface CapacityOptions extends HasherOptions {
  /** How many distinct keys it will hold. */
  capacity: number;
  /** The chance of a false positive at capacity, from 1e-12 to 0.5. */
  errorRate: number;
  /**
   * What adding a new key does once the filter is past its capacity and its error rate has about
   * doubled: throw `FilterFullError`, or carry on at a worse rate. Default `"throw"`.
   */
  whenFull?: WhenFull;
}

/** Everything about a filter or layer but its contents. */
export interface Spec {
  readonly hasher: Hasher;
  readonly layout: Layout;
  /** `capacity` and `errorRate` are undefined for a filter that was sized by bits or counters. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly whenFull: WhenFull;
}

/** This many keys need fewer than 2^21 regions at any error rate, so `regionOf` stays exact. */
const MAX_PLANNED_KEYS = 1e12;

/** The layout that keeps `errorRate` up to `capacity` keys, worked out without allocating it. */
export function planLayout(options: { capacity: number; errorRate: number }): Layout {
  const capacity = checkWhole("capacity", options?.capacity, 1, MAX_PLANNED_KEYS);
  return sizeLayout(capacity, checkErrorRate(options.errorRate));
}

/** The cost of a standard or counting filter once it holds `keys` keys. */
export function planTable(cell: Cell, options: KindOptions, keys: number): Plan {
  const layout = planLayout({ ...options, capacity: options.capacity ?? (keys || 1) });
  return {
    byteLength: 4 * wordCount(layout, cell),
    errorRate: predictErrorRate(layout, keys),
    fits: !exceedsLimit(layout, cell),
    hashes: layout.hashes,
    layerCount: 1,
  };
}

/** Sizes a filter or layer that has to fit in memory. */
function sizeWithinLimit(capacity: number, errorRate: number, cell: Cell): Layout {
  const layout = sizeLayout(capacity, errorRate);
  if (!exceedsLimit(layout, cell)) return layout;
  const gibibytes = Math.ceil((100 * positionCount(layout) * cell.bits) / 2 ** 33) / 100;
  throw rangeError(
    `capacity ${capacity} at errorRate ${errorRate} needs ${gibibytes} GiB, past the limit of ` +
      `4 GiB, which holds ${capacityWithin(maxBlocks(cell), capacity, errorRate)} keys at that rate. ` +
      "A ScalableBloomFilter or a CuckooFilter can grow past it",
    "MAYBESET_TOO_LARGE",
  );
}

/** Checks the options of a standard or counting filter, and sizes it. */
export function checkSpec(options: Record<string, unknown>, cell: Cell): Spec {
  const hasher = createHasher(options);
  const whenFull = checkWhenFull(options.whenFull);
  if (options[cell.name] === undefined && options.hashes === undefined) {
    if (options.capacity === undefined) {
      throw typeError(
        "capacity must be given: how many keys it will hold. If you cannot tell, a CuckooFilter needs none",
      );
    }
    const capacity = checkCapacity(options.capacity);
    const errorRate = checkErrorRate(options.errorRate);
    const layout = sizeWithinLimit(capacity, errorRate, cell);
    return { hasher, layout, capacity, errorRate, whenFull };
  }
  if (options.capacity !== undefined || options.errorRate !== undefined) {
    throw typeError(`pass either capacity and errorRate, or ${cell.name} and hashes, not a mix`);
  }
  const cells = checkWhole(cell.name, options[cell.name], 1, MAX_BITS / cell.bits);
  const hashes = checkWhole("hashes", options.hashes, 1, MAX_HASHES);
  const layout = layoutOfBlocks(Math.ceil(cells / BLOCK_BITS), hashes);
  return { hasher, layout, capacity: undefined, errorRate: undefined, whenFull };
}

/** Throws unless keys have the same positions in both. */
export function checkSamePositions(action: string, a: Spec, b: Spec, cell: Cell): void {
  const size = ({ layout }: Spec): string =>
    `${positionCount(layout)} ${cell.name} with ${layout.hashes} hashes`;
  checkSameHasher(action, a.hasher, b.hasher);
  if (!sameLayout(a.layout, b.layout)) throw mismatch(action, `sizes, ${size(a)} and ${size(b)}`);
}
