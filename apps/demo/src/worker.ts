// Everything that takes time in proportion to the keys runs here, off the page's thread.

import { expose } from "comlink";
import { runComparison } from "./compare/run-comparison.js";
import { buildFilter } from "./size/build-filter.js";
import { describeFilter, openFilter, queryFilter } from "./size/open-filter.js";

const jobs = { buildFilter, openFilter, describeFilter, queryFilter, runComparison };
export type Jobs = typeof jobs;
expose(jobs);
