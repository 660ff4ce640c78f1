// The views that the first screen does not wait for, since they need the chart library.

export { Compare } from "./compare/compare.js";
export { Size } from "./size/size.js";
