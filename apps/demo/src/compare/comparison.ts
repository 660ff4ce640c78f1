// What the page asks the worker to compare, and what it gets back.

import type { MeasuredRate, Measurement } from "@maybeset/measure";
import type { Shape } from "../keys/generate.js";
import type { KeyFile } from "../keys/read.js";
import type { Series } from "../parts/series.js";
import type { Sizing } from "../sizing.js";

export const WORKLOADS = {
  add: "Add the keys",
  deletes: "Keys come, and old ones are deleted",
  time: "Keys come, and old ones expire",
};

export type Workload = keyof typeof WORKLOADS;

export interface Request {
  readonly source: KeyFile | { readonly shape: Shape; readonly count: number };
  readonly workload: Workload;
  /** Null for the number of distinct keys. */
  readonly capacity: number | null;
  readonly errorRate: number;
  readonly told: boolean;
}

export interface Progress {
  readonly doing: string;
  readonly fraction: number;
}

export interface Figures extends Partial<Measurement> {
  readonly byteLength: number;
  readonly measured: MeasuredRate;
  readonly falseNegatives: number;
  /** The rate to expect, which stands in for one that is too low to measure. */
  readonly expectedRate?: number | undefined;
  /** The memory that Size and `maybeset plan` give for these keys. */
  readonly plannedBytes?: number;
  /** Where keys leave: how many of those that have left it still reports present. */
  readonly lingering?: MeasuredRate;
}

export interface Point {
  /** How many keys have been added so far. */
  readonly keys: number;
  readonly expectedRate?: number | undefined;
  readonly expectedBytes?: number;
  readonly measured?: MeasuredRate;
  readonly byteLength?: number;
}

/** Its rows and curves are filled in as they are measured. */
export interface Comparison {
  /** Where the keys came from, in words. */
  readonly origin: string;
  readonly workload: Workload;
  readonly sizing: Sizing;
  readonly total: number;
  readonly distinct: number;
  readonly remarks: string;
  /** The curves go up to this many times the capacity. */
  readonly maxLoad: number;
  /** A text says why a filter has no figures. */
  readonly rows: Record<Series, Figures | string>;
  readonly curves: Record<Series, Point[]>;
}
