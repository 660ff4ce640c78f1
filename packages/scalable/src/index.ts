export {
  type Batch,
  type Chunks,
  type Filter,
  type FilterJSON,
  FormatError,
  type Key,
  type Layout,
  type LoadOptions,
  type PackedKeys,
} from "@maybeset/core";
export { type LayerPlan, planLayers, type ScalableOptions } from "./plan.js";
export { type LayerInfo, ScalableBloomFilter } from "./scalable-bloom-filter.js";
