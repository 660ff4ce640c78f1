export {
  type Batch,
  type Chunks,
  type Filter,
  type FilterJSON,
  FormatError,
  type Key,
  type Layout,
  type LoadOptions,
  type Normalization,
  type PackedKeys,
  type ReadonlyFilter,
} from "@maybeset/core";
export { kind } from "./kind.js";
export { type LayerPlan, planLayers, type ScalableOptions } from "./plan.js";
export { type LayerInfo, ScalableBloomFilter } from "./scalable-bloom-filter.js";
