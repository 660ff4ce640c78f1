// The cuckoo table for `@maybeset/windowed`, and the division into shares for the command. Anything
// here may change in any release.

export { countBefore, sortByCell } from "./cell-order.js";
export { rethrowFromRound } from "./rounds.js";
export { CELLS, isDivisible, putShare, type Share, shareBounds, takeShare } from "./shares.js";
export {
  type CuckooSpec,
  checkCuckooSpec,
  crowdedError,
  describeSpec,
  fits,
  loadedCuckooSpec,
  MAX_CAPACITY,
  plannedSpec,
  SHAPE_TAG,
  specDifference,
} from "./spec.js";
export { computeFingerprint } from "./table/fingerprints.js";
export { plannedBytes } from "./table/plan.js";
export { prepareRound } from "./table/prefetch.js";
export { Region } from "./table/region.js";
export { readTable, sectionsOf } from "./table/saving.js";
export { errorRateAt, estimateKeys, type Shape } from "./table/shape.js";
export { slots } from "./table/slots.js";
export { CuckooTable } from "./table/table.js";
export { everyFingerprint } from "./table/walk.js";
