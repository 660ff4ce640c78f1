export type { Key } from "@maybeset/core";
export { type MeasuredRate, rateOf, type Verdict } from "./interval.js";
export { KeySample, type KeySampleOptions, MAX_SAMPLE_KEYS } from "./key-sample.js";
export { type Measurement, measureErrorRate, measureFilter } from "./measure-filter.js";
export { type LoadPoint, type MeasureLoadOptions, measureLoad } from "./measure-load.js";
export { estimateSetBytes, type MeasureSetOptions, measureSet } from "./measure-set.js";
export type { CreateFilter, Measurable, MeasureOptions } from "./plan.js";
