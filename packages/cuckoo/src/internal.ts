// The table, for `@maybeset/windowed`, and its shares, for the command. Anything here may change in
// any release.

export * from "./cell-order.js";
export { rethrowFromRound } from "./rounds.js";
export * from "./shares.js";
export * from "./spec.js";
export * from "./table/fingerprints.js";
export * from "./table/plan.js";
export * from "./table/prefetch.js";
export * from "./table/region.js";
export * from "./table/saving.js";
export * from "./table/shape.js";
export * from "./table/slots.js";
export * from "./table/table.js";
export * from "./table/walk.js";
